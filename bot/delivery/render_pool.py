"""Draws pictures in a worker process, and replaces the worker if it dies or hangs.

A thread will do for a few tables. But Pillow gives up the GIL at every paste, and at a hundred
tables the event loop spends more on getting it back than the drawing costs.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from io import BytesIO
from random import Random
from threading import Thread
from types import ModuleType

import engine
from bot.locales import Catalogue, catalogue
from bot.screens.layout import Picture
from engine.notes import Note
from engine.rules import Rules
from renderers.people import Person
from renderers.table import TablePicture

log = logging.getLogger(__name__)

HANG_SECONDS = 3.0
"""A worker that has pictures to draw, and finishes none for this long, has hung."""
START_SECONDS = 60.0
"""The same for a worker that is still importing, which nobody waits for."""
RETRY_SECONDS = 5.0
"""The pause after a worker that never became ready."""
_CHECK_SECONDS = 0.25

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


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
        drawn = None
        if self._worker and self._worker.is_ready:
            drawn = await self._worker.call(partial(_draw, pickled(picture)))
        return await asyncio.to_thread(picture.draw) if drawn is None else drawn

    def start(self) -> None:
        """Start a worker in the background. It needs a running event loop."""
        if self._supervisor is None:
            self._supervisor = asyncio.create_task(self._supervise())

    def close(self) -> None:
        """End the worker. A thread draws the pictures that were waiting, and any later ones."""
        if self._supervisor:
            self._supervisor.cancel()
        if self._worker:
            self._worker.stop()
        self._supervisor = self._worker = None

    async def _supervise(self) -> None:
        while True:
            try:
                worker = self._worker = _Worker()
            except (OSError, NotImplementedError) as error:
                log.warning("The process that draws pictures cannot be started: %s", error)
                await asyncio.sleep(START_SECONDS)
                continue
            try:
                failure = await worker.failure()
            finally:
                worker.stop()
            log.warning("The process that draws pictures %s, and will be replaced", failure)
            if not worker.is_warm:
                await asyncio.sleep(RETRY_SECONDS)


class _Worker:
    """One process, from its start until it fails or is stopped."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: set[asyncio.Future[bytes | None]] = set()
        self._silent_seconds = 0.0
        self._is_stopped = False
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up)
        with _main_module_hidden(), _stop_signals_blocked():
            self._warming = self._executor.submit(_warm_up)
        # Before Python 3.14 an executor has no public way to kill its process.
        (self._process,) = self._executor._processes.values()
        # While this end is open here too, a worker killed in mid-answer leaves the executor's
        # thread waiting for the rest, and the bot can never exit.
        self._executor._result_queue._writer.close()  # type: ignore[attr-defined]

    @property
    def is_warm(self) -> bool:
        return self._warming.done() and not self._warming.exception()

    @property
    def is_ready(self) -> bool:
        return self.is_warm and not self._is_stopped

    async def call(self, job: Callable[[], bytes]) -> bytes | None:
        """The job's result, or None if the worker fails first."""
        try:
            running = self._executor.submit(job)
        except BrokenProcessPool:
            return None
        # Not wrap_future, which passes cancellation on: in Python 3.11 an executor that breaks
        # while it holds a cancelled job never cleans up.
        answer: asyncio.Future[bytes | None] = self._loop.create_future()
        self._waiting.add(answer)
        running.add_done_callback(partial(self._hand_to_loop, answer))
        return await answer

    def _hand_to_loop(self, answer: asyncio.Future[bytes | None], job: Future[bytes]) -> None:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            self._loop.call_soon_threadsafe(self._finish, answer, job)

    def _finish(self, answer: asyncio.Future[bytes | None], job: Future[bytes]) -> None:
        self._waiting.discard(answer)
        self._silent_seconds = 0
        if answer.done():
            return
        match job.exception():
            case None:
                answer.set_result(job.result())
            case BrokenProcessPool():
                answer.set_result(None)
            case error:
                answer.set_exception(error)

    async def failure(self) -> str:
        """Wait until the worker fails, and say how."""
        starting_seconds = 0.0
        # Checks are counted and no clock is read, so a stall of the bot itself is not a hang.
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            if not self._process.is_alive():
                return f"has ended with code {self._process.exitcode}"
            if not self._warming.done():
                starting_seconds += _CHECK_SECONDS
            elif error := self._warming.exception():
                return f"has failed to start ({error!r})"
            elif self._waiting:
                self._silent_seconds += _CHECK_SECONDS
            if self._silent_seconds >= HANG_SECONDS or starting_seconds >= START_SECONDS:
                return "has hung"

    def stop(self) -> None:
        """Kill the process, which has nothing to save. The executor then fails every job."""
        self._is_stopped = True
        self._process.kill()
        self._executor.shutdown(wait=False)


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A spawned process imports its parent's main module, and ours would load the whole bot."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """A new process inherits the block, which protects it until it can ignore the signals."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@lru_cache(maxsize=256)
def _rules(game: str, options: tuple[tuple[str, str], ...]) -> Rules:
    return engine.GAMES[game].rules(dict(options))


class _Pickler(pickle.Pickler):
    """Sends by name what both processes have already."""

    dispatch_table = {  # noqa: RUF012
        Catalogue: lambda words: (catalogue, (words.language,)),
        Rules: lambda rules: (_rules, (rules.game.id, tuple(rules.options.items()))),
        # By default, a dataclass with slots looks up its fields for every instance.
        Note: lambda note: (Note, (note.key, note.values)),
    }


def pickled(picture: Picture) -> bytes:
    """A picture as it is sent to the worker."""
    _Pickler(buffer := BytesIO()).dump(picture)
    return buffer.getvalue()


# The rest runs in the worker.


def _set_up() -> None:
    # The bot may still need pictures while it shuts down, so the worker ends only when it does.
    for stop in _STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _warm_up() -> None:
    """Load the fonts and a catalogue, by drawing a table."""
    match = engine.new(next(iter(engine.GAMES)), {})
    view = match.apply(match.shuffle(Random(0))).view(0)
    TablePicture(view, (Person("Baithak"),) * match.seats, catalogue("en")).draw()


def _draw(request: bytes) -> bytes:
    picture: Picture = pickle.loads(request)
    return picture.draw()
