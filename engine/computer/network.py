"""A small neural network that rates each move on offer, and its file of weights.

The rows of a table, one for each fact about the move, are summed, and each sum that is positive is
squared, which lets facts act in pairs. Two layers follow, with a ReLU between them and separate
weights for each kind of decision.
"""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.computer.kernel.offers import Offer

Floats = NDArray[np.float32]

# The table is stored and held as whole multiples of this, which compress well.
STEP = 1 / 64


@dataclass(frozen=True)
class Network:
    keys: NDArray[np.int32]
    """The facts that have a row, in ascending order from 0, whose row is all zeros."""
    table: NDArray[np.int8]
    middle: Floats
    middle_bias: Floats
    last: Floats
    last_bias: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **{each.name: getattr(self, each.name) for each in fields(self)})

    def outputs(self, offer: Offer) -> Floats:
        """A row of outputs for each of the moves, once they have been described."""
        keys = np.array([offer.shared + own for own in offer.own[: offer.size]], np.int32)
        rows = self.keys.searchsorted(keys, "right") - 1
        rows *= self.keys[rows] == keys  # A fact that training hardly met counts for nothing.
        first = (self.table[rows].sum(axis=1, dtype=np.int16).clip(0) * np.float32(STEP)) ** 2
        second = (first @ self.middle[offer.kind] + self.middle_bias[offer.kind]).clip(0)
        return np.asarray(second @ self.last[offer.kind] + self.last_bias[offer.kind])
