"""The state of a table's votes: to pause, abandon, concede or have a rematch."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self


class Motion(StrEnum):
    PAUSE = "pause"
    ABANDON = "abandon"
    CONCEDE = "concede"


@dataclass(frozen=True)
class Vote:
    motion: Motion
    seat: int
    """The proposer's seat."""
    ayes: frozenset[int]


@dataclass(frozen=True, kw_only=True)
class Ballot:
    vote: Vote | None = None
    """The vote in progress."""
    pauses: int = 0
    """How many pauses have been agreed in this match."""
    rematch: frozenset[int] = frozenset()
    """The players who have asked for a rematch."""

    def with_vote(self, vote: Vote | None) -> Self:
        return replace(self, vote=vote)

    def after_pausing(self) -> Self:
        return replace(self, vote=None, pauses=self.pauses + 1)

    def wanting_rematch(self, player_id: int) -> Self:
        return replace(self, rematch=self.rematch | {player_id})
