"""Runs the computer players and the coach in threads, with bounded queues to limit CPU."""

import asyncio
import logging
import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from bot.refusal import Refusal
from bot.services import subprocesses
from bot.settings import Settings
from bot.tables.table import Table
from engine import View, computer
from engine.actions import Choice, Play
from engine.computer import coach, expert

log = logging.getLogger(__name__)

_Answer = TypeVar("_Answer")

_SEARCHES_WAITING, _REVIEWS_WAITING = 16, 4


class Computers:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._searches, self._reviews = _Queue(), _Queue()

    @property
    def can_search(self) -> bool:
        return self._settings.expert and expert.is_ready()

    async def prepare(self) -> None:
        """Compile the expert and load it.

        A subprocess fills numba's cache first, since compiling here would slow the event loop for
        20 s.
        """
        if not self._settings.expert:
            return
        beside_the_database = self._settings.database.resolve().parent / ".compiled"
        if not os.access(Path(expert.__file__).parent, os.W_OK):
            os.environ.setdefault("NUMBA_CACHE_DIR", str(beside_the_database))
        async with subprocesses.running("engine.computer.expert", "prepare") as compiler:
            await compiler.wait()
        await asyncio.to_thread(expert.prepare)
        log.info("The expert is ready")

    async def choose(self, table_id: int, view: View, level: str, rng: Random) -> Choice:
        """Choose a computer's move.

        An expert plays as club if it is not ready or the queue is full.
        """
        choice = partial(_choice, table_id, view, rng)
        if level != "expert":
            return await asyncio.to_thread(choice, level)
        if not self.can_search or self._searches.length >= _SEARCHES_WAITING:
            return await asyncio.to_thread(choice, "club")
        return await self._searches.run(lambda: choice(level, self._playouts(view)))

    async def hint(self, view: View, rng: Random) -> coach.Hint:
        self._check_free(self._searches, _SEARCHES_WAITING)
        return await self._searches.run(lambda: coach.hint(view, rng, self._playouts(view)))

    async def review(self, table: Table, own_moves: Collection[int]) -> list[coach.Mistake]:
        """Find a player's worst moves. The table's id is the seed, so the result is repeatable."""
        assert table.match is not None
        self._check_free(self._reviews, _REVIEWS_WAITING)
        header, lines = table.match.header(), [move.line for move in table.moves]
        return await self._reviews.run(
            partial(coach.review, header, lines, own_moves, Random(table.id))
        )

    def _playouts(self, view: View) -> int:
        """The playouts for one search: the default budget, divided among all queued searches."""
        return max(1, expert.default_playouts(view) // max(1, self._searches.length))

    def _check_free(self, queue: "_Queue", most: int) -> None:
        if not self.can_search or queue.length >= most:
            raise Refusal("coach-busy" if self._settings.expert else "no-coach")


class _Queue:
    """Runs jobs in a thread one at a time, so that a queue uses one core at most."""

    def __init__(self) -> None:
        self.length = 0
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], _Answer]) -> _Answer:
        self.length += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self.length -= 1


def _choice(
    table_id: int, view: View, rng: Random, level: str, playouts: int | None = None
) -> Choice:
    try:
        action = computer.choose(view, level, rng, playouts)
    except Exception:
        log.exception("Table %d: the computer failed to choose, so it plays at random", table_id)
        action = rng.choice(view.legal_actions)
    with_bella = Play(action.card, bella=True) if isinstance(action, Play) else action
    return with_bella if with_bella in view.legal_actions else action
