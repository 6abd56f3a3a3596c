"""A network that is being trained: its forward pass, its gradients, and Adam."""

from collections.abc import Callable
from random import Random
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from engine.computer.kernel.offers import KEYS, KINDS
from engine.computer.network import STEP, Floats, Network
from engine.computer.training.fast_network import MIDDLE, MOST_ROWS, Parameters
from engine.computer.training.simulator import Experience

# Adam's rates of forgetting, and the rate at which weights shrink for each unit of learning rate.
_MOMENTUM, _SMOOTHING, _DECAY = 0.9, 0.999, 0.02
# The upper layers serve every fact, so they learn at only this share of the table's rate.
_UPPER = 0.3
# A fact that was met less often than this is left out of the finished network.
_RARE = 200
# The largest weight in the table that its file can hold.
_LARGEST = 127 * STEP


class Learner:
    def __init__(self, width: int, outputs: int, rng: Random) -> None:
        kinds, self._rng = len(KINDS), np.random.default_rng(rng.getrandbits(64))
        self.row_of = np.zeros(KEYS, np.uint16)
        self.rows = 1
        self._met = np.zeros(MOST_ROWS, np.int64)
        self.table = np.zeros((MOST_ROWS, width), np.float32)
        self.middle = self._random((kinds, width, MIDDLE), (2 / width) ** 0.5)
        self.middle_bias = np.zeros((kinds, MIDDLE), np.float32)
        self.last = self._random((kinds, MIDDLE, outputs), 0.1)
        self.last_bias = np.zeros((kinds, outputs), np.float32)
        self._weights = [self.table, self.middle, self.middle_bias, self.last, self.last_bias]
        self._gradients, self._means, self._squares = (
            [np.zeros_like(each) for each in self._weights] for _ in range(3)
        )
        self._steps = 0

    def learn(self, experience: Experience, slope: Callable[[Floats], Floats], rate: float) -> None:
        """Take one step. Given each move's outputs, `slope` says how the loss changes with them."""
        decisions, moves = experience
        sizes = decisions["size"]
        shared, own = self._rows(decisions["shared"]), self._rows(moves["own"])
        sums = _gather(self.table, shared).repeat(sizes, axis=0) + _gather(self.table, own)
        roots = sums.clip(0)
        first = roots * roots
        groups = [np.flatnonzero(decisions["kind"].repeat(sizes) == kind) for kind in KINDS]
        seconds, outputs = [], np.empty((len(moves), self.last.shape[2]), np.float32)
        for kind, group in enumerate(groups):
            seconds.append((first[group] @ self.middle[kind] + self.middle_bias[kind]).clip(0))
            outputs[group] = seconds[kind] @ self.last[kind] + self.last_bias[kind]

        table, middle, middle_bias, last, last_bias = self._gradients
        at_outputs, at_first = slope(outputs).astype(np.float32), np.empty_like(first)
        for kind, group in enumerate(groups):
            at_second = at_outputs[group] @ self.last[kind].T * (seconds[kind] > 0)
            last[kind], last_bias[kind] = (
                seconds[kind].T @ at_outputs[group],
                at_outputs[group].sum(0),
            )
            middle[kind], middle_bias[kind] = first[group].T @ at_second, at_second.sum(0)
            at_first[group] = at_second @ self.middle[kind].T
        at_first *= 2 * roots
        _scatter(table, own, at_first)
        _scatter(table, shared, np.add.reduceat(at_first, sizes.cumsum() - sizes))
        table[0] = 0
        self._step(rate)
        if self._steps % 64 == 0:
            self.table.clip(-_LARGEST, _LARGEST, out=self.table)

    def weights(self) -> Parameters:
        return Parameters(
            self.row_of, self.table[: self.rows], self.middle, self.middle_bias, self.last
        )

    def finished(self) -> Network:
        is_kept = (self._met >= _RARE)[self.row_of] & (self.row_of > 0)
        keys = np.concatenate([[0], np.flatnonzero(is_kept)]).astype(np.int32)
        table = (self.table[self.row_of[keys]] / STEP).round().clip(-127, 127).astype(np.int8)
        return Network(keys, table, self.middle, self.middle_bias, self.last, self.last_bias)

    def _random(self, shape: tuple[int, ...], spread: float) -> Floats:
        return spread * self._rng.standard_normal(shape, np.float32)

    def _rows(self, keys: NDArray[np.int32]) -> NDArray[np.uint16]:
        """The rows for some facts. One that is new is given a row, while any is left."""
        rows = self.row_of[keys]
        new = np.unique(keys[(rows == 0) & (keys != 0)])[: MOST_ROWS - self.rows]
        if len(new):
            added = np.arange(self.rows, self.rows + len(new))
            self.row_of[new], self.rows = added, self.rows + len(new)
            self.table[added] = self._random(self.table[added].shape, 0.05 * (self._steps < 10))
            rows = self.row_of[keys]
        self._met += np.bincount(rows.ravel(), minlength=MOST_ROWS)
        return rows

    def _step(self, rate: float) -> None:
        self._steps += 1
        warmed = (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for arrays in zip(self._weights, self._gradients, self._means, self._squares, strict=True):
            used, its_rate = (self.rows, rate) if arrays[0] is self.table else (None, _UPPER * rate)
            weights, gradients, means, squares = (each[:used].ravel() for each in arrays)
            _adam(
                weights,
                gradients,
                means,
                squares,
                np.float32(warmed * its_rate),
                np.float32(1 - _DECAY * its_rate),
            )


@numba.njit(cache=True, fastmath=True)
def _gather(table: Any, rows: Any) -> Any:
    sums = np.zeros((len(rows), table.shape[1]), np.float32)
    for each in range(len(rows)):
        for row in rows[each]:
            for at in range(table.shape[1]):
                sums[each, at] += table[row, at]
    return sums


@numba.njit(cache=True, fastmath=True)
def _scatter(table: Any, rows: Any, amounts: Any) -> None:
    for each in range(len(rows)):
        for row in rows[each]:
            for at in range(table.shape[1]):
                table[row, at] += amounts[each, at]


@numba.njit(cache=True, fastmath=True, error_model="numpy")
def _adam(weights: Any, gradients: Any, means: Any, squares: Any, rate: Any, kept: Any) -> None:
    """Move the weights against their gradients, and clear those."""
    for at in range(len(weights)):
        # The tiny number keeps a rare fact's averages from fading into slow subnormal floats.
        gradient = gradients[at] + np.float32(1e-15)
        means[at] += np.float32(1 - _MOMENTUM) * (gradient - means[at])
        squares[at] += np.float32(1 - _SMOOTHING) * (gradient * gradient - squares[at])
        step = rate * means[at] / (np.sqrt(squares[at]) + np.float32(1e-3))
        weights[at] = kept * weights[at] - step
        gradients[at] = 0
