"""Guessing the hidden cards.

A Metropolis walk exchanges two cards at a time, and so dwells on each deal as long as the table's
calls make it likely. It may cross deals that contradict what is known, since that can be the only
way between two that do not, but it never reports one.
"""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass, field
from math import exp

from engine.computer.kernel.bidding import klabor_count, promise_with_upcard
from engine.computer.kernel.bits import SUITS, count
from engine.computer.kernel.counting import best_trump, likely_tricks, promise, trump_merit
from engine.computer.kernel.melds import DEBERC, SEVENS, TIERCE, demoted, run_merit, run_tops
from engine.computer.kernel.position import (
    MOST_SEATS,
    CardCounts,
    Family,
    KernelPhase,
    Position,
    add,
    copies,
    dealt_to,
    numbers,
    remove,
)

STOCK = MOST_SEATS

# Costs are negative logarithms of likelihood. People make odd calls, so none costs more than this.
MOST_SURPRISE = 4.0
DOUBT = 1.5
FAULT = 3.0
# While it is lost among contradictions the walk grows stricter, and after so many steps relents.
PATIENCE = 2_000
GIVE_UP = 500_000

_MODULUS, _MULTIPLIER = 2**31 - 1, 48_271


@dataclass(slots=True)
class Clues:
    """What is known of one holder's cards, and what its calls and play suggest."""

    barred: int = 0
    has_announced: bool = False
    fewest_runs: list[int] = numbers(DEBERC + 1)
    """How many runs it was dealt of at least each length."""
    most_runs: list[int] = numbers(DEBERC + 1)
    beaten_by: int = 0
    """The merit of a run that none of its own surpasses, if runs have been compared."""
    doubted: int = 0
    named: int = 0
    """The suit that it made trump."""
    named_spread: float = 0.0
    bid_on: int = 0
    """The suits with one of which its hand is likely worth `floor`."""
    floor: float = 0.0
    declined: int = 0
    """The suits with none of which its hand is likely worth `ceiling`."""
    ceiling: float = 0.0
    spread: float = 0.0


@dataclass(slots=True)
class Walk:
    clues: list[Clues] = field(default_factory=lambda: [Clues() for _ in range(STOCK + 1)])
    pack: int = 0
    seed: int = 1
    whole: CardCounts = field(default_factory=CardCounts)
    """Room to put a seat's hand together as it was dealt."""
    run_faults: list[int] = numbers(STOCK + 1)
    surprise: list[float] = field(default_factory=lambda: [0.0] * (STOCK + 1))


def lay_out(position: Position, holders: Sequence[int], cards: Sequence[int]) -> None:
    for at in range(len(cards)):
        if holders[at] == STOCK:
            position.stock[position.stock_size] = cards[at]
            position.stock_size += 1
        else:
            add(position.held[holders[at]], cards[at])


def sample(
    position: Position,
    walk: Walk,
    holders: Sequence[int],
    cards: MutableSequence[int],
    deals: Sequence[MutableSequence[int]],
) -> int:
    """Fill `deals` with orders of `cards`, one card to each of `holders`. Says how many it did."""
    lay_out(position, holders, cards)
    faults = 0
    for at in range(len(cards)):
        faults += _barred(walk, holders[at], cards[at])
    for seat in range(position.terms.seats):
        walk.run_faults[seat], walk.surprise[seat] = _judge(position, walk, seat)
        faults += walk.run_faults[seat]
    stride = (len(cards) + 2) // 3
    for deal in range(len(deals)):
        steps, lost = stride if deal else 20 * stride, 0
        while steps:
            strictness = FAULT * (1 + 4 * (lost % PATIENCE) / PATIENCE)
            faults += _step(position, walk, holders, cards, strictness)
            steps, lost = (steps, lost + 1) if faults else (steps - 1, 0)
            if lost == GIVE_UP:
                return deal
        for at in range(len(cards)):
            deals[deal][at] = cards[at]
    return len(deals)


def _random(walk: Walk) -> float:
    walk.seed = walk.seed * _MULTIPLIER % _MODULUS
    return walk.seed / _MODULUS


