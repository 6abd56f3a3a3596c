"""The process that draws pictures: pickles come on its stdin, and files leave on its stdout.

Each response is prefixed with its length. The first is empty, and means that the worker is ready. A
later empty one means that drawing raised an exception.
"""

import gc
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from random import Random
from typing import IO, Any

import engine
from bot.locales import Catalogue, catalogue
from bot.screens.layout import Picture
from engine.notes import Note
from engine.rules import Rules
from renderers.people import Person
from renderers.table import TablePicture

LENGTH_BYTES = 4
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""A high garbage collection threshold, since drawing makes no reference cycles."""


@lru_cache(maxsize=256)
def _rules(game: str, options: tuple[tuple[str, str], ...]) -> Rules:
    return engine.GAMES[game].rules(dict(options))


_REDUCERS: dict[type, Callable[[Any], tuple[Any, ...]]] = {
    Catalogue: lambda words: (catalogue, (words.language,)),
    Rules: lambda rules: (_rules, (rules.game.id, tuple(rules.options.items()))),
    # By default, a dataclass with slots looks up its fields for every instance.
    Note: lambda note: (Note, (note.key, note.values)),
}


class Pickles:
    """Pickles pictures for one worker, which must load every one, in order.

    One pickler serves many pictures, so an object that it has sent before, such as an avatar, goes
    as a reference. Both sides keep all such objects until a pickled None clears their memos.
    """

    def __init__(self, pictures_kept: int = 300) -> None:
        self._pictures_kept = pictures_kept
        self._sent = 0
        self._buffer = BytesIO()
        self._pickler = pickle.Pickler(self._buffer)
        self._pickler.dispatch_table = _REDUCERS

    def of(self, picture: Picture) -> bytes:
        self._buffer.seek(0)
        self._buffer.truncate()
        if self._sent >= self._pictures_kept:
            self._pickler.clear_memo()
            self._pickler.dump(None)
            self._sent = 0
        try:
            self._pickler.dump(picture)
        except Exception:
            self._sent = self._pictures_kept  # Its memo now holds objects that were never sent.
            raise
        self._sent += 1
        return self._buffer.getvalue()


def pictures(stream: IO[bytes]) -> Iterator[Picture]:
    """Load what one `Pickles` wrote, until the stream ends."""
    with suppress(EOFError):
        while True:
            yield from iter(pickle.Unpickler(stream).load, None)


def serve() -> None:
    # The bot may still need pictures while it shuts down, so the worker ends only when it does.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    _warm_up()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with suppress(BrokenPipeError):
        _answer(b"")
        for picture in pictures(sys.stdin.buffer):
            _answer(_drawn(picture))


def _warm_up() -> None:
    """Load the fonts and a catalogue, by drawing a table."""
    match = engine.new(next(iter(engine.GAMES)), {})
    view = match.apply(match.shuffle(Random(0))).view(0)
    TablePicture(view, (Person("Baithak"),) * match.seats, catalogue("en")).draw()


def _drawn(picture: Picture) -> bytes:
    try:
        return picture.draw()
    except Exception:
        return b""  # The bot then draws it itself, and so has the exception with its traceback.


def _answer(data: bytes) -> None:
    sys.stdout.buffer.write(len(data).to_bytes(LENGTH_BYTES) + data)
    sys.stdout.buffer.flush()
