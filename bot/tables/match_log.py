"""A table's match and its moves. This holds every hand, so no screen may import it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple, Self

from bot.tables.move import Move, Mover
from engine import Match
from engine.actions import Action, Deal


class Checkpoint(NamedTuple):
    """The match as it was before the move numbered `at`."""

    match: Match
    at: int


@dataclass(frozen=True, slots=True)
class Progress:
    match: Match
    moves: tuple[Move, ...]
    """The moves that stand, which make up the record."""
    stored: tuple[Move, ...]
    """Every move ever made, and each take-back. It is only ever added to."""
    last_hand: Checkpoint
    """Before the latest deal, or before a run of deals that were thrown in on sight."""
    last_turn: Checkpoint | None = None
    """Before a person's latest move in this hand."""
    last_choice: Checkpoint | None = None
    """Before the latest of those in which there was more than one action."""

    @classmethod
    def of(cls, match: Match, stored: Sequence[Move] = ()) -> Self:
        """Replay stored moves on a match that has had none."""
        moves: list[Move] = []
        for move in stored:
            if move.mover is Mover.TAKE_BACK:
                del moves[int(move.line.removeprefix("undo ")) :]
            else:
                moves.append(move)
        is_deal = [move.line.startswith("deal ") for move in moves]
        starts = (at for at, dealt in enumerate(is_deal) if dealt and not (at and is_deal[at - 1]))
        start = max(starts, default=0)
        match = reduce(Match.apply, (move.line for move in moves[:start]), match)
        return cls._from(Checkpoint(match, start), moves, tuple(stored))

    @classmethod
    def _from(cls, start: Checkpoint, moves: Sequence[Move], stored: tuple[Move, ...]) -> Self:
        earlier = tuple(moves[: start.at])
        progress = cls(start.match, earlier, earlier, start)
        for move in moves[start.at :]:
            progress = progress.after(move, move.action)
        return progress if len(stored) == len(moves) else replace(progress, stored=stored)

    def after(self, move: Move, action: Action) -> Self:
        here = Checkpoint(self.match, len(self.moves))
        last_hand, last_turn, last_choice = self.last_hand, self.last_turn, self.last_choice
        if isinstance(action, Deal):
            is_redeal = bool(self.moves) and self.moves[-1].mover is Mover.TABLE
            last_hand, last_turn, last_choice = last_hand if is_redeal else here, None, None
        elif move.mover is Mover.PLAYER:
            last_turn = here
            last_choice = here if len(self.match.legal_actions()) > 1 else last_choice
        moves = (*self.moves, move)
        stored = moves if self.stored is self.moves else (*self.stored, move)
        return type(self)(
            self.match.apply(action), moves, stored, last_hand, last_turn, last_choice
        )

    def has_taken_back(self, at: int) -> bool:
        if len(self.stored) == len(self.moves):
            return False
        return any(move.line == f"undo {at}" for move in self.stored[at:])

    def taken_back(self, kept: int, now: float) -> Self:
        """With only the first `kept` moves standing. The rest must be of the hand in play."""
        undo = replace(self.moves[kept], line=f"undo {kept}", mover=Mover.TAKE_BACK, at=now)
        return self._from(self.last_hand, self.moves[:kept], (*self.stored, undo))


class MatchLog:
    """A match's progress. One from the database is not replayed until it is first needed."""

    def __init__(self, contents: Progress | Callable[[], Progress]) -> None:
        self._contents = contents

    def read(self) -> Progress:
        if callable(contents := self._contents):
            contents = self._contents = contents()
        return contents

    def has_moved_since(self, moment: float) -> bool:
        """Whether a move was made after `moment`. False if the log has not been replayed yet."""
        return not callable(self._contents) and self._contents.stored[-1].at > moment
