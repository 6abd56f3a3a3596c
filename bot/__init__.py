"""Everything that has effects: Discord, the database and the clock."""
