"""The club player's choice of card when bids are exact, as in Klabor. There is no trump."""

from engine.computer.kernel.bits import SUITS, above, below, count, highest, lowest, unbeaten
from engine.computer.kernel.counting import no_trump_count
from engine.computer.kernel.position import Position, is_ours, own_cards, side_bid, unseen_cards

# When a side's likely tricks less those that it needs are below this, it saves its high cards.
SHORT = -0.8


def exact_card(position: Position, legal: int) -> int:
    """The card that best steers the side towards exactly the tricks that it bid."""
    unseen, side = unseen_cards(position), position.terms.side[position.turn]
    needed = side_bid(position, side) - position.tricks[side]
    surplus = _likely_share(position, unseen) - needed if needed > 0 else 1.0
    if position.led:
        return _follow(position, legal, unseen, needed, surplus)
    if needed <= 0:
        return _exit(legal, unseen)
    top = _most_dangerous(legal, unseen)
    return _least_useful(legal, unseen) if unseen & above(top) and surplus < SHORT else top


def _follow(position: Position, legal: int, unseen: int, needed: int, surplus: float) -> int:
    takers = legal & above(position.best)
    losers = legal & ~takers
    threats = unseen & above(position.best) if position.to_come else 0
    if is_ours(position, position.best_seat) and not threats:
        surplus += 1
    elif needed > 0 and takers:
        if surplus >= SHORT:
            return highest(takers)
        return lowest(unbeaten(takers, threats) or losers or takers)
    if losers:
        return _most_dangerous(losers, unseen) if surplus > 0 else _least_useful(losers, unseen)
    return lowest(takers) if threats & above(lowest(takers)) else highest(takers)


def _likely_share(position: Position, unseen: int) -> float:
    """The tricks that this side is likely to take from here."""
    partner = (position.turn + 2) % 4
    tricks = no_trump_count(position, own_cards(position), unseen)
    if position.terms.sides < position.terms.seats:
        tricks += max(0, position.bids[partner] - position.won[partner])
    return tricks


def _power(card: int, unseen: int) -> float:
    """A card's strength, from 0 if it cannot win a trick of its suit to 1 if it must."""
    lower, higher = count(unseen & below(card)), count(unseen & above(card))
    return (lower + 0.1) / (lower + higher + 0.1)


def _suit_for(cards: int, unseen: int, by_top: float, by_bottom: float, by_length: float) -> int:
    """Those of `cards` in the suit that rates highest by its top card, bottom card and length."""
    best, most = 0, -100.0
    for suit in SUITS:
        some = cards & suit
        if some:
            rating = by_top * _power(highest(some), unseen) + by_length * count(some)
            rating += by_bottom * _power(lowest(some), unseen)
            if rating > most:
                best, most = some, rating
    return best


def _most_dangerous(cards: int, unseen: int) -> int:
    """The card most likely to win an unwanted trick: a high one with few low ones beside it."""
    return highest(_suit_for(cards, unseen, by_top=1.0, by_bottom=1.0, by_length=-0.03))


def _least_useful(cards: int, unseen: int) -> int:
    """The lowest card of the suit that is least likely to win a trick."""
    return lowest(_suit_for(cards, unseen, by_top=-5.0, by_bottom=-1.0, by_length=-0.05))


def _exit(cards: int, unseen: int) -> int:
    """A lead that is likely to lose, preferably from a short suit."""
    return lowest(_suit_for(cards, unseen, by_top=-1.0, by_bottom=-1.0, by_length=-0.45))
