"""The base class of the games' profiles, and the parts that several of them use."""

# ruff: noqa: B027  (the empty methods are optional steps, which most games leave alone)

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from engine.actions import Choice
from engine.cards import Card, Rank, Suit, pack
from engine.computer.figures import Forecast, Goal
from engine.computer.kernel.bits import SUITS, lowest
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import Position, Terms, Weights
from engine.notes import Note
from engine.view import View

SUIT_BITS = dict(zip(Suit, SUITS, strict=True))
SUIT_NAMES = dict(zip(SUITS, Suit, strict=True))


class Unit(StrEnum):
    """What the coach measures a mistake in."""

    POINTS = "points"
    """The player's side's score for the hand, less its opponents' average."""
    PERCENT = "percent"
    """The chance of winning the round."""


@dataclass(frozen=True, kw_only=True, eq=False)
class GameProfile(ABC):
    """All that the computer players and the coach know about one game."""

    name: str
    """The name of its file of weights."""
    hooks: GameHooks
    weights: Weights
    """The club player's weights for choosing cards, as tuned by play between club players."""
    unit: Unit
    """The unit of `hooks.result` and of the next three."""
    trick_worth: float
    """Roughly what a trick is worth, which sets the scale of what the networks learn."""
    match_stake: float
    """What winning the match is worth to the expert, on top of the hand's result."""
    least_gain: float
    """The smallest loss that the coach reports as a mistake."""

    # Turning a view into a position.

    @abstractmethod
    def fill_terms(self, terms: Terms, view: View) -> None:
        """Add the game's target, options and card points to terms that already have the seats."""

    def card_bits(self, trump: Suit | None) -> Mapping[Card, int]:
        """The bit that stands for each card. Within a suit, a stronger card has a higher bit."""
        return _ace_high_bits()

    def begin(self, position: Position, view: View) -> None:
        """Adjust a freshly dealt position, if the hand does not open with bids and no trump."""

    def finish_position(self, position: Position, view: View) -> None:
        """Add whatever replaying the hand's moves has left out."""

    # What needs no judgement.

    def sure_tricks(self, position: Position, move: int) -> int:
        """The tricks that the seat cannot fail to take, if the hand is played after this call."""
        return 0

    def corrected(self, position: Position, call: int) -> int:
        """The network's call, or another that plain counting shows to be better."""
        return call

    # Explaining a move.

    @abstractmethod
    def call_reason(self, position: Position, move: int, forecasts: Mapping[int, Forecast]) -> Note:
        """Why to bid, pass, or name or hide a trump. `forecasts` has every legal call."""

    @abstractmethod
    def goal(self, position: Position) -> Goal | None:
        """What the seat to act is playing its cards for, or None once that is settled."""

    def forgone(self, position: Position, view: View, played: Choice) -> float:
        """The points that a player gave up by not claiming them, as the expert always does."""
        return 0.0


@cache
def _ace_high_bits() -> dict[Card, int]:
    return {card: lowest(SUIT_BITS[card.suit]) << card.rank - Rank.TWO for card in pack()}
