"""A least-recently-used cache for images and arrays, limited by their size in bytes."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np
from cachetools import LRUCache
from PIL import Image

_ParamsT = ParamSpec("_ParamsT")
_ResultT = TypeVar("_ResultT")

_OVERHEAD = 1024
"""Bytes counted for each entry's key and Python objects."""


class _CachedCall(NamedTuple):
    result: Any
    args: tuple[object, ...]
    size: int


class Cache:
    """A memoising decorator. All the functions that it decorates share `budget` bytes.

    Threads share the results, so callers must not modify them.
    """

    def __init__(self, budget: int) -> None:
        self.calls: LRUCache[Hashable, _CachedCall] = LRUCache(budget, lambda call: call.size)
        self._lock = Lock()

    def __call__(self, make: Callable[_ParamsT, _ResultT]) -> Callable[_ParamsT, _ResultT]:
        @wraps(make)
        def memoised(*args: _ParamsT.args, **kwargs: _ParamsT.kwargs) -> _ResultT:
            # Images are unhashable, so one passed as the first argument is keyed by its id().
            # The entry holds a reference to it, so that the id cannot be reused.
            known_by = (id(args[0]), *args[1:]) if type(args[0]) is Image.Image else args
            key = (make, known_by, *kwargs.items()) if kwargs else (make, known_by)
            result: _ResultT
            try:
                with self._lock:
                    result = self.calls[key].result  # get() would hash the key once more.
            except KeyError:
                pass
            else:
                return result
            result = make(*args, **kwargs)
            self._store(key, result, args)
            return result

        return memoised

    def clear(self) -> None:
        with self._lock:
            self.calls.clear()

    def _store(self, key: Hashable, result: object, args: tuple[object, ...]) -> None:
        # An image argument is not counted here: the entry that returned it already counts it.
        size = _OVERHEAD + _weight(result) + sum(len(a) for a in args if isinstance(a, bytes))
        if size <= self.calls.maxsize:
            with self._lock:
                self.calls.setdefault(key, _CachedCall(result, args, size))


def _weight(thing: object) -> int:
    """The bytes of pixel data in a cached result."""
    match thing:
        case Image.Image():
            return thing.width * thing.height * (1 if len(thing.getbands()) == 1 else 4)
        case np.ndarray():
            return thing.nbytes
        case bytes():
            return len(thing)
        case tuple():
            return sum(map(_weight, thing))
    return 0


cached = Cache(budget=80_000_000)
