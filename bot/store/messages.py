"""Where the messages of open tables and leagues are, so that a restart edits the same ones."""

from typing import NamedTuple

from bot.store.database import Queries
from bot.subject import Subject


class Placed(NamedTuple):
    channel_id: int
    message_id: int
    resend_key: int
    digest: str = ""
    """A hash of what it shows, if that is known."""


class MessageStore(Queries):
    async def all(self) -> list[tuple[Subject, str, Placed]]:
        rows = await self._db.read(
            "SELECT subject, slot, channel_id, message_id, edition, digest FROM messages"
        )
        return [(subject, slot, Placed(*placed)) for subject, slot, *placed in rows]

    async def set(self, subject: Subject, slot: str, placed: Placed | None) -> None:
        if placed is None:
            sql = "DELETE FROM messages WHERE subject = ? AND slot = ?"
            await self._db.write(sql, subject, slot)
        else:
            sql = "REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)"
            await self._db.write(sql, subject, slot, *placed)
