"""The demo, as a process and in a browser."""
