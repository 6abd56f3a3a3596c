"""The computer players against each other and against outside opponents."""
