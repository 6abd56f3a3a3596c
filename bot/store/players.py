"""Our own id for each Discord account, its preferences, and where to DM it."""

import json
import sqlite3
from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.preferences import Preferences
from bot.store.database import Database, Queries

_PREFERENCES = TypeAdapter(Preferences)


def preferences(row: sqlite3.Row) -> Preferences:
    return _PREFERENCES.validate_json(row["preferences"] or "{}")


class PlayerStore(Queries):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._cache: dict[int, tuple[int, Preferences]] = {}

    async def get(self, user_id: int) -> tuple[int, Preferences]:
        """The account's player id and preferences, created if new.

        Every click needs these, so they are cached.
        """
        cache = self._cache
        if user_id not in cache:
            cache[user_id] = await self._read(user_id)
        return cache[user_id]

    def cached(self, user_id: int) -> Preferences | None:
        return self._cache[user_id][1] if user_id in self._cache else None

    def drop_cache(self) -> None:
        """Invalidate the cache after a player changes. A read under way fills only the old one."""
        self._cache = {}

    async def _read(self, user_id: int) -> tuple[int, Preferences]:
        select = "SELECT id, preferences FROM players WHERE user_id = ?"
        if not (rows := await self._db.read(select, user_id)):
            await self._db.write("INSERT OR IGNORE INTO players (user_id) VALUES (?)", user_id)
            rows = await self._db.read(select, user_id)
        return rows[0]["id"], preferences(rows[0])

    async def set_preferences(self, player_id: int, chosen: Preferences) -> None:
        stored = _PREFERENCES.dump_json(chosen, exclude_defaults=True).decode()
        await self._db.write("UPDATE players SET preferences = ? WHERE id = ?", stored, player_id)
        self.drop_cache()

    async def dm_channel(self, player_id: int) -> int | None:
        (row,) = await self._db.read("SELECT dm_channel_id FROM players WHERE id = ?", player_id)
        return row[0] and int(row[0])

    async def set_dm_channel(self, player_id: int, channel_id: int) -> None:
        sql = "UPDATE players SET dm_channel_id = ? WHERE id = ? AND user_id IS NOT NULL"
        await self._db.write(sql, channel_id, player_id)

    async def forgotten_among(self, player_ids: Iterable[int]) -> set[int]:
        rows = await self._db.read(
            """SELECT id FROM players
               WHERE user_id IS NULL AND id IN (SELECT value FROM json_each(?))""",
            json.dumps(list(player_ids)),
        )
        return {player_id for (player_id,) in rows}

    async def last_id(self) -> int:
        ((last,),) = await self._db.read("SELECT coalesce(max(id), 0) FROM players")
        return int(last)
