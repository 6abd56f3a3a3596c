"""The time, randomness, settings and downtime that are passed to a pure transition."""

from dataclasses import dataclass
from random import Random

from bot.downtime import Downtime
from bot.settings import Settings


@dataclass(frozen=True)
class ChangeContext:
    """What a transition needs from outside."""

    now: float
    rng: Random
    settings: Settings
    """The operator's settings, with any overrides from the table's server."""
    downtime: Downtime
    """When the table's players could not be reached."""
