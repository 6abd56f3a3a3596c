"""Hints during a match and a review after it, both from what the player could see at the time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.actions import Choice, parse
from engine.computer import choose
from engine.computer.judging import Verdict, judge
from engine.computer.profiles.base import Unit
from engine.computer.reasons import reason
from engine.notes import Note
from engine.record import replay
from engine.view import View

__all__ = [
    "Accuracy",
    "Assessment",
    "Hint",
    "Mistake",
    "Unit",
    "Verdict",
    "assess",
    "hint",
    "reason",
    "review",
]


class Hint(NamedTuple):
    """A suggested action, and a reason to show with it."""

    action: Choice
    reason: Note


class Accuracy(NamedTuple):
    sound: int
    """How many of the decisions were not mistakes."""
    decisions: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means no mistake."""
        return 100 * self.sound // self.decisions


@dataclass(frozen=True)
class Assessment:
    """A verdict on each of a player's decisions, by its index into the match's lines, in order."""

    verdicts: dict[int, Verdict]

    @property
    def accuracy(self) -> Accuracy:
        return Accuracy(len(self.verdicts) - len(self.mistakes), len(self.verdicts))

    @property
    def mistakes(self) -> list[int]:
        """The costliest first."""
        moves = (move for move, verdict in self.verdicts.items() if verdict.is_mistake)
        return sorted(moves, key=lambda move: -self.verdicts[move].gain)

    @property
    def best_play(self) -> int | None:
        """The decision that gained most on an easier move, if any gained enough to praise."""
        moves = (move for move, verdict in self.verdicts.items() if verdict.easier)
        return max(moves, key=lambda move: self.verdicts[move].margin, default=None)

    def at_seat(self, seat: int | None) -> "Assessment":
        return self.of([move for move, each in self.verdicts.items() if each.view.seat == seat])

    def of(self, moves: Collection[int]) -> "Assessment":
        return Assessment({move: each for move, each in self.verdicts.items() if move in moves})


@dataclass(frozen=True)
class Mistake:
    """A decision that a review found costly, and what would have been better."""

    move: int
    """An index into the match's lines."""
    hand: int
    """From 1, as on the score sheet: a hand that was thrown in counts."""
    trick: int
    """From 1, and 0 for a call."""
    played: Choice
    better: Choice
    gain: float
    unit: Unit


def hint(view: View, rng: Random, playouts: int | None = None) -> Hint:
    """The expert's choice, with the plan and the figure behind it."""
    action = choose(view, "expert", rng, playouts)
    return Hint(action, reason(view, action))


def assess(header: str, lines: Sequence[str], moves: Collection[int]) -> Assessment:
    """Judge those of `moves`, which are indexes into `lines`, that had a real alternative."""
    match, verdicts = replay(header), {}
    for move, action in enumerate(map(parse, lines)):
        if move in moves and isinstance(action, Choice):
            verdicts[move] = judge(match.view(match.to_act), action)
        match = match.apply(action)
    return Assessment({move: verdict for move, verdict in verdicts.items() if verdict})


def review(
    header: str, lines: Sequence[str], own_moves: Collection[int], rng: Random, most: int = 3
) -> list[Mistake]:
    """The costliest mistakes among `own_moves`, worst first. `rng` is not used."""
    found = assess(header, lines, own_moves)
    worst = ((move, found.verdicts[move]) for move in found.mistakes[:most])
    return [
        Mistake(at, it.hand, it.trick, it.played, it.best, it.gain, it.unit) for at, it in worst
    ]
