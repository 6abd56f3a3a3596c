"""What belongs to a server: its organisers and its bans."""

from bot.store.database import Queries


class ServerStore(Queries):
    async def organiser_role(self, guild_id: int) -> int | None:
        rows = await self._db.read("SELECT role_id FROM organisers WHERE guild_id = ?", guild_id)
        return int(rows[0]["role_id"]) if rows else None

    async def set_organiser_role(self, guild_id: int, role_id: int) -> None:
        await self._db.write("REPLACE INTO organisers VALUES (?, ?)", guild_id, role_id)

    async def ban(self, guild_id: int, player_id: int, name: str) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO bans VALUES (?, ?, ?)", guild_id, player_id, name
        )

    async def unban(self, guild_id: int, player_id: int) -> None:
        sql = "DELETE FROM bans WHERE guild_id = ? AND player_id = ?"
        await self._db.write(sql, guild_id, player_id)

    async def bans(self, guild_id: int) -> dict[int, str]:
        """Names by player id."""
        rows = await self._db.read("SELECT player_id, name FROM bans WHERE guild_id = ?", guild_id)
        return {row["player_id"]: row["name"] for row in rows}

    async def recent_players(self, guild_id: int) -> dict[int, str]:
        """Names by player id, the latest table first. Guests are among them."""
        rows = await self._db.read(
            """SELECT player_id, name, max(table_id) AS latest FROM seats
               WHERE name != '' AND table_id IN
                   (SELECT id FROM tables WHERE guild_id = ? ORDER BY id DESC LIMIT 200)
               GROUP BY player_id ORDER BY latest DESC""",
            guild_id,
        )
        return {row["player_id"]: row["name"] for row in rows}
