"""The record of what one player's calls and cards say about their hidden hand."""

from dataclasses import dataclass

from engine.computer.kernel.melds import DEBERC
from engine.computer.kernel.position import numbers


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
