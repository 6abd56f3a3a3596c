"""How the club player follows to a trick, in every game in which tricks are wanted."""

from engine.computer.kernel.bits import (
    above,
    beating,
    count,
    height,
    highest,
    lowest,
    suit_of,
    unbeaten,
    width,
)
from engine.computer.kernel.counting import best_trump, top_of
from engine.computer.kernel.position import (
    Position,
    copies,
    is_ours,
    own_cards,
    points_of,
    unseen_cards,
)

UNTHINKABLE = 10_000


def follow(position: Position, legal: int) -> int:
    """The club player's card when another seat has led."""
    unseen = unseen_cards(position)
    if position.terms.trump_set_in_play and not position.trump and not legal & position.led:
        suit = legal & best_trump(position.held[position.turn])
        return suit & position.terms.tens or lowest(suit)
    stronger = beating(position.best, position.trump)
    takers, threats = legal & stronger, opponents_cards(position, unseen) & stronger
    if is_partners(position) and not threats:
        return _throw(position, legal & ~takers or legal, unseen, True)
    sure = _sure_winners(position, takers, threats)
    if sure:
        return _richest(position, sure, unseen)
    return _contest(position, takers, threats) or _throw(position, legal, unseen, False)


def opponents_cards(position: Position, unseen: int) -> int:
    """The cards that opponents still to play may follow with or, if they cannot, trump with."""
    threats, seats = 0, position.to_come & ~position.terms.allies[position.turn]
    while seats:
        possible = unseen & ~position.lacks[width(seats) - 1]
        threats |= possible & position.led or possible & position.trump
        seats ^= highest(seats)
    return threats


def _sure_winners(position: Position, takers: int, threats: int) -> int:
    """The cards that should win the trick.

    A lone winner is held back if a partner is still to play and many higher cards are out.
    """
    if takers & position.trump:
        return unbeaten(takers, threats & position.trump)
    sure = 0 if threats & position.trump else unbeaten(takers, threats)
    is_early = _partner_to_come(position) and count(threats) > position.weights.rise
    return 0 if is_early and count(sure) == 1 else sure


def _partner_to_come(position: Position) -> bool:
    return position.to_come & position.terms.allies[position.turn] != 0


def is_partners(position: Position) -> bool:
    """Whether a partner is winning the trick and should be left to.

    With personal bids, a seat short of its own bid leaves it only to a partner who is short too.
    """
    seat, partner = position.turn, position.best_seat
    if position.terms.personal_bids and position.won[seat] < position.bids[seat]:
        return is_ours(position, partner) and position.won[partner] < position.bids[partner]
    return is_ours(position, partner)


def _contest(position: Position, takers: int, threats: int) -> int:
    """With no sure winner, a card worth risking, if any: second hand low and third hand high."""
    weights, spare = position.weights, takers & ~position.terms.prizes
    if not spare or (is_partners(position) and count(threats) <= weights.trust_partner):
        return 0
    if not spare & position.led:
        return lowest(spare)
    if threats & ~position.led:
        return 0
    high = top_of(spare, threats)
    if _partner_to_come(position):
        return lowest(spare) if count(threats & above(lowest(spare))) <= weights.cover else 0
    return high if count(threats & above(high)) <= weights.play_high else lowest(spare)


def _richest(position: Position, cards: int, unseen: int) -> int:
    """The card of one suit to put on our own trick: one whose points might be lost later."""
    masters = unbeaten(cards, unseen & above(lowest(cards)))
    counters = cards & position.terms.counters & (position.terms.tens | ~masters)
    return highest(counters) or lowest(cards)


def _throw(position: Position, cards: int, unseen: int, is_gift: bool) -> int:
    """The card that will be missed least.

    If `is_gift`, a partner is winning the trick, so cards with points are preferred, not avoided.
    """
    best, least = 0, UNTHINKABLE
    cards = rest = cards & ~position.trump or cards
    while rest:
        suit = suit_of(rest)
        some, rest = rest & suit, rest & ~suit
        poorest = lowest(some & ~position.terms.prizes or some)
        card = _richest(position, some, unseen) if is_gift else poorest
        if some == cards:
            return card
        points = position.weights.keep_points * points_of(position, card)
        cost = _use(position, card, suit, unseen) + (-points if is_gift else points)
        best, least = (card, cost) if cost <= least else (best, least)
    return best


def _use(position: Position, card: int, suit: int, unseen: int) -> int:
    """The value of keeping a card, as a later winner or to protect one."""
    weights, hand = position.weights, own_cards(position)
    length = copies(position.held[position.turn], suit)
    guards_needed = count(unseen & above(highest(hand & suit)))
    return (
        weights.keep_master * (unseen & above(card) == 0)
        + weights.keep_guard * ((guards_needed == length - 1) & (length > 1) & (length <= 3))
        + weights.keep_height * height(card)
        + (weights.keep_length_with_trumps if hand & position.trump else weights.keep_length)
        * length
    )
