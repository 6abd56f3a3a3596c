"""Dehla Pakad in the kernel: every round won scores one."""

from engine.computer.kernel.games.rounds import award_round, round_hooks, round_winner
from engine.computer.kernel.position import (
    NOBODY,
    Position,
)


def _settle(position: Position) -> None:
    winner = round_winner(position)
    if winner != NOBODY:
        award_round(position, winner, 1)


HOOKS = round_hooks(_settle)
