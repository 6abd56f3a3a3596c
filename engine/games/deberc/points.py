"""How Deberc's cards rank, and what they are worth."""

from engine.cards import Card, Suit

LAST_TRICK = 10
BELLA = 20

# Each rank's points, from the lowest rank to the highest.
_TRUMPS = {"7": 0, "8": 0, "Q": 3, "K": 4, "T": 10, "A": 11, "9": 14, "J": 20}
_PLAIN = {"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11}


def ranking(card: Card, trump: Suit | None) -> int:
    return list(_TRUMPS if card.suit is trump else _PLAIN).index(card.rank.letter)


def card_points(card: Card, trump: Suit | None) -> int:
    return (_TRUMPS if card.suit is trump else _PLAIN)[card.rank.letter]
