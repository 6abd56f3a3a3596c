"""The state of a table's votes, and of whatever else its players agree on."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self


class Motion(StrEnum):
    PAUSE = "pause"
    ABANDON = "abandon"
    CONCEDE = "concede"


class Sequel(StrEnum):
    """A way of playing on after a match."""

    AGAIN = "again"
    NEW_PARTNERS = "new-partners"
    MAKE_WAY = "make-way"
    OTHER_GAME = "other-game"


@dataclass(frozen=True)
class PlayOut:
    """A player has had the rest of the hand play itself."""

    seat: int
    is_claim: bool
    """Whether that seat wins every trick. Otherwise no card can change the score."""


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
    """The players who had asked for a rematch, at a table from before sequels had lobbies."""
    ready: frozenset[int] = frozenset()
    """The players who have finished reading the score sheet."""
    play_out: PlayOut | None = None
    sequel: Sequel | None = None
    """What followed the match, if anything has."""

    def with_vote(self, vote: Vote | None) -> Self:
        return replace(self, vote=vote)

    def after_pausing(self) -> Self:
        return replace(self, vote=None, pauses=self.pauses + 1)

    def with_ready(self, player_id: int) -> Self:
        return replace(self, ready=self.ready | {player_id})

    def playing_out(self, play_out: PlayOut) -> Self:
        return replace(self, play_out=play_out)

    def for_next_hand(self) -> Self:
        return replace(self, vote=None, ready=frozenset(), play_out=None)

    def followed_by(self, sequel: Sequel) -> Self:
        return replace(self, sequel=sequel)
