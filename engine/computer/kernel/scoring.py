"""Scoring that games share, and what a finished hand is worth to the expert."""

from engine.computer.kernel.hooks import bonus, result
from engine.computer.kernel.position import NOBODY, Position


def total_score(position: Position, scorer: int) -> int:
    """A side's match score with this hand added; a seat's, where scores are personal."""
    return position.terms.scores[scorer] + position.written[scorer]


def sole_leader(position: Position) -> int:
    """The side with the highest total, or NOBODY if it is shared."""
    leader, is_alone = 0, True
    for side in range(1, position.terms.sides):
        lead = total_score(position, side) - total_score(position, leader)
        if lead >= 0:
            leader, is_alone = side, lead > 0
    return leader if is_alone else NOBODY


def points_lead(position: Position, side: int) -> float:
    """A side's points for the hand, less its opponents' average."""
    written = position.written
    theirs = written[0] + written[1] + written[2] + written[3] - written[side]
    return written[side] - theirs / (position.terms.sides - 1)


def worth(position: Position, side: int) -> float:
    """What the expert maximises: the hand's result, the match if it ends, and the game's bonus."""
    terms, value = position.terms, result(position, side)
    if position.winner != NOBODY:
        stake = terms.match_stake
        value += stake if position.winner == side else -stake / (terms.sides - 1)
    return value + bonus(position, side)
