"""Lobbies and running tables: their immutable state, and the pure functions that change it."""
