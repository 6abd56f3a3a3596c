"""Time, and work that runs in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Protocol

import discord

from bot.refusal import Stale

log = logging.getLogger(__name__)

_LONGEST_RETRY_SECONDS = 300

Job = Callable[[], Awaitable[object]]


class Alarm(Protocol):
    def cancel(self) -> object: ...


class Clock:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def now(self) -> float:
        """Seconds since the epoch."""
        return discord.utils.utcnow().timestamp()

    def later(self, seconds: float, job: Job) -> Alarm:
        """Run `job` after a while. Cancelling the alarm does not interrupt a job that has begun."""
        loop = asyncio.get_running_loop()
        if seconds <= 0:
            return loop.call_soon(self.spawn, job)
        return loop.call_later(seconds, self.spawn, job)

    def spawn(self, job: Job) -> None:
        if not self._stopped:
            self.adopt(asyncio.create_task(self._logged(job)))

    def adopt(self, task: asyncio.Task[Any] | None) -> None:
        """Have `stop` cancel this task too."""
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def persist(self, what: str, job: Job, wait: float = 2) -> None:
        """Try `job` now; and if it fails, in the background at growing intervals until it works."""
        try:
            await job()
        except Stale:
            pass
        except Exception as error:
            log.warning("%s failed, and will be tried again in %d s: %r", what, wait, error)
            again = partial(self.persist, what, job, min(2 * wait, _LONGEST_RETRY_SECONDS))
            self.later(wait, again)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @staticmethod
    async def _logged(job: Job) -> None:
        try:
            await job()
        except Exception:
            log.exception("A background job failed")
