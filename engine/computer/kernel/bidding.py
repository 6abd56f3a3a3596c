"""The club player's calls."""

from engine.computer.kernel.bits import EVERY_CARD, SUITS, count, lowest, suit_of
from engine.computer.kernel.counting import best_trump, likely_tricks, no_trump_tricks, promise
from engine.computer.kernel.deberc import in_first_round, upcard_taker
from engine.computer.kernel.table import (
    PASS,
    SWAP,
    Family,
    Stage,
    Table,
    contract,
    is_ours,
    own_cards,
    side_bid,
    total_bid,
    unseen_cards,
)
from engine.games.tarneeb import ALL_TRICKS, LOWEST_BID

# A side takes this much more at Tarneeb for each trick that its bidder can count.
TRICK_YIELD = 0.7
# What a trick is worth in a hand of Deberc.
TRICK_POINTS = 15
# Failing a bid at 400 costs what making it would gain, so the count is shaded.
CAUTION = 0.5


def club_call(table: Table) -> int:
    family = table.terms.family
    if table.stage == Stage.TRUMP:
        return best_trump(table.held[table.turn])
    if table.stage == Stage.SWAP:
        return SWAP if own_cards(table) & lowest(table.trump) else PASS
    if family == Family.TARNEEB:
        # Any bid that is made scores the tricks taken, so bid no more than the auction demands.
        bid = next_bid(table)
        return bid if tarneeb_count(table) >= count_needed(table, bid) else PASS
    if family == Family.FOUR_HUNDRED:
        return _four_hundred_bid(table)
    return _deberc_call(table) if family == Family.DEBERC else _klabor_bid(table)


def next_bid(table: Table) -> int:
    return max(contract(table) + 1, LOWEST_BID)


def tarneeb_count(table: Table) -> float:
    return likely_tricks(own_cards(table), best_trump(table.held[table.turn])) + table.daring


def count_needed(table: Table, bid: int) -> float:
    """The tricks that a bidder at Tarneeb should see in their own hand."""
    partner, help_expected = (table.turn + 2) % 4, 4.3
    if is_ours(table, table.declarer):
        help_expected -= 1.5  # It takes a far better hand to outbid a partner.
    elif table.bids[partner]:
        help_expected += 0.7
    return (bid - help_expected) / TRICK_YIELD


def _four_hundred_bid(table: Table) -> int:
    terms = table.terms
    tricks = likely_tricks(own_cards(table), table.trump) + table.daring
    bid = max(round(tricks - CAUTION), terms.lowest_bid[table.turn])
    # Every hand thrown in makes the table bolder, so that a match always moves on.
    if table.turn == terms.dealer:
        shortfall = terms.lowest_total - total_bid(table) - bid
        bid += shortfall if 0 < shortfall <= terms.thrown_in else 0
    else:
        bid += max(0, terms.thrown_in - 3)
    return min(bid, ALL_TRICKS)


def _klabor_bid(table: Table) -> int:
    terms = table.terms
    tricks = klabor_count(table, own_cards(table), unseen_cards(table)) + table.daring
    bid = round(tricks)
    would_tie = table.turn == terms.dealer and total_bid(table) + bid == terms.tricks
    if would_tie and terms.tied_bids_penalty and abs(tricks - bid) > 0.35:
        bid += 1 if tricks > bid else -1
    return max(0, min(bid, terms.tricks - side_bid(table, terms.side[table.turn])))


def klabor_count(table: Table, hand: int, unseen: int) -> float:
    dealt = min(1.0, count(hand) * (table.terms.seats - 1) / max(count(unseen), 1))
    # The more players there are, the more often a winner never gets its turn.
    return no_trump_tricks(hand, unseen, dealt) * (1.0 if table.terms.seats == 2 else 0.88)


def suits_on_offer(table: Table) -> int:
    turned = suit_of(table.upcard)
    return turned if in_first_round(table) else EVERY_CARD & ~turned


def promise_needed(table: Table) -> int:
    """What six cards of Deberc must promise before they name trump."""
    if table.terms.seats == 4:
        return 54
    return 38 if table.terms.bite_needs_both else 47


def promise_with_upcard(table: Table, seat: int, hand: int, trump: int) -> int:
    seven = lowest(trump)
    if upcard_taker(table, seat) == seat:
        hand |= table.upcard
    elif table.terms.seats < 4 and table.upcard & trump and hand & seven:
        hand ^= seven | table.upcard
    return promise(hand, trump)


def _deberc_call(table: Table) -> int:
    seat, offered = table.turn, suits_on_offer(table)
    best, most = PASS, -1
    for suit in SUITS:
        if suit & offered:
            points = promise_with_upcard(table, seat, own_cards(table), suit)
            if points > most:
                best, most = suit, points
    is_obliged = (
        table.terms.obligations and seat == table.terms.dealer and not in_first_round(table)
    )
    is_enough = most + TRICK_POINTS * table.daring >= promise_needed(table)
    return best if is_enough or is_obliged else PASS
