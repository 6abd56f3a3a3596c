"""Each player's name and avatar in each server, for leagues and leaderboards."""

import json
from collections.abc import Iterable
from dataclasses import replace

from bot.store.database import Queries, Statement
from bot.store.players import preferences
from bot.tables.seat import Player


def noting(guild_id: int, player: Player) -> Statement:
    return "REPLACE INTO members VALUES (?, ?, ?, ?)", (
        guild_id,
        player.id,
        player.name,
        player.avatar,
    )


class MemberStore(Queries):
    async def note(self, guild_id: int, *players: Player) -> None:
        await self._db.write_all(noting(guild_id, player) for player in players)

    async def get(self, guild_id: int, player_ids: Iterable[int]) -> dict[int, Player]:
        wanted = list(player_ids)
        rows = await self._db.read(
            """SELECT player_id, user_id, name, avatar, preferences
               FROM members JOIN players ON id = player_id
               WHERE guild_id = ? AND player_id IN (SELECT value FROM json_each(?))""",
            guild_id,
            json.dumps(wanted),
        )
        known = {
            row["player_id"]: replace(Player(*row[:4]), preferences=preferences(row))
            for row in rows
        }
        return {each: known.get(each) or Player.forgotten(each) for each in wanted}
