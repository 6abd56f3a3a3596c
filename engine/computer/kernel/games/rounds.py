"""What Dehla Pakad and Court Piece share in the kernel: no bids, and a match of rounds."""

from collections.abc import Callable

from engine.computer.kernel.bits import EVERY_CARD, above, count, height, highest, lowest, suit_of
from engine.computer.kernel.calls import name_trump, naming
from engine.computer.kernel.counting import best_trump, is_fair_trump, trump_merit
from engine.computer.kernel.facts import Ten, relation, signed, three, two
from engine.computer.kernel.hiding import hide
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    NOBODY,
    KernelPhase,
    Position,
    copies,
    own_cards,
    tricks_left,
)
from engine.computer.kernel.scoring import total_score

PERCENT = 100.0
# Winning a round rather than losing it moves the lead by two, so one more round is worth half.
EXTRA_ROUND = PERCENT / 2


def round_winner(position: Position) -> int:
    """The side with most points, and then most tricks; NOBODY for a draw."""
    terms, winner, most = position.terms, NOBODY, -1
    for side in range(terms.sides):
        recency = position.collected_at[side] if terms.last_trick_breaks_tie else 0
        merit = 10_000 * position.points[side] + 100 * position.tricks[side] + recency
        if merit >= most:
            winner, most = side if merit > most else NOBODY, merit
    return winner


def award_round(position: Position, side: int, points: int) -> None:
    position.written[side] = points
    if total_score(position, side) >= position.terms.target:
        position.winner = side


def _call(position: Position, move: int) -> None:
    if position.phase == KernelPhase.HIDE:
        hide(position, move)
    else:
        name_trump(position, move)


def _club_call(position: Position) -> int:
    """Name the best suit, or hide its lowest card, which is missed least while it is face down."""
    suit = best_trump(position.held[position.turn])
    return lowest(own_cards(position) & suit) if position.phase == KernelPhase.HIDE else suit


def _legal_calls(position: Position) -> int:
    return naming(EVERY_CARD)


def _is_sensible(position: Position, move: int) -> bool:
    cards = own_cards(position) & suit_of(move)
    if position.phase == KernelPhase.HIDE and move != lowest(cards) and move != highest(cards):
        return False
    return cards != 0 and is_fair_trump(position.held[position.turn], suit_of(move))


def _prospect(position: Position, move: int) -> tuple[int, int]:
    return own_cards(position), suit_of(move)


def _call_facts(position: Position, move: int) -> Ten:
    held, suit = position.held[position.turn], suit_of(move)
    length, is_hidden = copies(held, suit), position.phase == KernelPhase.HIDE
    behind = trump_merit(held, best_trump(held)) - trump_merit(held, suit)
    return (
        two(copies(held, EVERY_CARD), length),
        int(5 * behind),
        two(is_hidden, height(move) * is_hidden),
        three(is_hidden, length, count(held.once & above(move))),
        two(position.terms.seats, length),
        0, 0, 0, 0, 0,
    )  # fmt: skip


def _standing(position: Position) -> Ten:
    terms, side = position.terms, position.terms.side[position.turn]
    tricks, tens = position.tricks[side], position.points[side] // 10
    their_tricks = their_tens = their_wins = 0
    for other in range(terms.sides):
        if other != side:
            their_tricks = max(their_tricks, position.tricks[other])
            their_tens = max(their_tens, position.points[other] // 10)
            their_wins |= position.which_won[other]
    tens_held, tens_live = (
        copies(position.held[position.turn], terms.tens),
        copies(position.live, terms.tens),
    )
    collecting = terms.two_in_a_row + (terms.never_a_pair != 0) + (position.cannot_collect != 0)
    on_a_run = relation(position, position.last_winner if position.pile else NOBODY)
    return (
        two(min(tricks, 8), min(their_tricks, 8)),
        two(signed(tricks - their_tricks, 6), tricks_left(position) + position.pile),
        three(terms.seats, min(tens, 7), min(their_tens, 7)),
        three(signed(tens - their_tens, 3), min(tens_live, 5), signed(tricks - their_tricks, 1)),
        two(tens_held, tens_live - tens_held),
        three(collecting, on_a_run, min(position.pile, 8)),
        three(collecting, on_a_run, tricks_left(position) * terms.two_in_a_row),
        three(terms.kot_points, position.which_won[side] != 0, their_wins != 0),
        three(terms.kot_points, tens > 0, their_tens > 0),
        two(terms.last_trick_breaks_tie, terms.trump_set_in_play),
    )


def _has_succeeded(position: Position, seat: int) -> bool:
    return position.written[position.terms.side[seat]] > 0


def _result(position: Position, side: int) -> float:
    """A side's percentage of the round: all for a win, and an equal share for a draw."""
    written = position.written
    if written[0] + written[1] + written[2] + written[3]:
        return PERCENT * (written[side] > 0)
    return PERCENT / position.terms.sides


def _bonus(position: Position, side: int) -> float:
    """A kot's worth, and a little for tens and tricks, to keep play natural in a decided round."""
    return position.tricks[side] + 0.3 * position.points[side] + _kot_worth(position, side)


def _kot_worth(position: Position, side: int) -> float:
    """What the rounds that a kot adds are worth to a side, counting only those of any use."""
    terms, value = position.terms, 0.0
    for each in range(terms.sides):
        rounds = min(position.written[each], terms.kot_points, terms.target - terms.scores[each])
        if rounds > 1:
            value += EXTRA_ROUND * (rounds - 1) * (1.0 if each == side else -1 / (terms.sides - 1))
    return value


def round_hooks(settle: Callable[[Position], None]) -> GameHooks:
    """The hooks of a game of rounds that is scored by `settle`."""
    return GameHooks(
        call=_call,
        club_call=_club_call,
        settle=settle,
        result=_result,
        has_succeeded=_has_succeeded,
        legal_calls=_legal_calls,
        is_sensible=_is_sensible,
        prospect=_prospect,
        call_facts=_call_facts,
        standing=_standing,
        bonus=_bonus,
    )
