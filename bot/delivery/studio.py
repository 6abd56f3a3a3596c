"""Drawing pictures off the event loop.

A thread will do for a few tables. But Pillow gives up the GIL at every paste, and at a hundred
tables the loop and the database spend more on getting it back than the drawing costs.
"""

import asyncio
import logging
import pickle
from collections import deque
from contextlib import suppress

from bot import children
from bot.delivery.painter import LENGTH, framed
from bot.screens.layout import Picture

log = logging.getLogger(__name__)

_RESTART_SECONDS, _PATIENCE_SECONDS = 5, 10


class Studio:
    def __init__(self) -> None:
        self._painter: asyncio.StreamWriter | None = None
        self._awaited: deque[asyncio.Future[bytes | str | None]] = deque()

    async def draw(self, picture: Picture) -> bytes:
        answer = None
        if self._painter:
            self._painter.write(framed(picture))
            self._awaited.append(asyncio.get_running_loop().create_future())
            answer = await asyncio.wait_for(self._awaited[-1], _PATIENCE_SECONDS)
        if isinstance(answer, str):
            raise RuntimeError(answer)
        return answer or await asyncio.to_thread(picture.draw)

    async def keep_a_painter(self) -> None:
        """Whenever there is none, a thread draws."""
        while True:
            async with children.running("bot.delivery.painter", "serve") as painter:
                assert painter.stdout is not None
                self._painter = painter.stdin
                try:
                    with suppress(asyncio.IncompleteReadError):
                        await self._take_answers(painter.stdout)
                finally:
                    self._painter = None
                    while self._awaited:
                        self._answer(None)
            log.warning("The process that draws pictures has ended, and will be started again")
            await asyncio.sleep(_RESTART_SECONDS)

    async def _take_answers(self, answers: asyncio.StreamReader) -> None:
        while True:
            (length,) = LENGTH.unpack(await answers.readexactly(LENGTH.size))
            self._answer(pickle.loads(await answers.readexactly(length)))

    def _answer(self, answer: bytes | str | None) -> None:
        if not (awaited := self._awaited.popleft()).done():
            awaited.set_result(answer)
