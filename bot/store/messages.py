"""Where each open table's messages are, so that a restart goes on editing the same ones."""

from typing import NamedTuple

from bot.store.database import Queries


class Placed(NamedTuple):
    channel_id: int
    message_id: int
    edition: int


class MessageStore(Queries):
    async def all(self) -> list[tuple[int, str, Placed]]:
        rows = await self._db.read(
            "SELECT table_id, slot, channel_id, message_id, edition FROM messages"
        )
        return [(table_id, slot, Placed(*placed)) for table_id, slot, *placed in rows]

    async def set(self, table_id: int, slot: str, placed: Placed | None) -> None:
        if placed is None:
            sql = "DELETE FROM messages WHERE table_id = ? AND slot = ?"
            await self._db.write(sql, table_id, slot)
        else:
            sql = """INSERT OR REPLACE INTO messages
                     SELECT id, ?, ?, ?, ? FROM tables WHERE id = ? AND stage != 'closed'"""
            await self._db.write(sql, slot, *placed, table_id)
