"""Lobbies and running tables: their state, its pure transitions, and the one path for change."""
