"""The stretches of time in which some players could not be reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

Span = tuple[float, float]
"""From when to when, in seconds since the epoch."""


@dataclass(frozen=True)
class Downtime:
    logs: tuple[Sequence[Span], ...] = ()
    """Each is in order of ending. Spans may overlap."""

    def since(self, moment: float) -> float:
        """How many seconds of it there have been since then."""
        recent = (s for log in self.logs for s in takewhile(lambda s: s[1] > moment, reversed(log)))
        lost, counted_to = 0.0, moment
        for began, ended in sorted(recent):
            lost += max(0, ended - max(began, counted_to))
            counted_to = max(counted_to, ended)
        return lost
