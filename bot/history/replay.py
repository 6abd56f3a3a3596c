"""A finished match, a trick at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

import engine
from engine import Match
from engine.tricks import Played


@dataclass(frozen=True)
class Step:
    hand: int
    """From 1."""
    last_move: int
    before: Match
    """With everyone still holding the cards of this trick."""
    after: Match

    @property
    def plays(self) -> tuple[Played, ...]:
        earlier, view = self.before.view(None).tricks, self.after.view(None)
        return view.tricks[-1].plays if len(view.tricks) > len(earlier) else view.trick


def steps(header: str, lines: Iterable[str]) -> list[Step]:
    """A step for each trick, and one for a hand that ended before or during a trick."""
    match, found = engine.replay(header), []
    before = None
    for move, line in enumerate(lines):
        previous, match = match, match.apply(line)
        if previous.to_act is not None and not previous.view(None).trick:
            before = previous
        trick_ended = line.startswith("play") and not match.view(None).trick
        if before and (trick_ended or match.to_act is None):
            found.append(Step(len(before.sheet) + 1, move, before, match))
            before = None
    return found
