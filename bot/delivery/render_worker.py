"""The process that draws pictures: pickles come on its stdin, and files leave on its stdout.

Each answer follows its length. The first is empty and says that the worker is ready. A later one
that is empty says that the picture raised.
"""

import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from random import Random
from typing import Any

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


_people: dict[int, Person] = {}
"""In the worker: those whom it has been sent, by the numbers that the bot gave them."""


def _new_person(number: int, fields: dict[str, Any]) -> Person:
    _people[number] = Person(**fields)
    return _people[number]


def _known_person(number: int) -> Person:
    return _people[number]


class Pickles:
    """Pickles pictures for one worker, which must load every one, in order.

    Whatever the worker has already goes by name or number. Avatars would be most of the bytes.
    """

    def __init__(self, people_kept: int = 2000) -> None:
        self._people_kept = people_kept
        self._numbers: dict[Person, int] = {}
        self._reducers: dict[type, Callable[[Any], tuple[Any, ...]]] = {
            Catalogue: lambda words: (catalogue, (words.language,)),
            Rules: lambda rules: (_rules, (rules.game.id, tuple(rules.options.items()))),
            # By default, a dataclass with slots looks up its fields for every instance.
            Note: lambda note: (Note, (note.key, note.values)),
            Person: self._person,
        }

    def of(self, picture: Picture) -> bytes:
        pickler = pickle.Pickler(buffer := BytesIO())
        pickler.dispatch_table = self._reducers
        try:
            pickler.dump(picture)
        except Exception:
            self._numbers.clear()  # Some were numbered, and will not be sent.
            raise
        return buffer.getvalue()

    def _person(self, person: Person) -> tuple[Any, ...]:
        numbers = self._numbers
        if person in numbers:
            return _known_person, (numbers[person],)
        is_full = len(numbers) >= self._people_kept
        numbers[person] = numbers.pop(next(iter(numbers))) if is_full else len(numbers)
        return _new_person, (numbers[person], vars(person))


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
