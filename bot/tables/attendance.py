"""Who began a match and who left it, which decides whose ratings it changes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Attendance:
    starters: tuple[int | None, ...] = ()
    """The player in each seat at the first deal."""
    is_rated: bool = False
    departures: frozenset[tuple[int, int]] = frozenset()
    """Each player who has left or been replaced, with how many moves had been made by then."""
    rating_changes: tuple[tuple[int, int, int], ...] = ()
    """Once they are known: each player whose rating the match changed, and it before and after."""

    def after_leaving(self, player_id: int, move_number: int) -> Self:
        return replace(self, departures=self.departures | {(player_id, move_number)})

    def with_rating_changes(self, changes: Iterable[tuple[int, int, int]]) -> Self:
        return replace(self, rating_changes=tuple(changes))
