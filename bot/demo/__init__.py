"""The real bot in a little server on a simulated Discord, played in a browser."""
