"""Erasing a person who has asked to be forgotten."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from bot.store.database import Queries

T = TypeVar("T")

_BY_PLAYER = ("members", "bans", "favourites")
_ROWS_AT_ONCE = 100


def blanked(text: str, names: Collection[str]) -> str:
    """Free text, such as a reason or a team's name, without these names."""
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "…", text, flags=re.IGNORECASE)
    return text


class PrivacyStore(Queries):
    async def names_of(self, player_id: int) -> list[str]:
        """Every name that we have for them, and their Discord id."""
        rows = await self._db.read_long(
            """SELECT name FROM seats WHERE player_id = ?1
               UNION SELECT name FROM members WHERE player_id = ?1
               UNION SELECT CAST(user_id AS TEXT) FROM players WHERE id = ?1""",
            player_id,
        )
        return [name for (name,) in rows if name]

    async def forget(self, player_id: int, names: Collection[str]) -> None:
        """In small transactions. The account goes last, so they can ask again if this fails."""
        await self._blank_reasons(player_id, names)
        blanking = """UPDATE seats SET name = '', avatar = NULL, alias = NULL
                      WHERE player_id = ?1 AND {}"""
        seats = await self._db.read_long(
            "SELECT table_id FROM seats WHERE player_id = ? ORDER BY table_id", player_id
        )
        for batch in _batches(seats):
            between = blanking.format("table_id BETWEEN ?2 AND ?3")
            await self._db.write(between, player_id, batch[0]["table_id"], batch[-1]["table_id"])
        last = [
            blanking.format("name != ''"),  # Any seat that they have taken meanwhile.
            """DELETE FROM messages
               WHERE channel_id = (SELECT dm_channel_id FROM players WHERE id = ?)""",
            """UPDATE players SET user_id = NULL, dm_channel_id = NULL, preferences = NULL
               WHERE id = ?""",
            *(f"DELETE FROM {name} WHERE player_id = ?" for name in _BY_PLAYER),
        ]
        await self._db.write_all((sql, [player_id]) for sql in last)

    async def _blank_reasons(self, player_id: int, names: Collection[str]) -> None:
        reasons = await self._db.read_long(
            """SELECT table_id, reason FROM voidings WHERE player_id = ?1 OR table_id IN
               (SELECT table_id FROM results JOIN parties USING (number) WHERE player_id = ?1)""",
            player_id,
        )
        rewording = "UPDATE voidings SET reason = ? WHERE table_id = ?"
        for batch in _batches(reasons):
            await self._db.write_all(
                (rewording, [blanked(reason, names), table_id]) for table_id, reason in batch
            )


def _batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[at : at + _ROWS_AT_ONCE] for at in range(0, len(rows), _ROWS_AT_ONCE))
