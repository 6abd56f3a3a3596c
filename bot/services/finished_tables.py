"""A cache of finished tables and their replays, so that a tap need not read a match again."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field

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
    """Ask only for a table that has a result: the moves of any other may still change."""

    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._entries: OrderedDict[int, _CachedTable] = OrderedDict()
        self._indexing = asyncio.Lock()
        """One at a time, so that the threads that computer players think in stay free."""

    async def table(self, table_id: int) -> Table:
        """Its match and moves may not have been replayed yet, so first use them in a thread."""
        entry = self._entry(table_id)
        async with entry.lock:
            entry.table = entry.table or await self._tables.find(table_id)
        if entry.table is None:
            raise Refusal("no-such-match")
        return entry.table

    async def replay(self, table: Table) -> Replay:
        entry = self._entry(table.id)
        if entry.replay is None:
            async with self._indexing:
                entry.replay = entry.replay or await asyncio.to_thread(_indexed, table)
        return entry.replay

    def clear(self) -> None:
        """Call this after erasing anything, since the tables hold names."""
        self._entries.clear()

    def _entry(self, table_id: int) -> _CachedTable:
        entry = self._entries.setdefault(table_id, _CachedTable())
        self._entries.move_to_end(table_id)
        while len(self._entries) > _KEPT:
            self._entries.popitem(last=False)
        return entry


def _indexed(table: Table) -> Replay:
    assert table.match is not None
    return Replay(table.match.header(), [move.line for move in table.moves])
