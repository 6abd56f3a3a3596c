"""How one player likes to see their cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engine import View
from engine.cards import Card, Cards, Suit, of_suit


class Order(StrEnum):
    HIGH_FIRST = "high-first"
    LOW_FIRST = "low-first"
    TRUMPS_FIRST = "trumps-first"


@dataclass(frozen=True)
class Look:
    four_colours: bool = False
    """Green clubs and blue diamonds."""
    order: Order = Order.HIGH_FIRST

    def arranged(self, cards: Iterable[Card], view: View) -> Cards:
        """From left to right, by suit, and within it by the game's own ranking."""
        ranked, suits = view.rules.in_order(cards, view.trump), list(Suit)
        # The suits are turned rather than shuffled, so that red and black still alternate.
        first = suits.index(view.trump) if view.trump and self.order == Order.TRUMPS_FIRST else 0
        step = -1 if self.order == Order.LOW_FIRST else 1
        turned = suits[first:] + suits[:first]
        return tuple(card for suit in turned for card in of_suit(ranked, suit)[::step])
