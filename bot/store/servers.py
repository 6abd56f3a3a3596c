"""What belongs to a server: its setup and its bans."""

from pydantic import TypeAdapter

from bot.preferences import ServerSetup
from bot.store.database import Queries

_SETUP = TypeAdapter(ServerSetup)


class ServerStore(Queries):
    async def setups(self) -> dict[int, ServerSetup]:
        rows = await self._db.read("SELECT guild_id, setup FROM servers")
        return {guild_id: _SETUP.validate_json(setup) for guild_id, setup in rows}

    async def set_up(self, guild_id: int, setup: ServerSetup) -> None:
        stored = _SETUP.dump_json(setup).decode()
        await self._db.write("REPLACE INTO servers VALUES (?, ?)", guild_id, stored)

    async def ban(self, guild_id: int, player_id: int, name: str) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO bans VALUES (?, ?, ?)", guild_id, player_id, name
        )

    async def unban(self, guild_id: int, player_id: int) -> None:
        sql = "DELETE FROM bans WHERE guild_id = ? AND player_id = ?"
        await self._db.write(sql, guild_id, player_id)

    async def bans(self) -> dict[int, dict[int, str]]:
        """The names of banned players, by server and player id."""
        bans: dict[int, dict[int, str]] = {}
        for guild_id, player_id, name in await self._db.read("SELECT * FROM bans"):
            bans.setdefault(guild_id, {})[player_id] = name
        return bans

    async def recent_players(self, guild_id: int) -> dict[int, str]:
        """The names of those at the server's last 200 tables, by player id.

        The most recent come first, and guests are included.
        """
        rows = await self._db.read(
            """SELECT player_id, name, max(table_id) AS latest FROM seats
               WHERE name != '' AND table_id IN
                   (SELECT id FROM tables WHERE guild_id = ? ORDER BY id DESC LIMIT 200)
               GROUP BY player_id ORDER BY latest DESC""",
            guild_id,
        )
        return {row["player_id"]: row["name"] for row in rows}