def _barred(walk: Walk, holder: int, card: int) -> int:
    """There are far more ways to misplace a card than to break a run, so it counts double."""
    return 2 if card & walk.clues[holder].barred else 0


def _step(
    position: Position,
    walk: Walk,
    holders: Sequence[int],
    cards: MutableSequence[int],
    strictness: float,
) -> int:
    """Offer one exchange, and give the change in the number of faults."""
    here, there = int(_random(walk) * len(cards)), int(_random(walk) * len(cards))
    one, other, given, taken = holders[here], holders[there], cards[here], cards[there]
    faults = _barred(walk, one, taken) + _barred(walk, other, given)
    faults -= _barred(walk, one, given) + _barred(walk, other, taken)
    if one != other:
        _exchange(position, one, given, taken)
        _exchange(position, other, taken, given)
        ones, others = _judge(position, walk, one), _judge(position, walk, other)
        faults += ones[0] + others[0] - walk.run_faults[one] - walk.run_faults[other]
        cost = strictness * faults + ones[1] + others[1] - walk.surprise[one] - walk.surprise[other]
        if cost > 0 and _random(walk) > exp(-cost):
            _exchange(position, one, taken, given)
            _exchange(position, other, given, taken)
            return 0
        walk.run_faults[one], walk.surprise[one] = ones
        walk.run_faults[other], walk.surprise[other] = others
    cards[here], cards[there] = taken, given
    return faults


def _exchange(position: Position, holder: int, given: int, taken: int) -> None:
    if holder != STOCK:
        remove(position.held[holder], given)
        add(position.held[holder], taken)


def _judge(position: Position, walk: Walk, holder: int) -> tuple[int, float]:
    """How far a holder's cards contradict what it declared, and how unlikely they are."""
    if holder == STOCK or holder == position.turn:
        return 0, 0.0
    clues, hand, dealt = walk.clues[holder], position.held[holder], dealt_to(position, holder)
    surprise = DOUBT * copies(hand, clues.doubted)
    if clues.named:
        whole = walk.whole
        whole.once, whole.twice, whole.thrice = dealt, hand.twice, hand.thrice
        gap = trump_merit(whole, best_trump(whole)) - trump_merit(whole, clues.named)
        surprise += _surprise(gap, clues.named_spread)
    if clues.bid_on:
        value = _appraise(position, walk, holder, clues.bid_on)
        surprise += _surprise(clues.floor - value, clues.spread)
    if clues.declined:
        value = _appraise(position, walk, holder, clues.declined)
        surprise += _surprise(value - clues.ceiling, clues.spread)
    is_deberc = position.terms.family == Family.DEBERC
    return _run_faults(position, clues, holder) if is_deberc else 0, surprise


def _surprise(excess: float, spread: float) -> float:
    deviations = max(excess, 0.0) / spread
    return min(deviations * deviations / 2, MOST_SURPRISE)


def _appraise(position: Position, walk: Walk, seat: int, suits: int) -> float:
    """What a club player would have made of a seat's cards, with the best of `suits` as trump."""
    dealt, best = dealt_to(position, seat), 0.0
    if position.terms.family == Family.KLABOR:
        return klabor_count(position, dealt, walk.pack & ~dealt)
    if position.terms.family != Family.DEBERC:
        walk.whole.once = dealt
        return likely_tricks(dealt, suits if suits == position.trump else best_trump(walk.whole))
    for suit in SUITS:
        if suit & suits and position.phase == KernelPhase.BID:
            best = max(best, promise_with_upcard(position, seat, dealt, suit))
        elif suit & suits:
            best = max(best, promise(demoted(dealt), suit))
    return best


def _run_faults(position: Position, clues: Clues, seat: int) -> int:
    dealt = dealt_to(position, seat)
    if position.phase == KernelPhase.BID:
        return int(count(dealt & SEVENS) == 4)  # That would have been dealt again.
    if not clues.has_announced:
        return 0
    faults = 0
    for length in range(TIERCE, DEBERC + 1):
        runs = count(run_tops(dealt, length))
        faults += max(0, clues.fewest_runs[length] - runs, runs - clues.most_runs[length])
    if clues.beaten_by and run_merit(position, seat, dealt) > clues.beaten_by:
        faults += 1
    return faults
