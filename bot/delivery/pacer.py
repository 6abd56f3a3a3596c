"""Keeping under Discord's global limit, which discord.py does not, most urgent work first."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from enum import IntEnum
from functools import partial

from bot.clock import Alarm, Clock

Work = Callable[[], Awaitable[int]]
"""Gives the number of requests that it made."""


class Priority(IntEnum):
    PROMPT = 0
    ERRAND = 1
    """Opening tables and posting results, which also get every fifth turn whatever is waiting."""
    ROOM = 2
    WAITING = 3


class Pacer:
    def __init__(self, clock: Clock, per_second: float) -> None:
        self._clock = clock
        self._rate = per_second
        self._burst = max(1, per_second / 10)
        self._allowance = self._burst
        self._counted_at = clock.now()
        self._queues: dict[Priority, dict[Hashable, Work]] = {each: {} for each in Priority}
        self._turns = 0
        self._alarm: Alarm | None = None

    def submit(self, key: Hashable, priority: Priority, work: Work) -> None:
        """Work already waiting under this key is replaced, and keeps its place if it can."""
        for level, queue in self._queues.items():
            if level is not priority:
                queue.pop(key, None)
        self._queues[priority][key] = work
        self._alarm = self._alarm or self._clock.later(0, self._pump)

    async def turn(self) -> None:
        """Wait until one errand's request may be made."""
        granted = asyncio.Event()

        async def grant() -> int:
            granted.set()
            return 1

        self.submit(granted, Priority.ERRAND, grant)
        await granted.wait()

    async def _pump(self) -> None:
        now = self._clock.now()
        earned = max(0, now - self._counted_at) * self._rate
        self._allowance, self._counted_at = min(self._burst, self._allowance + earned), now
        while self._allowance >= 1 and any(self._queues.values()):
            self._allowance -= 1
            self._clock.spawn(partial(self._run, self._next()))
        self._alarm = None
        if any(self._queues.values()):
            self._alarm = self._clock.later(
                max(0.001, (1 - self._allowance) / self._rate), self._pump
            )

    def _next(self) -> Work:
        self._turns += 1
        errands = self._queues[Priority.ERRAND]
        queue = (
            errands
            if errands and self._turns % 5 == 0
            else next(filter(None, self._queues.values()))
        )
        return queue.pop(next(iter(queue)))

    async def _run(self, work: Work) -> None:
        requests = await work()
        self._allowance += 1 - requests
