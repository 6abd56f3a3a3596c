"""The members who have asked to be called when a table needs players."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Queries


class Subscriber(NamedTuple):
    player_id: int
    user_id: int
    called_at: float
    """When they were last called, to any game in this server."""


class CallListStore(Queries):
    async def games_of(self, guild_id: int, player_id: int) -> set[str]:
        sql = "SELECT game FROM call_list WHERE guild_id = ? AND player_id = ?"
        return {game for (game,) in await self._db.read(sql, guild_id, player_id)}

    async def set_games(self, guild_id: int, player_id: int, games: Collection[str]) -> None:
        given = guild_id, player_id, json.dumps(list(games))
        removing = """DELETE FROM call_list WHERE guild_id = ?1 AND player_id = ?2
                      AND game NOT IN (SELECT value FROM json_each(?3))"""
        adding = """INSERT OR IGNORE INTO call_list (guild_id, player_id, game)
                    SELECT ?1, ?2, value FROM json_each(?3)"""
        await self._db.write_all([(removing, given), (adding, given)])

    async def subscribers(self, guild_id: int, game: str) -> list[Subscriber]:
        """Those who were called longest ago come first."""
        rows = await self._db.read_long(
            """SELECT player_id, user_id, called_at FROM call_list JOIN players ON id = player_id
               WHERE guild_id = ? AND game = ? ORDER BY called_at""",
            guild_id,
            game,
        )
        return [Subscriber(*row) for row in rows]

    async def note_called(self, guild_id: int, player_ids: Collection[int], now: float) -> None:
        await self._db.write(
            """UPDATE call_list SET called_at = ?
               WHERE guild_id = ? AND player_id IN (SELECT value FROM json_each(?))""",
            *(now, guild_id, json.dumps(list(player_ids))),
        )
