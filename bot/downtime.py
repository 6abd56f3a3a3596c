"""The stretches of time in which some players could not be reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

Span = tuple[float, float]
"""From when to when, in seconds since the epoch."""


@dataclass(frozen=True)
class Downtime:
    logs: tuple[Sequence[Span], ...] = ()
    """Lists of outages, each sorted by end time. Spans may overlap."""

    def since(self, moment: float) -> float:
        """Seconds of downtime since `moment`, counting overlaps once."""
        recent = (s for log in self.logs for s in takewhile(lambda s: s[1] > moment, reversed(log)))
        lost, counted_to = 0.0, moment
        for began, ended in sorted(recent):
            lost += max(0, ended - max(began, counted_to))
            counted_to = max(counted_to, ended)
        return lost
