"""The functions that each game gives the kernel, and the dispatch through which it calls them.

Each field of `GameHooks` has a function of the same name here, which calls the hook of the game
being played. numba cannot call a function held in a record, so `engine.computer.compiled` replaces
each of those with a branch for every registered game.
"""

from collections.abc import Callable
from dataclasses import dataclass

from engine.computer.kernel.facts import Ten
from engine.computer.kernel.position import Position


def _no_bonus(position: Position, side: int) -> float:
    return 0.0


@dataclass(frozen=True, kw_only=True)
class GameHooks:
    """One game's part of the kernel. The function of the same name below describes each hook."""

    call: Callable[[Position, int], None]
    club_call: Callable[[Position], int]
    settle: Callable[[Position], None]
    result: Callable[[Position, int], float]
    has_succeeded: Callable[[Position, int], bool]
    legal_calls: Callable[[Position], int]
    is_sensible: Callable[[Position, int], bool]
    prospect: Callable[[Position, int], tuple[int, int]]
    call_facts: Callable[[Position, int], Ten]
    standing: Callable[[Position], Ten]
    bonus: Callable[[Position, int], float] = _no_bonus


def call(position: Position, move: int) -> None:
    """Make a move that comes before the card play: a bid, a trump or a swap, for example."""
    position.terms.hooks.call(position, move)


def club_call(position: Position) -> int:
    """The call that the club player would make."""
    return position.terms.hooks.club_call(position)


def settle(position: Position) -> None:
    """Score a hand after its last trick: fill in `written`, and `winner` if the match is won."""
    position.terms.hooks.settle(position)


def result(position: Position, side: int) -> float:
    """How well a side did in a finished hand, in the unit that the coach reports."""
    return position.terms.hooks.result(position, side)


def has_succeeded(position: Position, seat: int) -> bool:
    """Whether a seat did what it set out to in a finished hand: made its bid, for example."""
    return position.terms.hooks.has_succeeded(position, seat)


def legal_calls(position: Position) -> int:
    """The calls that the rules allow, as a set of `calls.CALLS`."""
    return position.terms.hooks.legal_calls(position)


def is_sensible(position: Position, move: int) -> bool:
    """Whether the expert may make a legal call. It must be true of at least one.

    Self-play would otherwise find bluffs and signals that no human partner could make sense of.
    """
    return position.terms.hooks.is_sensible(position, move)


def prospect(position: Position, move: int) -> tuple[int, int]:
    """The cards that the seat to act can count on after a call, and the trump it has in mind."""
    return position.terms.hooks.prospect(position, move)


def call_facts(position: Position, move: int) -> Ten:
    """What the networks are told about a call, besides the suits of its `prospect`."""
    return position.terms.hooks.call_facts(position, move)


def standing(position: Position) -> Ten:
    """What the networks are told about how the hand and the match stand, for the seat to act."""
    return position.terms.hooks.standing(position)


def bonus(position: Position, side: int) -> float:
    """What the expert values in a finished hand besides its result and winning the match."""
    return position.terms.hooks.bonus(position, side)
