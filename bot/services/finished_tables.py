"""A cache of finished tables and their replays, so that a tap need not read a match again."""

import asyncio
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.history.replay import Replay
from bot.refusal import Refusal
from bot.services.tables import TableService
from bot.tables.table import Table

_KEPT = 32


@dataclass
class _CachedTable:
    table: Table | None = None
    replay: Replay | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class FinishedTables:
    """An LRU cache, only for tables that have a result: the moves of any other may still change."""

    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._cache: LRUCache[int, _CachedTable] = LRUCache(_KEPT)
        self._replaying = asyncio.Lock()
        """Allows one replay at a time, to leave threads free for the computer players."""

    async def table(self, table_id: int) -> Table:
        """Load a table and replay its moves in a thread, so that its match is ready to use."""
        cached = self._cache.setdefault(table_id, _CachedTable())
        async with cached.lock:
            if cached.table is None:
                if (table := await self._tables.find(table_id)) is None or table.log is None:
                    raise Refusal("no-such-match")
                async with self._replaying:
                    await asyncio.to_thread(table.log.read)
                cached.table = table
            return cached.table

    async def replay(self, table: Table) -> Replay:
        cached = self._cache.setdefault(table.id, _CachedTable())
        if cached.replay is None:
            async with self._replaying:
                cached.replay = cached.replay or await asyncio.to_thread(_indexed, table)
        return cached.replay

    def clear(self) -> None:
        """Empty the cache. Call this after erasing any data, since the tables hold names."""
        self._cache.clear()


def _indexed(table: Table) -> Replay:
    assert table.match is not None
    return Replay(table.match.header(), [move.line for move in table.moves])
