"""Estimates of a hand's strength, for bidding and naming trump."""

from engine.computer.kernel.bits import (
    ACES,
    JACKS,
    KINGS,
    QUEENS,
    SUITS,
    above,
    count,
    highest,
    lowest,
)
from engine.computer.kernel.position import CardCounts, Position, copies


def likely_tricks(hand: int, trump: int) -> float:
    """The tricks that a hand of thirteen cards is likely to take with that trump."""
    trumps = hand & trump
    tricks, ruffs = _trump_tricks(trumps), 0.0
    for suit in SUITS:
        if suit != trump:
            tricks += _plain_tricks(hand & suit)
            ruffs += max(0, 3 - count(hand & suit)) * 0.35
    return tricks + min(ruffs, count(trumps) * 0.4)


def _trump_tricks(trumps: int) -> float:
    length = count(trumps)
    tricks = max(0, length - 3) + 1.0 * count(trumps & ACES)
    tricks += count(trumps & KINGS) * (1.0 if length >= 2 else 0.3)
    tricks += count(trumps & QUEENS) * (0.65 if length >= 3 else 0.3)
    return min(tricks + count(trumps & JACKS) * 0.35, length)


def _plain_tricks(cards: int) -> float:
    """The likely tricks in a side suit.

    A king or queen needs low cards beside it, but a long suit is trumped sooner.
    """
    length = count(cards)
    tricks = count(cards & ACES) * (1.0 if length <= 6 else 0.5)
    if length >= 2:
        tricks += count(cards & KINGS) * (0.7 if length <= 5 else 0.35)
    if length >= 3:
        tricks += count(cards & QUEENS) * (0.3 if length <= 4 else 0.15)
    return tricks


def trump_merit(hand: CardCounts, suit: int) -> float:
    """How good a trump a suit would make: its length, plus about a third for each top honour."""
    honours = 0.4 * copies(hand, suit & ACES) + 0.3 * copies(hand, suit & KINGS)
    return copies(hand, suit) + honours + 0.15 * copies(hand, suit & (QUEENS | JACKS))


def best_trump(hand: CardCounts) -> int:
    best, most = 0, -1.0
    for suit in SUITS:
        merit = trump_merit(hand, suit)
        if merit > most:
            best, most = suit, merit
    return best


def is_fair_trump(hand: CardCounts, suit: int) -> bool:
    """Whether a suit is near enough to the hand's best for a good player to think of naming it."""
    return trump_merit(hand, suit) + 1.5 >= trump_merit(hand, best_trump(hand))


def high_card_points(hand: int) -> int:
    """Four for an ace, three for a king, two for a queen and one for a jack: ten on average."""
    return (
        4 * count(hand & ACES)
        + 3 * count(hand & KINGS)
        + 2 * count(hand & QUEENS)
        + count(hand & JACKS)
    )


def no_trump_tricks(hand: int, unseen: int, dealt: float) -> float:
    """The tricks that a hand is likely to take with no trump.

    A card wins if each higher one is in the stock, or is played while we still have a lower card to
    follow with. `dealt` is the chance that an unseen card is in somebody's hand.
    """
    tricks = 0.0
    for suit in SUITS:
        cards, guards = hand & suit, 0
        while cards:
            higher = count(unseen & above(lowest(cards)))
            outlasts = 0.6 * min(1.0, guards / max(higher, 1))
            tricks += (1 - dealt + dealt * outlasts) ** higher
            cards, guards = cards & (cards - 1), guards + 1
    return tricks


def top_of(cards: int, unseen: int) -> int:
    """The lowest card that is as good as the highest of `cards`, which are of one suit."""
    top = highest(cards)
    return lowest(cards & -max(highest(unseen & (top - 1)) << 1, 1))


def no_trump_count(position: Position, hand: int, unseen: int) -> float:
    """`no_trump_tricks`, allowing for the number of players at this table."""
    dealt = min(1.0, count(hand) * (position.terms.seats - 1) / max(count(unseen), 1))
    # The more players there are, the more often a winning card's suit is never led.
    return no_trump_tricks(hand, unseen, dealt) * (1.0 if position.terms.seats == 2 else 0.88)
