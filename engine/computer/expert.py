"""The expert: it guesses the hidden cards many times over, and plays each guess out."""

from random import Random
from threading import Event
from typing import TYPE_CHECKING

from engine.actions import Choice
from engine.computer.candidates import candidates
from engine.computer.clues import Unknown, unknown
from engine.computer.profiles import profile_of
from engine.computer.reading import actions_by_move, terms_of
from engine.view import View

if TYPE_CHECKING:
    from engine.computer.search import Trial

# A playout's cost grows with the cards left, so the budget is the cards that each seat plays.
CARDS_A_SEAT = 50_000
MOST_PLAYOUTS = 6_000

_ready = Event()


def prepare() -> None:
    """Compile the kernel, or load it from numba's cache. Any thread or process may call this."""
    import engine.computer.search  # noqa: F401

    _ready.set()


def is_ready() -> bool:
    """Whether this process can make an expert's choice without waiting for `prepare`."""
    return _ready.is_set()


def default_playouts(view: View) -> int:
    """How many playouts a decision gets: more as the hand shortens, since each costs less."""
    tricks_left = terms_of(view).tricks - len(view.tricks)
    return min(CARDS_A_SEAT // max(tricks_left, 1), MOST_PLAYOUTS)


def trial(hidden: Unknown, rng: Random) -> "Trial":
    """A search of one decision, after compiling the kernel if that is still to do."""
    prepare()
    from engine.computer.search import Trial

    return Trial(hidden, rng)


def choose(view: View, rng: Random, playouts: int | None = None) -> Choice:
    hidden, actions = unknown(view), actions_by_move(view)
    moves = candidates(profile_of(view.rules.game), hidden.position, actions)
    if len(moves) == 1:
        return actions[moves[0]]
    return actions[trial(hidden, rng).best(moves, playouts or default_playouts(view))]
