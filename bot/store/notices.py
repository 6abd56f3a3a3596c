"""The problems that each server has been told of."""

from bot.store.database import Queries


class NoticeStore(Queries):
    async def told(self, guild_id: int) -> dict[str, float]:
        """When the server was told of each problem, by the problem's key."""
        rows = await self._db.read("SELECT problem, at FROM notices WHERE guild_id = ?", guild_id)
        return {row["problem"]: row["at"] for row in rows}

    async def add(self, guild_id: int, problem: str, now: float) -> None:
        await self._db.write("REPLACE INTO notices VALUES (?, ?, ?)", guild_id, problem, now)

    async def forget(self, guild_id: int, problem: str) -> None:
        sql = "DELETE FROM notices WHERE guild_id = ? AND problem = ?"
        await self._db.write(sql, guild_id, problem)
