"""Each game's bidding and scoring in the kernel: one module a game, ending in its `HOOKS`."""
