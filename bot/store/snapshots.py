"""Stored snapshots of each server's ratings. Triggers drop one when a past result changes."""

from typing import NamedTuple

from bot.store.database import Queries


class Snapshot(NamedTuple):
    id: int
    up_to: int
    """The number of the last result that it includes."""
    ledger: bytes | None
    """None until it is first saved."""


class SnapshotStore(Queries):
    async def open(self, guild_id: int, game: str, version: str) -> Snapshot | None:
        """The stored snapshot of this version, or else a new and empty one.

        Call this before reading the log, so that any later correction makes `save` do nothing.
        """
        key = guild_id, game, version
        select = """SELECT id, up_to, CAST(ledger AS BLOB) FROM rating_snapshots
                    WHERE guild_id = ? AND game = ? AND version = ?"""
        if not (rows := await self._db.read_long(select, *key)):
            replacing = [
                "DELETE FROM rating_snapshots WHERE guild_id = ? AND game = ? AND version != ?",
                "INSERT OR IGNORE INTO rating_snapshots (guild_id, game, version) VALUES (?, ?, ?)",
            ]
            await self._db.write_all((sql, key) for sql in replacing)
            rows = await self._db.read_long(select, *key)
        return Snapshot(*rows[0]) if rows else None

    async def save(self, snapshot: Snapshot) -> None:
        await self._db.write(
            "UPDATE rating_snapshots SET up_to = ?, ledger = ? WHERE id = ?",
            *(snapshot.up_to, snapshot.ledger, snapshot.id),
        )
