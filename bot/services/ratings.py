"""A cache of ratings, brought up to date from the log of results on each read."""

import asyncio
import gc
import logging
import sqlite3
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache

from bot.history import snapshot
from bot.history.results import MatchResult
from bot.store import Store
from bot.store.snapshots import Snapshot
from engine.league.ratings import Ledger, PlayerRating

log = logging.getLogger(__name__)

_KEPT = 64
RESULTS_BETWEEN_SNAPSHOTS = 100


class Scope(NamedTuple):
    """The part of a server's log that has ratings of its own, such as a ladder's season."""

    key: Hashable
    since: float
    is_eligible: Callable[[MatchResult], bool]
    """Whether a result can belong to this scope. For one key, the answer must never change."""
    counts: Callable[[MatchResult], bool]
    """Whether an eligible result is rated. The answer may change from no to yes, but never back."""


@dataclass
class _CachedLedger:
    """A ledger, and how far through the log it is."""

    ledger: Ledger = field(default_factory=Ledger)
    up_to: int = 0
    passed_over: list[MatchResult] = field(default_factory=list)
    snapshot_id: int | None = None
    unsaved: int = 0
    """How many of its results are not in the snapshot."""
    is_stale: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def take(self, result: MatchResult, scope: Scope | None) -> None:
        self.up_to = result.number
        if scope and not scope.is_eligible(result):
            return
        if scope and not scope.counts(result):
            self.passed_over.append(result)
        else:
            self.ledger.add(result.rated)

    def take_watching(self, result: MatchResult) -> list[tuple[int, int, int]]:
        """As `take`, returning each player whom it rated, with their rating before and after."""
        records, newcomer = self.ledger.records, PlayerRating()
        before = {p: records.get(p, newcomer) for p in result.sides}
        was = {p: (record.shown, len(record.course)) for p, record in before.items()}
        self.take(result, None)
        return [
            (player, shown, records[player].shown)
            for player, (shown, matches) in was.items()
            if len(records.get(player, newcomer).course) > matches
        ]


class Ratings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: LRUCache[tuple[int, str, Hashable], _CachedLedger] = LRUCache(_KEPT)
        self._watched: dict[int, list[tuple[int, int, int]]] = {}

    async def ledger(self, guild_id: int, game: str, scope: Scope | None = None) -> Ledger:
        """The server's ratings, or those of one scope. Only the server's have a snapshot."""
        while True:
            cached = self._cache.setdefault((guild_id, game, scope and scope.key), _CachedLedger())
            async with cached.lock:
                if scope is None and cached.snapshot_id is None and not cached.is_stale:
                    await self._restore(cached, guild_id, game)
                if scope and any(map(scope.counts, cached.passed_over)):
                    cached.ledger, cached.up_to, cached.passed_over = Ledger(), 0, []
                await self._catch_up(cached, guild_id, game, scope)
                if cached.unsaved >= RESULTS_BETWEEN_SNAPSHOTS:
                    await self._save(cached)
            if not cached.is_stale:
                return cached.ledger

    async def changes(self, guild_id: int, game: str, table_id: int) -> list[tuple[int, int, int]]:
        """For a match that has just ended: each player rated, with before and after."""
        changes = self._watched.setdefault(table_id, [])
        try:
            await self.ledger(guild_id, game)
        finally:
            del self._watched[table_id]
        return changes

    def amended(self, guild_id: int) -> None:
        """Invalidate a server's cached ratings, after a past result has changed."""
        for key in [key for key in self._cache if key[0] == guild_id]:
            self._cache.pop(key).is_stale = True

    async def _catch_up(
        self, cached: _CachedLedger, guild_id: int, game: str, scope: Scope | None
    ) -> None:
        """Apply new results in small pages, so that the event loop is never blocked for long."""
        results, since = self._store.results, scope.since if scope else 0
        while not cached.is_stale and (
            page := await results.rated_after(guild_id, game, cached.up_to, since=since)
        ):
            for finished in page:
                if scope is None and finished.table_id in self._watched:
                    self._watched[finished.table_id][:] = cached.take_watching(finished)
                else:
                    cached.take(finished, scope)
            cached.unsaved += len(page)
            # openskill leaves reference cycles. Left to pile up, they set off automatic
            # collections, and every hundredth of those walks the whole heap with the loop stopped.
            gc.collect(0)

    async def _restore(self, cached: _CachedLedger, guild_id: int, game: str) -> None:
        try:
            stored = await self._store.snapshots.open(guild_id, game, snapshot.VERSION)
            if stored is None:
                return
            cached.ledger, cached.up_to, cached.snapshot_id = Ledger(), 0, stored.id
            if stored.ledger is not None:
                cached.ledger = await asyncio.to_thread(snapshot.decode, stored.ledger)
                cached.up_to = stored.up_to
        except (ValueError, sqlite3.Error) as error:
            log.warning("Server %d: ratings are derived without a snapshot: %s", guild_id, error)

    async def _save(self, cached: _CachedLedger) -> None:
        if cached.snapshot_id is None or cached.is_stale:
            return
        encoded = await asyncio.to_thread(snapshot.encode, cached.ledger)
        try:
            await self._store.snapshots.save(Snapshot(cached.snapshot_id, cached.up_to, encoded))
        except sqlite3.Error as error:
            log.warning("A snapshot of ratings could not be stored: %s", error)
        cached.unsaved = 0
