"""The cards that the expert chooses among: all that are legal, less those that would be rude.

A network sees little difference between most bad cards and the best one, but a partner does. So
these rules bind it in training and in play, though now and then a rude card would have been right.
"""

from engine.computer.kernel.bits import ACES, KINGS, beating, count, each_lowest, lowest, suits_of
from engine.computer.kernel.following import is_partners, opponents_cards
from engine.computer.kernel.position import (
    Position,
    is_ours,
    own_cards,
    points_of,
    tricks_short,
    unseen_cards,
)


def polite_cards(position: Position, legal: int) -> int:
    if not position.led:
        return legal
    takers = legal & winning_cards(position)
    losers = legal & ~takers
    if position.terms.exact_bids:
        return takers | _spare_losers(position, losers)
    losers = losers & ~position.trump or losers
    if not position.to_come & ~position.terms.allies[position.turn]:
        takers = each_lowest(takers) | takers & position.terms.counters
    if not is_ours(position, position.best_seat):
        return takers | _cheapest(position, losers)
    losers = (
        each_lowest(losers & ~position.terms.prizes) | losers & position.terms.counters or losers
    )
    return losers | _overtakers(position, takers) if losers else takers


def winning_cards(position: Position) -> int:
    """The cards that would be winning the trick, if the seat to act played one now."""
    if not position.led:
        return own_cards(position)
    is_void = not own_cards(position) & position.led
    if is_void and position.terms.trump_set_in_play and not position.trump:
        return own_cards(position)
    return beating(position.best, position.trump)


def _cheapest(position: Position, losers: int) -> int:
    """The cards to lose a trick with: each suit's lowest, and none of value if another will do."""
    terms = position.terms
    cards = each_lowest(losers & ~terms.prizes or losers)
    return cards & ~terms.counters & ~(ACES | KINGS) or cards


def _overtakers(position: Position, takers: int) -> int:
    """The cards with which a partner who is winning the trick may be overtaken."""
    terms, seat, partner = position.terms, position.turn, position.best_seat
    if terms.personal_bids and tricks_short(position, seat) <= 0 < tricks_short(position, partner):
        return 0
    would_collect = terms.two_in_a_row and position.pile > 0 and position.last_winner == seat
    threats = opponents_cards(position, unseen_cards(position))
    if (
        would_collect
        or not is_partners(position)
        or threats & beating(position.best, position.trump)
    ):
        return takers
    return takers & position.led


def _spare_losers(position: Position, losers: int) -> int:
    """With exact bids, the cards to lose a trick with: not an ace or king that the bid needs."""
    tops = ACES | KINGS
    if tricks_short(position, position.turn) < count(own_cards(position) & tops):
        return losers
    return losers & ~tops or losers


def distinct(position: Position, cards: int) -> int:
    """One card from each group of equals: the highest to lead, and the lowest to follow with.

    Cards are equal if no card that matters lies between them, and they are worth the same.
    """
    rivals = unseen_cards(position) | (position.best if position.led else 0)
    kept = last = 0
    while cards:
        card = lowest(cards)
        is_equal = (
            suits_of(last) & card
            and not rivals & (card << 1) - last
            and not position.terms.never_a_pair & card
            and points_of(position, card) == points_of(position, last)
        )
        if not is_equal:
            kept |= card
        elif not position.led:
            kept ^= last | card
        last, cards = card, cards ^ card
    return kept
