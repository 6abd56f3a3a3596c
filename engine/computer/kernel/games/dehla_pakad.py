"""Dehla Pakad in the kernel: a round scores one, or more for a kot."""

from engine.computer.kernel.games.rounds import award_round, round_hooks, round_winner
from engine.computer.kernel.position import NOBODY, Position


def _settle(position: Position) -> None:
    winner = round_winner(position)
    if winner != NOBODY:
        award_round(position, winner, _prize(position, winner))


def _prize(position: Position, winner: int) -> int:
    """The points for winning the round: a kot's, if it is played and no other side has a ten."""
    points = position.points
    has_every_ten = points[winner] == points[0] + points[1] + points[2] + points[3]
    return max(position.terms.kot_points, 1) if has_every_ten else 1


HOOKS = round_hooks(_settle)
