"""The time, alarms, and work that runs in the background."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from bot.refusal import Stale

log = logging.getLogger(__name__)

_JUMP_SECONDS = 3
"""A smaller step of the system's clock, or a shorter stall, is not worth noticing."""

Job = Callable[[], Awaitable[object]]


class Alarm(Protocol):
    def cancel(self) -> object: ...


class Scheduler:
    def __init__(
        self, time_now: Callable[[], float], wait_after: Callable[[BaseException, int], float]
    ) -> None:
        """`wait_after` is the retry policy: given an error and the failures in a row, the wait."""
        self._time_now = time_now
        self._wait_after = wait_after
        self.when_jumping: Callable[[float, float], None] = lambda before, after: None
        """Called when the system clock jumps, or the process finds that it was frozen."""
        self._tasks: set[asyncio.Task[Any]] = set()
        self._retries: dict[Job, Alarm] = {}
        self._stopped = False
        self._offset: float | None = None
        self._thawed_at = 0.0

    def now(self) -> float:
        """Seconds since the epoch."""
        now = self._time_now()
        before, self._offset = self._offset, now - time.monotonic()
        if before is not None and abs(jump := self._offset - before) > _JUMP_SECONDS:
            self.when_jumping(now - jump, now)
        return now

    def later(self, seconds: float, job: Job) -> Alarm:
        """Run `job` after a while. Cancelling the alarm does not interrupt a job that has begun."""
        loop = asyncio.get_running_loop()
        if seconds <= 0:
            return loop.call_soon(self.spawn, job)
        return loop.call_later(seconds, self._ring, time.monotonic() + seconds, job)

    def _ring(self, due: float, job: Job) -> None:
        if (late := time.monotonic() - max(due, self._thawed_at)) > _JUMP_SECONDS:
            self._thawed_at, now = time.monotonic(), self.now()
            self.when_jumping(now - late, now)
        self.spawn(job)

    def spawn(self, job: Job) -> None:
        if not self._stopped:
            self.adopt(asyncio.create_task(self._logged(job)))

    def adopt(self, task: asyncio.Task[Any] | None) -> None:
        """Have `stop` cancel this task too."""
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def retry(self, what: str, job: Job, failures: int = 0) -> None:
        """Try `job` now; and if it fails, in the background until it works."""
        try:
            await job()
        except Stale:
            pass
        except Exception as error:
            wait = self._wait_after(error, failures + 1)
            log.warning("%s failed, and will be tried again in %d s: %r", what, wait, error)

            async def again() -> None:
                if self._retries.pop(again, None):
                    await self.retry(what, job, failures + 1)

            self._retries[again] = self.later(wait, again)

    def retry_now(self) -> None:
        """Run every pending retry now, since the cause of the failures may have gone."""
        for again, alarm in self._retries.items():
            alarm.cancel()
            self.spawn(again)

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
