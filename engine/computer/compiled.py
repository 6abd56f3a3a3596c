"""The kernel as machine code. Importing this module compiles it, or loads it from numba's cache."""

import hashlib
import inspect
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter, itemgetter
from pathlib import Path
from pickle import UnpicklingError
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, is_jitted
from numpy.typing import NDArray

import engine
from engine.computer import kernel
from engine.computer.kernel import bits, playout, position, sampling

# The kernel allocates nothing, so it can do without reference counts; and never divides by zero.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# What runs for every card is worth inlining, though that takes longer to compile.
_HOT = ("bits", "position", "leading", "following", "moves")
# numba makes machine code of each function with all that it calls. These it need not.
_OUTERMOST = (playout.try_moves, playout.play_out, playout.club_card, sampling.sample)


def _layout(example: Any) -> np.dtype[Any]:
    """The record that stands in for a dataclass, or the type of one of its fields."""
    if is_dataclass(example):
        members = [(each.name, _layout(getattr(example, each.name))) for each in fields(example)]
        return np.dtype(members, align=True)
    if isinstance(example, list):
        return np.dtype((_layout(example[0]), len(example)))
    return np.dtype(type(example) if isinstance(example, bool | float) else np.int64)


@cache
def _flattener(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(each.name for each in fields(kind)))


def _flat(value: Any) -> Any:
    if isinstance(value, int | float):
        return value
    if isinstance(value, list):
        return value if isinstance(value[0], int | float) else list(map(_flat, value))
    return tuple(map(_flat, _flattener(type(value))(value)))  # type: ignore[arg-type]


_LAYOUTS = {kind: _layout(kind()) for kind in (position.Position, sampling.Walk)}


def records(value: position.Position | sampling.Walk, length: int = 1) -> NDArray[np.void]:
    """Copies of a dataclass, as the compiled kernel takes them."""
    return np.array([_flat(value)], _LAYOUTS[type(value)]).repeat(length)


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    """A function of one integer, from the LLVM that computes it."""

    def typed(context: Any, cards: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    return intrinsic(typed)


def _twin(function: FunctionType) -> Any:
    """A copy with global names of its own, so that the original can still run uncompiled."""
    options = _OPTIONS | {
        "inline": "always" if function in _OUTERMOST else "never",
        "forceinline": function.__module__.endswith(_HOT),
        "no_cpython_wrapper": True,
    }
    return numba.njit(FunctionType(function.__code__, dict(function.__globals__)), **options)


def _twins() -> dict[Callable[..., Any], Any]:
    """A compiled twin of each function in the kernel, which calls the twins of the others."""
    ones = _instruction(lambda builder, cards: builder.ctpop(cards))
    width = _instruction(
        lambda builder, cards: builder.sub(cards.type(64), builder.ctlz(cards, cgutils.false_bit))
    )
    twins: dict[Callable[..., Any], Any] = {bits.count: ones, bits.width: width}
    for _, module in inspect.getmembers(kernel, inspect.ismodule):
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__.startswith("engine.") and function not in twins:
                twins[function] = _twin(function)
    for twin in filter(is_jitted, twins.values()):
        names = twin.py_func.__globals__
        names |= {k: twins.get(v, v) for k, v in names.items() if inspect.isfunction(v)}
    return twins


def _fingerprint() -> str:
    root = Path(engine.__file__).parent
    sources = sorted([*root.glob("computer/kernel/*.py"), *root.glob("games/**/*.py")])
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()


def _entry_points(fingerprint: str) -> tuple[Callable[..., int], Callable[..., None]]:
    """numba notices changes to this file alone, but keys its cache on a closure's contents too."""

    def sample(positions: Any, walks: Any, holders: Any, cards: Any, deals: Any) -> Any:
        _ = fingerprint
        return _sample(positions[0], walks[0], holders, cards, deals)

    def try_moves(positions: Any, holders: Any, deals: Any, candidates: Any, outcomes: Any) -> None:
        _ = fingerprint
        _try_moves(positions, holders, deals, candidates, outcomes)

    positions, walks = (numba.from_dtype(layout)[::1] for layout in _LAYOUTS.values())
    row, rows = numba.int64[::1], numba.int64[:, ::1]
    return (
        _compile(sample, (positions, walks, row, row, rows)),
        _compile(try_moves, (positions, row, rows, row, numba.float64[:, :, ::1])),
    )


def _compile(function: Callable[..., Any], signature: tuple[Any, ...]) -> Callable[..., Any]:
    try:
        return numba.njit(signature, nogil=True, cache=True, **_OPTIONS)(function)
    except (RuntimeError, OSError, EOFError, UnpicklingError):
        # There is nowhere to keep a cache, or no room there, or it is damaged.
        return numba.njit(signature, nogil=True, **_OPTIONS)(function)


_sample, _try_moves = itemgetter(sampling.sample, playout.try_moves)(_twins())
sample, try_moves = _entry_points(_fingerprint())
