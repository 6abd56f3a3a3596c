"""Court Piece in the kernel: a round scores one, more for a kot, and the match for a sweep."""

from engine.computer.kernel.games.rounds import award_round, round_hooks, round_winner
from engine.computer.kernel.position import NOBODY, Position
from engine.games.court_piece import COURT, GU_COURT


def _settle(position: Position) -> None:
    winner = round_winner(position)
    if winner != NOBODY:
        award_round(position, winner, _prize(position, winner))


def _prize(position: Position, winner: int) -> int:
    """The points for winning the round: a Gu Court's, a Court's, a kot's, or one."""
    terms = position.terms
    if position.declarer != NOBODY:
        won = 0
        for seat in range(terms.side[position.declarer], terms.seats, terms.sides):
            won += position.won[seat]
        if not won:
            return GU_COURT
    if position.tricks[winner] == terms.tricks:
        return COURT
    opening = (1 << terms.tricks // 2 + 1) - 1
    return max(terms.kot_points, 1) if position.which_won[winner] & opening == opening else 1


HOOKS = round_hooks(_settle)
