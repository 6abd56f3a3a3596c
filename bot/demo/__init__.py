"""The real bot on a simulated Discord, played in a browser. Needs the `demo` extra."""
