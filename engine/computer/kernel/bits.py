"""Sets of cards as integers: sixteen bits to a suit, with stronger cards in higher bits.

A card is a set of one, and a suit is the set of all its cards, so `hand & trump` is one's trumps.
"""

SUIT_WIDTH = 16
RANKS = 13
FIRST_SUIT = (1 << RANKS) - 1
SUITS = tuple(FIRST_SUIT << start for start in range(0, 4 * SUIT_WIDTH, SUIT_WIDTH))
EVERY_CARD = sum(SUITS)

LOWEST_RANK = sum(suit & -suit for suit in SUITS)
TENS, JACKS, QUEENS, KINGS, ACES = (LOWEST_RANK << height for height in range(8, 13))


def count(cards: int) -> int:
    return cards.bit_count()


def width(cards: int) -> int:
    return cards.bit_length()


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    return (1 << width(cards)) >> 1


def height(card: int) -> int:
    """A card's place within its suit, from 0."""
    return (width(card) - 1) & (SUIT_WIDTH - 1)


def suit_of(card: int) -> int:
    return FIRST_SUIT << ((width(card) - 1) & -SUIT_WIDTH)


def suits_of(cards: int) -> int:
    """Every card of each suit that has a card in `cards`."""
    # Adding a full suit carries into the next bit only if `cards` has one of that suit.
    carries = (cards + EVERY_CARD) & ~EVERY_CARD
    return carries - (carries >> RANKS)


def above(card: int) -> int:
    """The cards of the same suit that outrank `card`."""
    return suit_of(card) & -(card << 1)


def below(card: int) -> int:
    """The cards of the same suit that `card` outranks."""
    return suit_of(card) & (card - 1)


def beating(card: int, trump: int) -> int:
    """The cards that take a trick from `card`."""
    return above(card) if card & trump else above(card) | trump


def each_lowest(cards: int) -> int:
    """The lowest of `cards` in each suit."""
    # A spare bit above each suit stops the subtraction from borrowing from the next.
    return cards & ~((cards | LOWEST_RANK << RANKS) - LOWEST_RANK)


def unbeaten(cards: int, rivals: int) -> int:
    """Those of `cards` that none of `rivals`, played later, outranks. All are of one suit."""
    return cards & -highest(rivals | 1)
