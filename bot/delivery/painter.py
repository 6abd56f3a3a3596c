"""The process that draws pictures: pickles in and out, each after its length, until input ends."""

import pickle
import signal
import struct
import sys
import traceback
from functools import lru_cache
from io import BytesIO

import engine
from bot.locales import Catalogue, catalogue
from engine.rules import Rules

LENGTH = struct.Struct("!I")


@lru_cache(maxsize=256)
def _rules(game: str, options: tuple[tuple[str, str], ...]) -> Rules:
    return engine.GAMES[game].rules(dict(options))


class _Pickler(pickle.Pickler):
    """What both processes have already goes by name."""

    dispatch_table = {  # noqa: RUF012
        Catalogue: lambda words: (catalogue, (words.language,)),
        Rules: lambda rules: (_rules, (rules.game.id, tuple(rules.options.items()))),
    }


def framed(value: object) -> bytes:
    _Pickler(pickled := BytesIO()).dump(value)
    return LENGTH.pack(pickled.tell()) + pickled.getvalue()


def serve() -> None:
    """Each answer is the picture's bytes, or the story of why there are none."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # We end when the bot does, and no sooner.
        signal.signal(stop, signal.SIG_IGN)
    asked, answers = sys.stdin.buffer, sys.stdout.buffer
    while length := asked.read(LENGTH.size):
        request = asked.read(*LENGTH.unpack(length))
        try:
            answer = pickle.loads(request).draw()
        except Exception:
            answer = traceback.format_exc()
        answers.write(framed(answer))
        answers.flush()
