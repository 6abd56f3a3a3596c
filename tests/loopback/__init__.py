"""A Discord on loopback, with real sockets, limits and faults, for the bot as a real process."""
