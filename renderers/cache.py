"""One store for all that is drawn once and used again, bounded by the bytes that it holds."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

import numpy as np
from PIL import Image

_ParamsT = ParamSpec("_ParamsT")
_ResultT = TypeVar("_ResultT")

_OVERHEAD = 1024
"""Allowed for the key and the Python objects round each entry."""


class Cache:
    """Forgets what was used longest ago. Threads share its results, so nobody may change one."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.held = 0
        self._entries: OrderedDict[Hashable, tuple[Any, object, int]] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[_ParamsT, _ResultT]) -> Callable[_ParamsT, _ResultT]:
        @wraps(make)
        def remembering(*args: _ParamsT.args, **kwargs: _ParamsT.kwargs) -> _ResultT:
            # An image, which only the first argument may be, is known by its identity.
            # That holds because the entry keeps it alive.
            known_by = (id(args[0]), *args[1:]) if type(args[0]) is Image.Image else args
            key = (make, known_by, *kwargs.items()) if kwargs else (make, known_by)
            with self._lock:
                if entry := self._entries.get(key):
                    self._entries.move_to_end(key)
            result: _ResultT = entry[0] if entry else self._keep(key, make(*args, **kwargs), args)
            return result

        return remembering

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.held = 0

    def _keep(self, key: Hashable, result: _ResultT, args: tuple[object, ...]) -> _ResultT:
        # An image among the arguments is weighed in the entry that made it, and ages with it.
        weight = _OVERHEAD + _weight(result) + sum(len(a) for a in args if isinstance(a, bytes))
        with self._lock:
            if key not in self._entries:
                self._entries[key] = result, args, weight
                self.held += weight
            while self.held > self.budget:
                self.held -= self._entries.popitem(last=False)[1][2]
        return result


def _weight(thing: object) -> int:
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
