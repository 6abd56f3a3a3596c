"""The public events of a hand, which make up `View.history`."""

from dataclasses import dataclass

from engine.actions import Choice
from engine.cards import Card, Cards, Suit
from engine.tricks import Trick


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    action: Choice


@dataclass(frozen=True, slots=True)
class TrumpSet:
    """The first card played off suit has made its own suit trump."""

    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class TurnedUp:
    card: Card


@dataclass(frozen=True, slots=True)
class UpcardTaken:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class RunsAnnounced:
    seat: int
    kinds: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RunShown:
    seat: int
    kind: str
    cards: Cards


Event = Acted | Trick | TrumpSet | TurnedUp | UpcardTaken | RunsAnnounced | RunShown
