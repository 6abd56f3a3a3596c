"""The kernel as machine code. Importing this module compiles it, or loads it from numba's cache."""

import hashlib
import inspect
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, overload
from numpy.typing import NDArray

import engine
from engine.computer.kernel import (
    bidding,
    bits,
    cardplay,
    counting,
    deberc,
    exact,
    moves,
    playout,
    sampling,
    scoring,
    table,
)

_MODULES = (
    bidding,
    bits,
    cardplay,
    counting,
    deberc,
    exact,
    moves,
    playout,
    sampling,
    scoring,
    table,
)

# The kernel allocates nothing, so it can do without reference counts; and never divides by zero.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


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


_LAYOUTS = {kind: _layout(kind()) for kind in (table.Table, sampling.Walk)}


def records(value: table.Table | sampling.Walk, length: int = 1) -> NDArray[np.void]:
    """Copies of a dataclass, as the compiled kernel takes them."""
    return np.array([_flat(value)], _LAYOUTS[type(value)]).repeat(length)


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    """A function of one integer, from the LLVM that computes it."""

    def typed(context: Any, cards: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    return intrinsic(typed)


def _register() -> None:
    """Teach numba each function of the kernel, leaving the function itself as it is."""
    ones = _instruction(lambda builder, cards: builder.ctpop(cards))
    zeros = _instruction(lambda builder, cards: builder.ctlz(cards, cgutils.false_bit))
    bodies = {
        function: function
        for module in _MODULES
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__.startswith("engine.")
    }
    bodies[bits.count] = lambda cards: ones(cards)
    bodies[bits.width] = lambda cards: 64 - zeros(cards)
    for function, body in bodies.items():
        overload(function, jit_options=_OPTIONS, strict=False)(lambda *args, body=body: body)


def _fingerprint() -> str:
    root = Path(engine.__file__).parent
    sources = sorted([*root.glob("computer/kernel/*.py"), *root.glob("games/**/*.py")])
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()


def _entry_points(fingerprint: str) -> tuple[Callable[..., int], Callable[..., None]]:
    """numba notices changes to this file alone, but keys its cache on a closure's contents too."""

    def sample(tables: Any, walks: Any, holders: Any, cards: Any, deals: Any) -> int:
        _ = fingerprint
        return sampling.sample(tables[0], walks[0], holders, cards, deals)

    def try_moves(tables: Any, holders: Any, deals: Any, candidates: Any, outcomes: Any) -> None:
        _ = fingerprint
        playout.try_moves(tables, holders, deals, candidates, outcomes)

    tables, walks = (numba.from_dtype(layout)[::1] for layout in _LAYOUTS.values())
    row, rows = numba.int64[::1], numba.int64[:, ::1]
    return (
        _compile(sample, (tables, walks, row, row, rows)),
        _compile(try_moves, (tables, row, rows, row, numba.float64[:, :, ::1])),
    )


def _compile(function: Callable[..., Any], signature: tuple[Any, ...]) -> Callable[..., Any]:
    try:
        return numba.njit(signature, nogil=True, cache=True, **_OPTIONS)(function)
    except (RuntimeError, OSError):  # There is nowhere to keep a cache, or no room there.
        return numba.njit(signature, nogil=True, **_OPTIONS)(function)


_register()
sample, try_moves = _entry_points(_fingerprint())
