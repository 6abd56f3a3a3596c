"""Seasons and their schedule."""
