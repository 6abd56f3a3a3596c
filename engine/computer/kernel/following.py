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
from engine.computer.kernel.table import (
    Family,
    Table,
    copies,
    is_ours,
    own_cards,
    points_of,
    unseen_cards,
)

UNTHINKABLE = 10_000


def follow(table: Table, legal: int) -> int:
    unseen = unseen_cards(table)
    if table.terms.trump_set_in_play and not table.trump and not legal & table.led:
        suit = legal & best_trump(table.held[table.turn])
        return suit & table.terms.tens or lowest(suit)
    stronger = beating(table.best, table.trump)
    takers, threats = legal & stronger, _threats(table, unseen) & stronger
    if _is_partners(table) and not threats:
        return _throw(table, legal & ~takers or legal, unseen, True)
    sure = _sure_winners(table, takers, threats)
    if sure:
        return _richest(table, sure, unseen)
    return _contest(table, takers, threats) or _throw(table, legal, unseen, False)


def _threats(table: Table, unseen: int) -> int:
    """What the opponents still to play may follow with or, if they cannot, trump with."""
    threats, seats = 0, table.to_come & ~table.terms.allies[table.turn]
    while seats:
        possible = unseen & ~table.lacks[width(seats) - 1]
        threats |= possible & table.led or possible & table.trump
        seats ^= highest(seats)
    return threats


def _sure_winners(table: Table, takers: int, threats: int) -> int:
    """The cards that should hold the trick, except an only one that second hand had better keep."""
    if takers & table.trump:
        return unbeaten(takers, threats & table.trump)
    sure = 0 if threats & table.trump else unbeaten(takers, threats)
    is_early = _partner_to_come(table) and count(threats) > table.style.rise
    return 0 if is_early and count(sure) == 1 else sure


def _partner_to_come(table: Table) -> bool:
    return table.to_come & table.terms.allies[table.turn] != 0


def _is_partners(table: Table) -> bool:
    """Whether the trick is a partner's, and should be left so: in 400 one's own bid counts too."""
    seat, partner = table.turn, table.best_seat
    if table.terms.family == Family.FOUR_HUNDRED and table.won[seat] < table.bids[seat]:
        return is_ours(table, partner) and table.won[partner] < table.bids[partner]
    return is_ours(table, partner)


def _contest(table: Table, takers: int, threats: int) -> int:
    """With no sure winner, a card worth risking, if any: second hand low and third hand high."""
    style, spare = table.style, takers & ~table.terms.prizes
    if not spare or (_is_partners(table) and count(threats) <= style.trust_partner):
        return 0
    if not spare & table.led:
        return lowest(spare)
    if threats & ~table.led:
        return 0
    high = top_of(spare, threats)
    if _partner_to_come(table):
        return lowest(spare) if count(threats & above(lowest(spare))) <= style.cover else 0
    return high if count(threats & above(high)) <= style.play_high else lowest(spare)


def _richest(table: Table, cards: int, unseen: int) -> int:
    """Of one suit, the card for a trick that is ours: points that may not get home later."""
    masters = unbeaten(cards, unseen & above(lowest(cards)))
    counters = cards & table.terms.counters & (table.terms.tens | ~masters)
    return highest(counters) or lowest(cards)


def _throw(table: Table, cards: int, unseen: int, is_gift: bool) -> int:
    """The card that will be missed least. Points count for it as a gift, and else against."""
    best, least = 0, UNTHINKABLE
    cards = rest = cards & ~table.trump or cards
    while rest:
        suit = suit_of(rest)
        some, rest = rest & suit, rest & ~suit
        poorest = lowest(some & ~table.terms.prizes or some)
        card = _richest(table, some, unseen) if is_gift else poorest
        if some == cards:
            return card
        points = table.style.keep_points * points_of(table, card)
        cost = _use(table, card, suit, unseen) + (-points if is_gift else points)
        best, least = (card, cost) if cost <= least else (best, least)
    return best


def _use(table: Table, card: int, suit: int, unseen: int) -> int:
    """How much use a card may yet be, as a winner or as the guard of one."""
    style, hand = table.style, own_cards(table)
    length = copies(table.held[table.turn], suit)
    guards_needed = count(unseen & above(highest(hand & suit)))
    return (
        style.keep_master * (unseen & above(card) == 0)
        + style.keep_guard * ((guards_needed == length - 1) & (length > 1) & (length <= 3))
        + style.keep_height * height(card)
        + (style.keep_length_with_trumps if hand & table.trump else style.keep_length) * length
    )
