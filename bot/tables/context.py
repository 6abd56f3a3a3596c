"""What a pure transition is given in place of a clock, a generator and a database."""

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
    """The operator's, with any that the table's server has overridden."""
    downtime: Downtime
    """When the table's players could not be reached."""
