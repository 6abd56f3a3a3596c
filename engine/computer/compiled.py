"""Turns the kernel's functions into machine code, for training. Playing needs none of this."""

import dis
import hashlib
import inspect
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from engine.computer.kernel import bits, hooks
from engine.computer.profiles import PROFILES

# The kernel allocates nothing and never divides by zero, so reference counts and checks are off.
OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# Modules that run for every card. Inlining them speeds up self-play, though it slows compiling.
_HOT = ("bits", "position", "facts", "following", "moves", "hiding", "manners")

# In a record, a game's hooks are their index here.
_GAMES = tuple(dict.fromkeys(profile.hooks for profile in PROFILES.values()))
# The functions through which the kernel calls a hook.
_DISPATCHERS = {getattr(hooks, each.name) for each in fields(hooks.GameHooks)}


def _layout(example: Any, declared: Any = None) -> np.dtype[Any]:
    """The numpy type for a value: a record for a dataclass, an array for a list."""
    if is_dataclass(example) and not isinstance(example, hooks.GameHooks):
        members = [(it.name, _layout(getattr(example, it.name), it.type)) for it in fields(example)]
        return np.dtype(members, align=True)
    if isinstance(example, list):
        return np.dtype((_layout(example[0], type(example[0])), len(example)))
    return np.dtype(declared if declared in (bool, float) else np.int64)


@cache
def _flattener(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(each.name for each in fields(kind)))


def _flat(value: Any) -> Any:
    """A value as the nested tuples and lists from which numpy builds a record."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, list):
        return value if isinstance(value[0], int | float) else list(map(_flat, value))
    if isinstance(value, hooks.GameHooks):
        return _GAMES.index(value)
    return tuple(map(_flat, _flattener(type(value))(value)))  # type: ignore[arg-type]


def records(values: Sequence[Any]) -> NDArray[np.void]:
    """Dataclasses of one type, as the array of records that compiled code takes."""
    return np.array(list(map(_flat, values)), _layout(values[0]))


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    """A numba function of one integer, whose LLVM instructions `emit` writes."""

    def typed(context: Any, cards: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    return intrinsic(typed)


_INSTRUCTIONS: dict[Callable[..., Any], Any] = {
    bits.count: _instruction(lambda builder, cards: builder.ctpop(cards)),
    bits.width: _instruction(
        lambda builder, cards: builder.sub(cards.type(64), builder.ctlz(cards, cgutils.false_bit))
    ),
}


def _branching(dispatcher: Callable[..., Any]) -> Any:
    """A replacement for a function of `kernel.hooks` that numba can compile. For example:

    def settle(position):
        if position.terms.hooks == 0: return game_0(position)
        if position.terms.hooks == 1: return game_1(position)
        return game_2(position)

    The last game needs no test, because `_flat` refuses hooks that are not in `_GAMES`.
    """
    name, arguments = dispatcher.__name__, ", ".join(inspect.signature(dispatcher).parameters)
    names = {f"game_{index}": getattr(game, name) for index, game in enumerate(_GAMES)}
    *others, last = (f"return {hook}({arguments})" for hook in names)
    branches = [f"if position.terms.hooks == {index}: {call}" for index, call in enumerate(others)]
    names["__name__"] = dispatcher.__module__
    exec("\n    ".join([f"def {name}({arguments}):", *branches, last]), names)
    return names[name]


@cache
def jitted(function: Callable[..., Any]) -> Any:
    """A copy of a kernel function for numba, which calls such copies of the functions it uses.

    The copy has globals of its own, so that the original can still run uncompiled.
    """
    if function in _INSTRUCTIONS:
        return _INSTRUCTIONS[function]
    options = OPTIONS | {
        "inline": "always" if function in _DISPATCHERS else "never",
        "forceinline": function.__module__.endswith(_HOT),
        "no_cpython_wrapper": True,
    }
    source = _branching(function) if function in _DISPATCHERS else function
    names = dict(source.__globals__)
    for step in dis.get_instructions(source):
        if step.opname == "LOAD_GLOBAL" and inspect.isfunction(names.get(step.argval)):
            names[step.argval] = jitted(names[step.argval])
    return numba.njit(FunctionType(source.__code__, names), **options)


def fingerprint(root: Path) -> str:
    """A hash of the source under `root`, for telling whether cached machine code is still good."""
    return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(root.rglob("*.py"))))).hexdigest()
