"""What Deberc adds: its order of cards, the upcard, runs and Bella.

A suit runs 7 8 9 J Q K T A from the lowest place. Naming trump promotes its nine and jack to the
two places above, so that a higher bit is the stronger card here too.
"""

from engine.computer.kernel.bits import LOWEST_RANK, count, height, highest, lowest, suit_of
from engine.computer.kernel.table import (
    NOBODY,
    PASS,
    SWAP,
    Stage,
    Table,
    after,
    dealt_to,
    draw,
    give_lead,
)
from engine.games.deberc.points import BELLA, LAST_TRICK

SEVENS, EIGHTS, NINES, JACKS, QUEENS, KINGS, TENS, ACES, MINELLAS, TRUMP_JACKS = (
    LOWEST_RANK << place for place in range(10)
)
PROMOTION = 6

# The shortest run of each kind, and what the first two score.
TIERCE, FIFTY, DEBERC = 3, 4, 7
TIERCE_POINTS, FIFTY_POINTS = 20, 50


def promoted(cards: int, trump: int) -> int:
    rising = cards & trump & (NINES | JACKS)
    return cards & ~rising | rising << PROMOTION


def demoted(cards: int) -> int:
    falling = cards & (MINELLAS | TRUMP_JACKS)
    return cards & ~falling | falling >> PROMOTION


def in_run_order(cards: int) -> int:
    """The cards laid out 7 8 9 T J Q K A."""
    plain = demoted(cards)
    courts, tens = plain & (JACKS | QUEENS | KINGS), plain & TENS
    return plain & ~(courts | tens) | courts << 1 | tens >> 3


def run_tops(cards: int, length: int) -> int:
    """The top of each run of at least `length` cards, in run order."""
    laid = in_run_order(cards)
    tops = laid & ~(laid >> 1)
    for step in range(1, length):
        tops &= laid << step
    return tops


def run_points(cards: int) -> int:
    fifties = count(run_tops(cards, FIFTY))
    return FIFTY_POINTS * fifties + TIERCE_POINTS * (count(run_tops(cards, TIERCE)) - fifties)


def run_merit(table: Table, seat: int, cards: int) -> int:
    """A number by which the best run in a seat's cards compares with others'; 0 for no run."""
    terms, best = table.terms, 0
    earliness = (terms.dealer - seat) % terms.seats
    for length in (TIERCE, FIFTY, DEBERC):
        tops = run_tops(cards, length)
        while tops:
            top = highest(tops)
            in_trumps = terms.trump_run and top & table.trump != 0
            best = max(best, 1000 * length + 100 * height(top) + 10 * in_trumps + earliness)
            tops ^= top
    return best


def compare_runs(table: Table) -> None:
    terms, holder, best = table.terms, NOBODY, 0
    for seat in range(terms.seats):
        table.runs[terms.side[seat]] = 0
        merit = run_merit(table, seat, dealt_to(table, seat))
        if merit > best:
            holder, best = seat, merit
    if holder == NOBODY:
        return
    side = terms.side[holder]
    if run_tops(dealt_to(table, holder), DEBERC):
        table.stage, table.winner = Stage.CUT_SHORT, side
        return
    for seat in range(side, terms.seats, terms.sides):
        if seat == holder or terms.partner_runs:
            table.runs[side] += run_points(dealt_to(table, seat))


def in_first_round(table: Table) -> bool:
    return table.passes[table.terms.dealer] == 0


def upcard_taker(table: Table, declarer: int) -> int:
    if table.terms.seats < 4:
        return NOBODY
    return declarer if table.terms.declarer_takes_upcard else table.terms.dealer


def deberc_call(table: Table, move: int) -> None:
    seat, is_last = table.turn, table.turn == table.terms.dealer
    table.turn = after(table, seat)
    if table.stage == Stage.SWAP:
        if move == SWAP:
            _swap(table, seat)
        if move == SWAP or is_last:
            _start_play(table)
    elif move == PASS:
        table.passes[seat] += 1
        if is_last and table.passes[seat] == 2:
            table.stage = Stage.CUT_SHORT
    else:
        table.declarer, table.trump = seat, move
        _fill_hands(table)
        if table.upcard & ~SEVENS and in_first_round(table):
            table.stage, table.turn = Stage.SWAP, after(table, table.terms.dealer)
        else:
            _start_play(table)


def _fill_hands(table: Table) -> None:
    terms, taker = table.terms, upcard_taker(table, table.declarer)
    seat = terms.dealer
    for _ in range(terms.seats):
        seat = after(table, seat)
        draw(table, seat, terms.tricks - 6 - (seat == taker))
        table.held[seat].once = promoted(table.held[seat].once, table.trump)
    table.live.once = promoted(table.live.once, table.trump)
    table.upcard = promoted(table.upcard, table.trump)
    if taker != NOBODY:
        _take_upcard(table, taker)


def _take_upcard(table: Table, taker: int) -> None:
    table.held[taker].once |= table.upcard
    table.live.once |= table.upcard
    reveal(table, taker, table.upcard)
    table.upcard = 0


def _swap(table: Table, seat: int) -> None:
    seven = lowest(suit_of(table.upcard))
    _take_upcard(table, seat)
    table.held[seat].once &= ~seven
    table.live.once &= ~seven
    table.upcard = seven


def reveal(table: Table, holder: int, cards: int) -> None:
    for seat in range(table.terms.seats):
        if seat != holder:
            table.lacks[seat] |= cards


def _start_play(table: Table) -> None:
    terms = table.terms
    give_lead(table, table.declarer if terms.declarer_leads else after(table, terms.dealer))
    table.bella = table.trump & (KINGS | QUEENS)
    compare_runs(table)


def call_bella(table: Table, seat: int) -> None:
    """Everyone in a playout calls it at the first chance."""
    if count(dealt_to(table, seat) & table.trump & (KINGS | QUEENS)) == 2:
        table.bella_side = table.terms.side[seat]
    table.bella = 0


def deal_points(table: Table, side: int) -> int:
    """A side's points so far, before any bite, pot or penalty."""
    points, has_trick = table.points[side], table.tricks[side] > 0
    if has_trick:
        points += table.runs[side]
    if side == table.bella_side and (has_trick or table.terms.unmade_bella):
        points += BELLA
    if table.collected_at[side] == table.terms.tricks:
        points += LAST_TRICK
    return points


def check_reach(table: Table, side: int) -> None:
    if table.terms.scores[side] + deal_points(table, side) >= table.terms.target:
        table.stage, table.winner = Stage.CUT_SHORT, side
        for each in range(table.terms.sides):
            table.written[each] = deal_points(table, each)
