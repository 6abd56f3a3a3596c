"""Pure functions over finished matches: results, careers, replays and what is rated."""
