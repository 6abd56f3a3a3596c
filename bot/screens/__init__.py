"""Pure functions that turn state into message layouts, with no I/O."""
