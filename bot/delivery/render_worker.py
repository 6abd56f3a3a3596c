"""The process that draws pictures: pickles come on its stdin, and files leave on its stdout.

Each answer follows its length. The first is empty and says that the worker is ready. A later one
that is empty says that the picture raised.
"""

import pickle
import signal
import sys
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from random import Random

import engine
from bot.locales import Catalogue, catalogue
from bot.screens.layout import Picture
from engine.notes import Note
from engine.rules import Rules
from renderers.people import Person
from renderers.table import TablePicture

LENGTH_BYTES = 4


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


def serve() -> None:
    # The bot may still need pictures while it shuts down, so the worker ends only when it does.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    _warm_up()
    with suppress(EOFError, BrokenPipeError):
        _answer(b"")
        while True:
            _answer(_drawn(pickle.load(sys.stdin.buffer)))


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
