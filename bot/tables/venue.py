"""Where a table is on Discord, and how people find it."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Venue:
    guild_id: int | None = None
    channel_id: int | None = None
    """Where the table began."""
    parent_id: int | None = None
    """If it began in a thread, that thread's channel. Discord stops listing an archived thread."""
    in_private_thread: bool = False
    room_id: int | None = None
    """The channel that the bot made for it."""
    code: str | None = None
    """What friends type after /join."""
    is_private: bool = False
    is_rematch: bool = False
    """Whether it took over the room and code of the table before it. Its lobby is in that room."""
    previous_id: int | None = None
    """That table."""

    def in_thread(self, parent_id: int, is_private: bool) -> Self:
        return replace(self, parent_id=parent_id, in_private_thread=is_private)

    def with_room(self, room_id: int | None) -> Self:
        return replace(self, room_id=room_id)

    def with_code(self, code: str | None) -> Self:
        return replace(self, code=code)

    def following(self, table_id: int) -> Self:
        return replace(self, is_rematch=True, previous_id=table_id)
