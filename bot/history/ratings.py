"""Ledgers of ratings, caught up with the log of results whenever one is asked for."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from bot.store import Store
from bot.store.results import Finished
from engine.league.ratings import Ledger

_KEPT = 64
_AT_A_STRETCH = 50
"""Results added between one turn of the event loop and the next."""


@dataclass
class _Reading:
    up_to: int = 0
    ledger: Ledger = field(default_factory=Ledger)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Ratings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._readings: OrderedDict[tuple[int, str, Hashable], _Reading] = OrderedDict()

    async def ledger(
        self,
        guild_id: int,
        game: str,
        *,
        scope: Hashable = None,
        counts: Callable[[Finished], bool] = lambda _: True,
    ) -> Ledger:
        """The server's ratings; or, under a `scope` of their own, those from some results only."""
        key = guild_id, game, scope
        reading = self._readings.setdefault(key, _Reading())
        self._readings.move_to_end(key)
        while len(self._readings) > _KEPT:
            self._readings.popitem(last=False)
        async with reading.lock:
            while page := await self._store.results.rated_after(guild_id, game, reading.up_to):
                for done, finished in enumerate(page, start=1):
                    if counts(finished):
                        reading.ledger.add(finished.rated)
                    reading.up_to = finished.number
                    if done % _AT_A_STRETCH == 0:
                        await asyncio.sleep(0)
        return reading.ledger

    def amended(self, guild_id: int) -> None:
        """A past result has changed, so this server's ratings must be derived afresh."""
        for key in [key for key in self._readings if key[0] == guild_id]:
            del self._readings[key]
