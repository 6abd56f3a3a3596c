"""Erasing a person, or a server."""

import json
import re
from collections.abc import Collection

from bot.store.database import Queries

_BY_SERVER = (
    "tables",
    "leagues",
    "members",
    "bans",
    "house_rules",
    "servers",
    "channels",
    "orders",
)
_BY_PLAYER = ("members", "bans", "favourites")


def blanked(text: str, names: Collection[str]) -> str:
    """Free text, such as a reason or a team's name, without these names."""
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "…", text, flags=re.IGNORECASE)
    return text


class PrivacyStore(Queries):
    async def names_of(self, player_id: int) -> list[str]:
        """Every name that we have for them, and their Discord id."""
        rows = await self._db.read(
            """SELECT name FROM seats WHERE player_id = ?1
               UNION SELECT name FROM members WHERE player_id = ?1
               UNION SELECT CAST(user_id AS TEXT) FROM players WHERE id = ?1""",
            player_id,
        )
        return [name for (name,) in rows if name]

    async def forget(self, player_id: int, names: Collection[str]) -> None:
        reasons = await self._db.read(
            """SELECT table_id, reason FROM voidings WHERE player_id = ?1 OR table_id IN
               (SELECT table_id FROM results JOIN parties USING (number) WHERE player_id = ?1)""",
            player_id,
        )
        own = [
            """DELETE FROM messages
               WHERE channel_id = (SELECT dm_channel_id FROM players WHERE id = ?)""",
            """UPDATE players SET user_id = NULL, dm_channel_id = NULL, preferences = NULL
               WHERE id = ?""",
            "UPDATE seats SET name = '', avatar = NULL, alias = NULL WHERE player_id = ?",
            *(f"DELETE FROM {name} WHERE player_id = ?" for name in _BY_PLAYER),
        ]
        rewording = "UPDATE voidings SET reason = ? WHERE table_id = ?"
        await self._db.write_all(
            [
                *((sql, [player_id]) for sql in own),
                *((rewording, [blanked(reason, names), table_id]) for table_id, reason in reasons),
            ]
        )
        await self._leave_no_trace()

    async def note_departures(self, present: Collection[int], now: float) -> dict[int, float]:
        """When we were first found to be gone from each server that we hold data of."""
        known = " UNION ".join(f"SELECT guild_id FROM {name}" for name in _BY_SERVER)
        await self._db.write_all(
            [
                (
                    f"""INSERT OR IGNORE INTO departed
                        SELECT guild_id, ? FROM ({known}) WHERE guild_id""",
                    [now],
                ),
                (
                    "DELETE FROM departed WHERE guild_id IN (SELECT value FROM json_each(?))",
                    [json.dumps(list(present))],
                ),
            ]
        )
        return {row["guild_id"]: row["at"] for row in await self._db.read("SELECT * FROM departed")}

    async def purge(self, guild_id: int) -> None:
        statements = [
            """DELETE FROM messages
               WHERE subject IN (SELECT 'League ' || id FROM leagues WHERE guild_id = ?)""",
            # A game on one phone may be going on still. It is its player's, not the server's.
            "UPDATE tables SET guild_id = NULL WHERE guild_id = ? AND stage != 'closed'",
            *(f"DELETE FROM {name} WHERE guild_id = ?" for name in (*_BY_SERVER, "departed")),
        ]
        await self._db.write_all((sql, [guild_id]) for sql in statements)
        await self._leave_no_trace()

    async def _leave_no_trace(self) -> None:
        await self._db.write("PRAGMA wal_checkpoint(TRUNCATE)")
