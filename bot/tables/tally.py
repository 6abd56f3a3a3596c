"""How many matches each person has won, over a run of matches in one room."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from zlib import crc32

from bot.tables.seat import Seat


@dataclass(frozen=True, kw_only=True)
class Tally:
    matches: int = 0
    wins: tuple[tuple[int, int, int], ...] = ()
    """A player's id, a checksum that tells apart the people on their phone, and the wins."""

    def after_match(self, winners: Iterable[Seat]) -> Self:
        wins = Counter({(player, alias): n for player, alias, n in self.wins})
        wins.update(_key(seat) for seat in winners if seat.holder)
        return type(self)(matches=self.matches + 1, wins=tuple((*k, n) for k, n in wins.items()))

    def wins_of(self, seat: Seat) -> int:
        return sum(n for *key, n in self.wins if tuple(key) == _key(seat))


def _key(seat: Seat) -> tuple[int, int]:
    """No name is stored here, so there is none to erase."""
    return seat.player.id if seat.player else 0, crc32((seat.alias or "").encode())
