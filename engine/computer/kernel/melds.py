"""Deberc's order of cards, its runs and Bella, and the points that they bring.

A suit is laid out 7 8 9 J Q K T A from the lowest bit. Naming trump promotes its nine (the Minella)
and jack to the two bits above, so that a higher bit is the stronger card here too. This is outside
`games` because `moves` calls it as cards are played.
"""

from engine.cards import Rank, Suit, of_suit, pack
from engine.computer.kernel.bits import LOWEST_RANK, count, height, highest
from engine.computer.kernel.position import NOBODY, KernelPhase, Position, dealt_to, reveal
from engine.games.deberc.points import BELLA, LAST_TRICK
from engine.games.deberc.runs import RunKind, runs_in

SEVENS, EIGHTS, NINES, JACKS, QUEENS, KINGS, TENS, ACES, MINELLAS, TRUMP_JACKS = (
    LOWEST_RANK << place for place in range(10)
)
PROMOTION = 6

# A run of every possible length, from which to read the rules' lengths and points.
_SUIT = of_suit(pack(Rank.SEVEN), Suit.SPADES)
_RUNS = {size: run for size in range(len(_SUIT) + 1) for run in runs_in(0, _SUIT[:size])}
RUN_LENGTHS = {kind: [size for size, run in _RUNS.items() if run.kind is kind] for kind in RunKind}

# The length of the shortest run of each kind, and what the first two score.
TIERCE, FIFTY, DEBERC = (
    min(RUN_LENGTHS[kind]) for kind in (RunKind.TIERCE, RunKind.FIFTY, RunKind.DEBERC)
)
TIERCE_POINTS, FIFTY_POINTS = _RUNS[TIERCE].points, _RUNS[FIFTY].points


def promoted(cards: int, trump: int) -> int:
    """`cards` with the nine and jack of trumps moved above the ace."""
    rising = cards & trump & (NINES | JACKS)
    return cards & ~rising | rising << PROMOTION


def demoted(cards: int) -> int:
    """`cards` with the nine and jack of trumps back in their plain places."""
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


def _in_runs(cards: int) -> int:
    """Those of `cards` that are part of a run, in their plain places."""
    laid = in_run_order(cards)
    middles = laid & laid >> 1 & laid << 1
    laid = middles | middles >> 1 | middles << 1
    # In run order the ten has the jack's place, and each picture the place above its own.
    courts, tens = laid & (QUEENS | KINGS | TENS), laid & JACKS
    return laid & ~(courts | tens) | courts >> 1 | tens << 3


def run_merit(position: Position, seat: int, cards: int) -> int:
    """A number by which the best run in a seat's cards compares with others'; 0 for no run."""
    terms, best = position.terms, 0
    earliness = (terms.dealer - seat) % terms.seats
    for length in (TIERCE, FIFTY, DEBERC):
        tops = run_tops(cards, length)
        while tops:
            top = highest(tops)
            in_trumps = terms.trump_run and top & position.trump != 0
            best = max(best, 1000 * length + 100 * height(top) + 10 * in_trumps + earliness)
            tops ^= top
    return best


def compare_runs(position: Position) -> None:
    """Score and show the runs of the side with the best one. A Deberc wins the match at once."""
    terms, holder, best = position.terms, NOBODY, 0
    for seat in range(terms.seats):
        position.runs[terms.side[seat]] = 0
        merit = run_merit(position, seat, dealt_to(position, seat))
        if merit > best:
            holder, best = seat, merit
    if holder == NOBODY:
        return
    side = terms.side[holder]
    if run_tops(dealt_to(position, holder), DEBERC):
        position.phase, position.winner = KernelPhase.CUT_SHORT, side
        return
    for seat in range(side, terms.seats, terms.sides):
        if seat == holder or terms.partner_runs:
            position.runs[side] += run_points(dealt_to(position, seat))
            reveal(position, seat, promoted(_in_runs(dealt_to(position, seat)), position.trump))


def call_bella(position: Position, seat: int) -> None:
    """Score Bella if `seat` was dealt both cards. In self-play it is always called at once."""
    if count(dealt_to(position, seat) & position.trump & (KINGS | QUEENS)) == 2:
        position.bella_side = position.terms.side[seat]
        reveal(position, seat, position.bella)
    position.bella = 0


def deal_points(position: Position, side: int) -> int:
    """A side's points so far, before any bite, pot or penalty."""
    points, has_trick = position.points[side], position.tricks[side] > 0
    if has_trick:
        points += position.runs[side]
    if side == position.bella_side and (has_trick or position.terms.unmade_bella):
        points += BELLA
    if position.collected_at[side] == position.terms.tricks:
        points += LAST_TRICK
    return points


def check_reach(position: Position, side: int) -> None:
    """End the match if the points that `side` has taken so far bring it to the target."""
    if position.terms.scores[side] + deal_points(position, side) >= position.terms.target:
        position.phase, position.winner = KernelPhase.CUT_SHORT, side
        for each in range(position.terms.sides):
            position.written[each] = deal_points(position, each)
