"""A league season's state and its transitions, all pure."""
