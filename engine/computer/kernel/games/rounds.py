"""What Dehla Pakad and Court Piece share in the kernel: no bids, and a match of rounds."""

from collections.abc import Callable

from engine.computer.kernel.calls import name_trump
from engine.computer.kernel.counting import best_trump
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    NOBODY,
    CardCounts,
    Position,
)
from engine.computer.kernel.scoring import total_score

PERCENT = 100.0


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


def _club_call(position: Position) -> int:
    return best_trump(position.held[position.turn])


def _appraise(position: Position, seat: int, dealt: CardCounts, suits: int) -> float:
    return 0.0  # Nobody bids, so no hand has a bidding count.


def _result(position: Position, side: int) -> float:
    """A side's percentage of the round: all for a win, and an equal share for a draw."""
    written = position.written
    if written[0] + written[1] + written[2] + written[3]:
        return PERCENT * (written[side] > 0)
    return PERCENT / position.terms.sides


def _bonus(position: Position, side: int) -> float:
    """A little for tens and tricks, which keeps the play natural once the round is decided."""
    return position.tricks[side] + 0.3 * position.points[side]


def round_hooks(settle: Callable[[Position], None]) -> GameHooks:
    """The hooks of a game of rounds that is scored by `settle`."""
    return GameHooks(
        call=name_trump,
        club_call=_club_call,
        settle=settle,
        result=_result,
        appraise=_appraise,
        bonus=_bonus,
    )
