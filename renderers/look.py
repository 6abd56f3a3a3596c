"""A player's display preferences: suit colours, and the order of the cards in the hand."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engine import View
from engine.cards import Card, Cards, Suit

_SUITS = tuple(Suit)


class Order(StrEnum):
    HIGH_FIRST = "high-first"
    LOW_FIRST = "low-first"
    TRUMPS_FIRST = "trumps-first"


@dataclass(frozen=True)
class Look:
    four_colours: bool = False
    """Whether clubs are green and diamonds blue."""
    order: Order = Order.HIGH_FIRST

    def arranged(self, cards: Iterable[Card], view: View) -> Cards:
        """Sort `cards` for display: by suit, and within a suit by the game's ranking."""
        ranking, trump = view.rules.game.ranking, view.trump
        # The order of suits is rotated, so that red and black still alternate.
        first = _SUITS.index(trump) if trump and self.order == Order.TRUMPS_FIRST else 0
        turned = _SUITS[first:] + _SUITS[:first]
        sign = 1 if self.order == Order.LOW_FIRST else -1
        return tuple(sorted(cards, key=lambda c: (turned.index(c.suit), sign * ranking(c, trump))))
