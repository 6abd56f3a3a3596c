"""The club player's cards, in every game in which tricks are wanted."""

from engine.computer.kernel.bits import (
    SUITS,
    above,
    beating,
    count,
    height,
    highest,
    lowest,
    unbeaten,
)
from engine.computer.kernel.counting import best_trump, top_of
from engine.computer.kernel.table import (
    Family,
    Table,
    after,
    copies,
    is_ours,
    own_cards,
    points_of,
    unseen_cards,
)

UNTHINKABLE = 10_000


def lead(table: Table) -> int:
    """The card from whichever suit the rules of thumb speak for most."""
    hand, unseen = own_cards(table), unseen_cards(table)
    best, most = 0, -UNTHINKABLE
    for suit in SUITS:
        if hand & suit:
            card = _lead_from(table, hand & suit, unseen & suit)
            if suit == table.trump:
                appeal = _trump_appeal(table, card, unseen)
            else:
                appeal = _plain_appeal(table, card, suit, unseen)
            if appeal > most:
                best, most = card, appeal
    return best


def _lead_from(table: Table, cards: int, out: int) -> int:
    """A master, or the top of a sequence that forces one out, or else low."""
    masters = unbeaten(cards, out)
    if masters:
        return masters & table.terms.tens or highest(masters)
    top = highest(cards)
    if count(out & above(top)) == 1 and top_of(cards, out) != top:
        return top_of(cards, out) if top & table.terms.prizes else top
    return lowest(cards & ~table.terms.prizes or cards)


def _trump_appeal(table: Table, card: int, unseen: int) -> int:
    style, trump = table.style, table.trump
    if not _threats(table, trump, unseen):
        return style.trump_drawn
    appeal = style.trump + style.trump_length * copies(table.held[table.turn], trump)
    appeal += style.trump_out * count(unseen & trump)
    if unseen & above(card):
        appeal += style.points_led * points_of(table, card)
    else:
        appeal += style.trump_master
    if table.declarer == table.turn:
        appeal += style.trump_named
    elif is_ours(table, table.declarer):
        appeal += style.trump_named_by_partner
    return appeal


def _plain_appeal(table: Table, card: int, suit: int, unseen: int) -> int:
    style, hand = table.style, own_cards(table)
    length, out = copies(table.held[table.turn], suit), unseen & suit
    they_ruff, we_ruff = _ruffs(table, suit, unseen)
    appeal = (style.length if table.trump else style.length_before_trump) * length
    appeal += style.out * count(out)
    if they_ruff:
        return appeal + style.into_ruff + style.points_led * points_of(table, card)
    if not out & above(card):
        return appeal + _master_appeal(table, hand & suit, out, unseen)
    if count(out & above(card)) == 1:
        appeal += style.sequence
    elif count(out & above(highest(hand & suit))) == 1:
        appeal += style.from_honour
    return (
        appeal
        + style.for_ruff * we_ruff
        + style.from_prize * (hand & suit & table.terms.prizes != 0)
        + style.singleton * (length == 1 and hand & table.trump != 0)
        + style.points_led * points_of(table, card)
    )


def _master_appeal(table: Table, cards: int, out: int, unseen: int) -> int:
    style = table.style
    appeal = style.master if table.trump else style.master_before_trump
    if table.trump and not unseen & table.trump:
        appeal += style.master_safe
    elif count(out) < 5:
        appeal += style.master_exposed
    return (
        appeal
        + style.master_backed * (count(unbeaten(cards, out)) > 1)
        + style.master_collects * (table.pile > 0)
    )


def _ruffs(table: Table, suit: int, unseen: int) -> tuple[bool, bool]:
    """Whether an opponent, and whether a partner, is out of a suit and may have trumps."""
    theirs = ours = False
    for seat in range(table.terms.seats):
        possible = unseen & ~table.lacks[seat]
        if seat != table.turn and not possible & suit and possible & table.trump:
            if is_ours(table, seat):
                ours = True
            else:
                theirs = True
    return theirs, ours


def _threats(table: Table, led: int, unseen: int) -> int:
    """What the opponents still to play may follow with or, if they cannot, trump with."""
    threats, seat = 0, table.turn
    for _ in range(table.to_come):
        seat = after(table, seat)
        if not is_ours(table, seat):
            possible = unseen & ~table.lacks[seat]
            threats |= possible & led or possible & table.trump
    return threats


def follow(table: Table, legal: int) -> int:
    unseen = unseen_cards(table)
    if table.terms.trump_set_in_play and not table.trump and not legal & table.led:
        suit = legal & best_trump(table.held[table.turn])
        return suit & table.terms.tens or lowest(suit)
    stronger = beating(table.best, table.trump)
    takers, threats = legal & stronger, _threats(table, table.led, unseen) & stronger
    if _is_partners(table) and not threats:
        return _throw(table, legal & ~takers or legal, unseen, True)
    sure = _sure_winners(table, takers, threats)
    if sure:
        return _richest(table, sure, unseen)
    return _contest(table, takers, threats) or _throw(table, legal, unseen, False)


def _sure_winners(table: Table, takers: int, threats: int) -> int:
    """The cards that should hold the trick, except an only one that second hand had better keep."""
    if takers & table.trump:
        return unbeaten(takers, threats & table.trump)
    sure = 0 if threats & table.trump else unbeaten(takers, threats)
    is_early = _partner_to_come(table) and count(threats) > table.style.rise
    return 0 if is_early and count(sure) == 1 else sure


def _partner_to_come(table: Table) -> bool:
    return table.to_come >= table.terms.sides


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
    masters = unbeaten(cards, unseen & (above(lowest(cards))))
    counters = cards & table.terms.counters & (table.terms.tens | ~masters)
    return highest(counters) or lowest(cards)


def _throw(table: Table, cards: int, unseen: int, is_gift: bool) -> int:
    """The card that will be missed least. Points count for it as a gift, and else against."""
    best, least = 0, UNTHINKABLE
    cards = cards & ~table.trump or cards
    for suit in SUITS:
        some = cards & suit
        if some:
            if is_gift:
                card = _richest(table, some, unseen)
            else:
                card = lowest(some & ~table.terms.prizes or some)
            if some == cards:
                return card
            points = table.style.keep_points * points_of(table, card)
            cost = _use(table, card, suit, unseen) + (-points if is_gift else points)
            if cost < least:
                best, least = card, cost
    return best


def _use(table: Table, card: int, suit: int, unseen: int) -> int:
    """How much use a card may yet be, as a winner or as the guard of one."""
    style, hand = table.style, own_cards(table)
    length = copies(table.held[table.turn], suit)
    guards_needed = count(unseen & above(highest(hand & suit)))
    return (
        style.keep_master * (unseen & above(card) == 0)
        + style.keep_guard * (0 < guards_needed == length - 1 and length <= 3)
        + style.keep_height * height(card)
        + (style.keep_length_with_trumps if hand & table.trump else style.keep_length) * length
    )
