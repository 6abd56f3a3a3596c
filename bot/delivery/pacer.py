"""Sharing out Discord's global limit, which discord.py does not, most urgent work first."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import IntEnum
from functools import partial

from bot.clock import Alarm, Clock, Job

PATIENCE_SECONDS = 40
"""For a request, with discord.py's own waits and retries. aiohttp would allow five minutes."""
_ERRANDS_SHARE = 10
"""One turn in this many goes to an errand, whatever else is waiting."""
_MOST_LEAVING = 3
"""Past this, work waits here in order of priority, and not in the queue to leave."""
_STRAINED_SECONDS = 0.015
"""A loop that runs this late is short of CPU, and has none to spare for waiting players."""


class Priority(IntEnum):
    PROMPT = 0
    ERRAND = 1
    """Opening tables and posting results, which take turns with the rooms."""
    ROOM = 2
    WAITING = 3


class Pacer:
    """Work leaves a deposit of one request while it runs, and is charged for those it makes."""

    def __init__(self, clock: Clock, per_second: float) -> None:
        self._clock = clock
        self._rate = per_second
        self._burst = max(1, per_second / 10)
        self._allowance = self._burst
        self._counted_at = time.monotonic()
        self._queues: dict[Priority, dict[Hashable, Job]] = {each: {} for each in Priority}
        self._leaving = 0
        self._due = self._lag = 0.0
        self._turns = 0
        self._last = Priority.ROOM
        self._alarm: Alarm | None = None

    def submit(self, key: Hashable, priority: Priority, work: Job) -> None:
        """Work already waiting under this key is replaced, and keeps its place if it can."""
        self._queue(key, priority, partial(self._run, work))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait until one errand's request may be made, and make it in the body."""
        granted = asyncio.Event()

        async def grant() -> None:
            granted.set()

        self._queue(granted, Priority.ERRAND, grant)
        await granted.wait()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield
        finally:
            self._allowance += 1

    @contextmanager
    def leaving(self) -> Iterator[None]:
        """Around a request's wait to leave."""
        self._allowance -= 1
        self._leaving += 1
        try:
            yield
        finally:
            self._leaving -= 1

    def _queue(self, key: Hashable, priority: Priority, work: Job) -> None:
        for level, queue in self._queues.items():
            if level is not priority:
                queue.pop(key, None)
        self._queues[priority][key] = work
        self._alarm = self._alarm or self._clock.later(0, self._pump)

    async def _pump(self) -> None:
        now = time.monotonic()
        earned = max(0, now - self._counted_at) * self._rate
        self._allowance, self._counted_at = min(self._burst, self._allowance + earned), now
        if self._due:
            self._lag += (now - self._due - self._lag) / 10
        while self._allowance >= 1 and self._leaving < _MOST_LEAVING and (work := self._next()):
            self._allowance -= 1
            self._clock.spawn(work)
        self._alarm, self._due = None, 0
        if any(self._queues.values()):
            wait = max(0.001, 1 / self._rate)
            self._alarm, self._due = self._clock.later(wait, self._pump), now + wait

    def _next(self) -> Job | None:
        order = list(Priority)
        if self._lag > _STRAINED_SECONDS:
            order.remove(Priority.WAITING)
        if not any(self._queues[each] for each in order):
            return None
        self._turns += 1
        if self._turns % _ERRANDS_SHARE == 0:
            order.insert(0, Priority.ERRAND)
        elif self._last is Priority.ERRAND:
            order.insert(1, Priority.ROOM)
        level = next(each for each in order if self._queues[each])
        self._last = self._last if level is Priority.PROMPT else level
        queue = self._queues[level]
        return queue.pop(next(iter(queue)))

    async def _run(self, work: Job) -> None:
        try:
            await work()
        finally:
            self._allowance += 1
