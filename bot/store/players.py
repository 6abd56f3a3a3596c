"""Our own id for each Discord account, and where to DM it."""

from bot.store.database import Queries


class PlayerStore(Queries):
    async def id_of(self, user_id: int) -> int:
        select = "SELECT id FROM players WHERE user_id = ?"
        if not (rows := await self._db.read(select, user_id)):
            await self._db.write("INSERT OR IGNORE INTO players (user_id) VALUES (?)", user_id)
            rows = await self._db.read(select, user_id)
        return int(rows[0]["id"])

    async def dm_channel(self, player_id: int) -> int | None:
        (row,) = await self._db.read("SELECT dm_channel_id FROM players WHERE id = ?", player_id)
        return row[0] and int(row[0])

    async def set_dm_channel(self, player_id: int, channel_id: int) -> None:
        sql = "UPDATE players SET dm_channel_id = ? WHERE id = ?"
        await self._db.write(sql, channel_id, player_id)
