"""The bot as a process, and the commands that look after it."""
