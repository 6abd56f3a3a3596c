"""The club player's cards at Klabor, where a trick too many is as bad as one too few."""

from engine.computer.kernel.bidding import klabor_count
from engine.computer.kernel.bits import SUITS, above, below, count, highest, lowest, unbeaten
from engine.computer.kernel.table import Table, is_ours, own_cards, side_bid, unseen_cards


def exact_card(table: Table, legal: int) -> int:
    unseen, side = unseen_cards(table), table.terms.side[table.turn]
    needed = side_bid(table, side) - table.tricks[side]
    if not table.led:
        return _strongest(legal, unseen) if needed > 0 else _weakest(legal, unseen)
    takers = legal & above(table.best)
    losers = legal & ~takers
    threats = unseen & above(table.best) if table.to_come else 0
    is_partners = is_ours(table, table.best_seat) and not threats
    if is_partners and losers:
        needed -= 1
    has_spare = needed <= 0 or _share(table, unseen) > needed
    if needed > 0 and takers and not is_partners:
        sure = unbeaten(takers, threats)
        if sure:
            return highest(sure) if has_spare else lowest(sure)
        if not losers:
            return highest(takers) if has_spare else lowest(takers)
    if losers:
        return _strongest(losers, unseen) if has_spare else _weakest(losers, unseen)
    return lowest(takers) if unseen & above(lowest(takers)) and table.to_come else highest(takers)


def _share(table: Table, unseen: int) -> float:
    """The tricks that this side is likely to take from here."""
    partner = (table.turn + 2) % 4
    tricks = klabor_count(table, own_cards(table), unseen)
    if table.terms.sides < table.terms.seats:
        tricks += max(0, table.bids[partner] - table.won[partner])
    return tricks


def _power(card: int, unseen: int) -> float:
    """From 0 for a card that cannot win a trick of its suit to 1 for one that must."""
    lower, higher = count(unseen & below(card)), count(unseen & above(card))
    return (lower + 0.1) / (lower + higher + 0.1)


def _strongest(cards: int, unseen: int) -> int:
    best, most = 0, -1.0
    for suit in SUITS:
        if cards & suit:
            # A high card is the harder to lose with, the less there is to hide it behind.
            power = _power(highest(cards & suit), unseen) + _power(lowest(cards & suit), unseen) / 2
            if power > most:
                best, most = highest(cards & suit), power
    return best


def _weakest(cards: int, unseen: int) -> int:
    best, least = 0, 2.0
    for suit in SUITS:
        if cards & suit:
            power = _power(lowest(cards & suit), unseen)
            if power < least:
                best, least = lowest(cards & suit), power
    return best
