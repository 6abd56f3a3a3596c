"""Draws pictures in a worker process, and replaces the worker if it dies or hangs.

A thread will do for a few tables. But Pillow gives up the GIL at every paste, and at a hundred
tables the event loop spends more on getting it back than the drawing costs. For the same reason the
loop speaks to the worker itself, without the two threads that a ProcessPoolExecutor would add.
"""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from contextlib import suppress

from bot.delivery import render_worker
from bot.screens.layout import Picture

log = logging.getLogger(__name__)

HANG_SECONDS = 3.0
"""A worker that has pictures to draw, and finishes none for this long, has hung."""
START_SECONDS = 60.0
"""The timeout for a worker to start. A thread draws meanwhile."""
RETRY_SECONDS = 5.0
"""The pause after a worker that never became ready."""
_CHECK_SECONDS = 0.25


class RenderPool:
    """Draws pictures off the event loop: in a worker process if one is ready, else in a thread."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._supervisor: asyncio.Task[None] | None = None

    @property
    def is_ready(self) -> bool:
        """Whether a worker process would draw the next picture."""
        return self._worker is not None and self._worker.is_ready

    async def draw(self, picture: Picture) -> bytes:
        drawn = await self._worker.draw(picture) if self._worker and self.is_ready else b""
        return drawn or await asyncio.to_thread(picture.draw)

    def start(self) -> None:
        """Start a worker in the background. It needs a running event loop."""
        if self._supervisor is None:
            self._supervisor = asyncio.create_task(self._supervise())

    async def close(self) -> None:
        """End the worker. A thread draws the pictures that were waiting, and any later ones."""
        if supervisor := self._supervisor:
            self._supervisor = None
            supervisor.cancel()
            await asyncio.wait([supervisor])

    async def _supervise(self) -> None:
        while True:
            try:
                worker = self._worker = _Worker(await _started())
            except (OSError, NotImplementedError) as error:
                log.warning("The process that draws pictures cannot be started: %s", error)
                await asyncio.sleep(START_SECONDS)
                continue
            try:
                failure = await worker.failure()
                log.warning("The process that draws pictures %s, and will be replaced", failure)
            finally:
                self._worker = None
                await worker.stop()
            if not worker.is_ready:
                await asyncio.sleep(RETRY_SECONDS)


async def _started() -> Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", f"from {render_worker.__name__} import serve; serve()"),
        stdin=PIPE,
        stdout=PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl+C is for the bot.
    )


class _Worker:
    """One process, from its start until it fails or is stopped."""

    def __init__(self, process: Process) -> None:
        self.is_ready = False
        self._process = process
        self._pickles = render_worker.Pickles()
        self._waiting: deque[asyncio.Future[bytes]] = deque()
        self._silent_seconds = 0.0
        self._listening = asyncio.create_task(self._listen())

    async def draw(self, picture: Picture) -> bytes:
        """The picture's bytes, or empty if the worker could not draw it."""
        assert self._process.stdin is not None
        if not self._process.stdin.is_closing():
            self._process.stdin.write(self._pickles.of(picture))
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._waiting.append(answer)
        return await asyncio.shield(answer)

    async def failure(self) -> str:
        """Wait until the worker fails, and say how."""
        # Checks are counted and no clock is read, so a stall of the bot itself is not a hang.
        while self._process.returncode is None:
            await asyncio.sleep(_CHECK_SECONDS)
            if self._waiting or not self.is_ready:
                self._silent_seconds += _CHECK_SECONDS
            if self._silent_seconds >= (HANG_SECONDS if self.is_ready else START_SECONDS):
                return "has hung"
        return f"has ended with code {self._process.returncode}"

    async def stop(self) -> None:
        """Kill the process, which has nothing to save."""
        self._listening.cancel()
        while self._waiting:
            self._waiting.popleft().set_result(b"")
        with suppress(ProcessLookupError):
            self._process.kill()
        await asyncio.wait([self._listening])
        await self._process.communicate(b"")

    async def _listen(self) -> None:
        with suppress(asyncio.IncompleteReadError):
            await self._answer()
            self.is_ready = True
            while True:
                drawn = await self._answer()
                self._waiting.popleft().set_result(drawn)

    async def _answer(self) -> bytes:
        assert self._process.stdout is not None
        length = await self._process.stdout.readexactly(render_worker.LENGTH_BYTES)
        self._silent_seconds = 0
        return await self._process.stdout.readexactly(int.from_bytes(length))
