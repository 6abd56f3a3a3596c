"""Who began a match and who left it, which decides whose ratings it changes."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Attendance:
    starters: tuple[int | None, ...] = ()
    """The player in each seat at the first deal."""
    is_rated: bool = False
    departures: frozenset[tuple[int, int]] = frozenset()
    """Each player who has left or been replaced, with how many moves had been made by then."""

    def after_leaving(self, player_id: int, move_number: int) -> Self:
        return replace(self, departures=self.departures | {(player_id, move_number)})
