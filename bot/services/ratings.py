"""Ledgers of ratings, caught up with the log of results whenever one is asked for."""

import asyncio
import gc
import logging
import sqlite3
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.history import snapshot
from bot.history.results import MatchResult
from bot.store import Store
from bot.store.snapshots import Snapshot
from engine.league.ratings import Ledger

log = logging.getLogger(__name__)

_KEPT = 64
RESULTS_BETWEEN_SNAPSHOTS = 100


class Scope(NamedTuple):
    """The part of a server's log that has ratings of its own, such as a ladder's season."""

    key: Hashable
    """Equal for two scopes only if they count the same results."""
    since: float
    counts: Callable[[MatchResult], bool]


@dataclass
class _Reading:
    """A ledger, and how far through the log it is."""

    ledger: Ledger = field(default_factory=Ledger)
    up_to: int = 0
    snapshot_id: int | None = None
    unsaved: int = 0
    """How many of its results are not in the snapshot."""
    is_stale: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Ratings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._readings: OrderedDict[tuple[int, str, Hashable], _Reading] = OrderedDict()

    async def ledger(self, guild_id: int, game: str, scope: Scope | None = None) -> Ledger:
        """The server's ratings, or those of one scope. Only the server's have a snapshot."""
        while True:
            reading = self._reading((guild_id, game, scope and scope.key))
            async with reading.lock:
                if scope is None and reading.snapshot_id is None and not reading.is_stale:
                    await self._restore(reading, guild_id, game)
                await self._catch_up(reading, guild_id, game, scope)
                if reading.unsaved >= RESULTS_BETWEEN_SNAPSHOTS:
                    await self._save(reading)
            if not reading.is_stale:
                return reading.ledger

    async def refresh_snapshot(self, guild_id: int, game: str) -> None:
        """Bring the snapshot up to date, if it has fallen well behind the log."""
        snapshots, most = self._store.snapshots, RESULTS_BETWEEN_SNAPSHOTS
        if await snapshots.is_behind(guild_id, game, snapshot.VERSION, by=most):
            await self.ledger(guild_id, game)

    def amended(self, guild_id: int) -> None:
        """A past result has changed, so this server's ratings must be derived afresh."""
        for key in [key for key in self._readings if key[0] == guild_id]:
            self._readings.pop(key).is_stale = True

    def _reading(self, key: tuple[int, str, Hashable]) -> _Reading:
        reading = self._readings.setdefault(key, _Reading())
        self._readings.move_to_end(key)
        while len(self._readings) > _KEPT:
            self._readings.popitem(last=False)
        return reading

    async def _catch_up(
        self, reading: _Reading, guild_id: int, game: str, scope: Scope | None
    ) -> None:
        """Pages are small, so the event loop is never held for long."""
        results, since = self._store.results, scope.since if scope else 0
        while not reading.is_stale and (
            page := await results.rated_after(guild_id, game, reading.up_to, since=since)
        ):
            for finished in page:
                if scope is None or scope.counts(finished):
                    reading.ledger.add(finished.rated)
                reading.up_to = finished.number
            reading.unsaved += len(page)
            # openskill leaves reference cycles. Left to pile up, they set off automatic
            # collections, and every hundredth of those walks the whole heap with the loop stopped.
            gc.collect(0)

    async def _restore(self, reading: _Reading, guild_id: int, game: str) -> None:
        try:
            stored = await self._store.snapshots.open(guild_id, game, snapshot.VERSION)
            if stored is None:
                return
            reading.ledger, reading.up_to, reading.snapshot_id = Ledger(), 0, stored.id
            if stored.ledger is not None:
                reading.ledger = await asyncio.to_thread(snapshot.decode, stored.ledger)
                reading.up_to = stored.up_to
        except (ValueError, sqlite3.Error) as error:
            log.warning("Server %d: ratings are derived without a snapshot: %s", guild_id, error)

    async def _save(self, reading: _Reading) -> None:
        if reading.snapshot_id is None or reading.is_stale:
            return
        encoded = await asyncio.to_thread(snapshot.encode, reading.ledger)
        try:
            await self._store.snapshots.save(Snapshot(reading.snapshot_id, reading.up_to, encoded))
        except sqlite3.Error as error:
            log.warning("A snapshot of ratings could not be stored: %s", error)
        reading.unsaved = 0
