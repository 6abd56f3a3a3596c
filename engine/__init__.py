"""The rules of every game: no Discord, database, clock or global randomness.

The names listed here and `engine.computer.choose` are public; docs/engine.md describes them.
"""

from engine.errors import IllegalAction, OptionError, RecordError
from engine.games import GAMES, new
from engine.match import Match
from engine.record import replay
from engine.view import View

__all__ = [
    "GAMES",
    "IllegalAction",
    "Match",
    "OptionError",
    "RecordError",
    "View",
    "new",
    "replay",
]
