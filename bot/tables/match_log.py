"""A table's match and its moves. This holds every hand, so no screen may import it."""

from collections.abc import Callable

from bot.tables.move import Move
from engine import Match

Replayed = tuple[Match, tuple[Move, ...]]


class MatchLog:
    """A match and its moves. One from the database is not replayed until it is first needed."""

    def __init__(self, contents: Replayed | Callable[[], Replayed]) -> None:
        self._contents = contents

    def read(self) -> Replayed:
        if callable(contents := self._contents):
            contents = self._contents = contents()
        return contents

    def has_moved_since(self, moment: float) -> bool:
        """Whether a move was made after `moment`. False if the log has not been replayed yet."""
        return not callable(self._contents) and self._contents[1][-1].at > moment
