"""Cards, their notation and packs of them."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

from engine.errors import InvalidAction, quoted


class Suit(StrEnum):
    """The suits, in the order in which a hand is sorted, so that the colours alternate."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @staticmethod
    def parse(text: str) -> "Suit":
        try:
            return Suit(text.translate(_AS_TYPED))
        except ValueError:
            raise InvalidAction(f"{quoted(text)} is not a suit (S, H, D or C)") from None


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - Rank.TWO]

    @property
    def index(self) -> str:
        """What is printed in the card's corner."""
        return "10" if self is Rank.TEN else self.letter


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.letter + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def face(self) -> str:
        """The card as players see it: `10♠`."""
        return self.rank.index + self.suit.symbol

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NOTATION[text.translate(_AS_TYPED)]
        except KeyError:
            raise InvalidAction(f"{quoted(text)} is not a card (such as AS or 10♥)") from None


Cards = tuple[Card, ...]


def pack(lowest: Rank = Rank.TWO, copies: int = 1) -> Cards:
    return tuple(Card(rank, suit) for suit in Suit for rank in Rank if rank >= lowest) * copies


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Cards:
    return tuple(card for card in cards if card.suit is suit)


def without(cards: Cards, card: Card) -> Cards:
    """`cards` with one copy of `card` removed."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def notation(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


_SYMBOLS = dict(zip(Suit, "♠♥♣♦", strict=True))
_AS_TYPED = str.maketrans("♠♥♣♦♤♡♧♢shcdtjqka", "SHCDSHCDSHCDTJQKA", "\ufe0e\ufe0f")
_BY_NOTATION = {
    rank + card.suit: card for card in pack() for rank in (card.rank.letter, card.rank.index)
}
