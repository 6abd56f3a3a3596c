"""Saved setups: each player's favourites, and each server's house rules."""

import json

from bot.store.database import Queries
from bot.tables.setup import Favourite, Setup


class SetupStore(Queries):
    async def favourites(self, player_id: int, game: str | None = None) -> list[Favourite]:
        rows = await self._db.read(
            """SELECT id, name, game, setup FROM favourites
               WHERE player_id = ? AND game = coalesce(?, game) ORDER BY game, name""",
            player_id,
            game,
        )
        return [Favourite(r["id"], r["name"], r["game"], json.loads(r["setup"])) for r in rows]

    async def save_favourite(self, player_id: int, name: str, setup: Setup) -> None:
        sql = "INSERT OR REPLACE INTO favourites (player_id, name, game, setup) VALUES (?, ?, ?, ?)"
        await self._db.write(sql, player_id, name, setup.game, json.dumps(setup.values))

    async def forget_favourite(self, player_id: int, favourite_id: int) -> None:
        sql = "DELETE FROM favourites WHERE player_id = ? AND id = ?"
        await self._db.write(sql, player_id, favourite_id)

    async def house_rules(self, guild_id: int | None, game: str) -> dict[str, str]:
        sql = "SELECT setup FROM house_rules WHERE guild_id = ? AND game = ?"
        rows = await self._db.read(sql, guild_id, game)
        return dict(json.loads(rows[0]["setup"])) if rows else {}

    async def save_house_rules(self, guild_id: int, setup: Setup) -> None:
        sql = "INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?)"
        await self._db.write(sql, guild_id, setup.game, json.dumps(setup.values))
