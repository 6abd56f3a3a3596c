"""What a table's players are deciding together."""

from dataclasses import dataclass
from enum import StrEnum


class Motion(StrEnum):
    PAUSE = "pause"
    ABANDON = "abandon"
    CONCEDE = "concede"


@dataclass(frozen=True)
class Vote:
    motion: Motion
    seat: int
    """The proposer's."""
    ayes: frozenset[int]
