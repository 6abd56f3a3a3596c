"""Pairing, standings and ratings, as pure functions."""
