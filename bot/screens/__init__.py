"""State in, message layout out. No I/O."""
