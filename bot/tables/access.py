"""Who may not take a seat at a table, and who is asking for one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.tables.seat import Player


@dataclass(frozen=True)
class Request:
    """Someone's request for a seat."""

    player: Player
    seat: int
    is_substitute: bool = True
    """Whether it is for an absent player's seat now, and not a computer's at the next deal."""


@dataclass(frozen=True, kw_only=True)
class SeatAccess:
    is_locked: bool = False
    kicked: frozenset[int] = frozenset()
    seen: frozenset[tuple[int, int]] = frozenset()
    """Each player who has given up a seat during this hand, with the seat."""
    seen_by_forgotten: frozenset[tuple[int, int]] = frozenset()
    """As `seen`, for people since erased by /forget-me, with the newest player id at that time.

    They come back with a later id, so anyone who has one is taken to have seen that seat.
    """
    declined: frozenset[int] = frozenset()
    """Those whose requests have been turned down during this hand."""
    request: Request | None = None

    def seats_seen_by(self, player_id: int) -> set[int]:
        """The seats whose cards this person has seen in this hand."""
        maybe = {seat for newest, seat in self.seen_by_forgotten if player_id > newest}
        return maybe | {seat for who, seat in self.seen if who == player_id}

    def forgetting(self, player_id: int, newest_id: int) -> Self:
        seen = {(newest_id, seat) for seat in self.seats_seen_by(player_id)}
        return replace(self, seen_by_forgotten=self.seen_by_forgotten | seen)

    def locked(self, is_locked: bool) -> Self:
        return replace(self, is_locked=is_locked)

    def kicking(self, player_id: int) -> Self:
        return replace(self, kicked=self.kicked | {player_id})

    def having_seen(self, player_id: int, seats: Iterable[int]) -> Self:
        return replace(self, seen=self.seen | {(player_id, seat) for seat in seats})

    def with_request(self, request: Request | None) -> Self:
        return replace(self, request=request)

    def declining(self, player_id: int) -> Self:
        return replace(self, request=None, declined=self.declined | {player_id})

    def for_next_hand(self) -> Self:
        return type(self)(is_locked=self.is_locked, kicked=self.kicked, request=self.request)
