"""Trains the expert's networks by self-play: `python -m engine.computer.training`."""
