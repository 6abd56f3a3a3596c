"""The expert's search, which compares moves by playing them out on the same guessed deals."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.computer import compiled
from engine.computer.clues import Unknown
from engine.computer.kernel.playout import SCRATCH, WORTH

Deals = NDArray[np.int64]
Floats = NDArray[np.float64]

# The budget is spent in this many rounds, and moves that trail are dropped after each.
ROUNDS = 3
# In standard errors: how far behind a move is dropped, and how far ahead it must be to displace
# one that a partner would sooner expect.
HOPELESS = 2.5
CONVINCING = 0.7


class Trial:
    """The search for one decision: it guesses deals and plays moves out in compiled code."""

    def __init__(self, unknown: Unknown, rng: Random) -> None:
        self._rng = rng
        self._tables = compiled.records(unknown.position, SCRATCH + 1)
        self._walk = compiled.records(unknown.walk)
        self._cards = unknown.cards
        self._holders = np.array(unknown.holders, np.int64)

    def deals(self, how_many: int) -> Deals:
        """Guesses at the hidden cards, a row each; fewer than asked if the sampler gives up.

        Neighbouring rows are correlated, but those of separate calls are independent.
        """
        cards = np.array(self._rng.sample(self._cards, len(self._cards)), np.int64)
        deals = np.empty((how_many, len(cards)), np.int64)
        self._walk["seed"] = self._rng.randrange(1, 2**31 - 1)
        found = compiled.sample(self._tables[:1].copy(), self._walk, self._holders, cards, deals)
        return deals[:found]

    def outcomes(self, moves: Sequence[int], deals: Deals, no_bella: int = 0) -> Floats:
        """The playouts' scores, indexed by WORTH or RESULT, then move, then deal.

        Bella is not called with the cards `no_bella`.
        """
        positions, outcomes = self._tables.copy(), np.empty((2, len(moves), len(deals)))
        positions["bella"] &= ~no_bella
        compiled.try_moves(positions, self._holders, deals, np.array(moves, np.int64), outcomes)
        return outcomes

    def best(self, moves: Sequence[int], playouts: int) -> int:
        """The first of `moves` that no other convincingly beats."""
        running, worths = np.array(moves), np.empty((len(moves), 0))
        for rounds_left in range(ROUNDS, 0, -1):
            how_many = playouts // rounds_left // len(running)
            if len(running) == 1 or not how_many:
                continue
            playouts -= how_many * len(running)
            fresh = self.outcomes(running.tolist(), self.deals(how_many))[WORTH]
            worths = np.hstack([worths, fresh])
            kept = _within(worths, HOPELESS)
            running, worths = running[kept], worths[kept]
        return int(running[_within(worths, CONVINCING)][0])


def _within(worths: Floats, errors: float) -> NDArray[np.bool_]:
    """Which moves trail the best by no more than so many standard errors."""
    moves, deals = worths.shape
    if deals < 8:  # Too few to estimate a standard error.
        return np.ones(moves, np.bool_)
    deficits = worths[worths.mean(axis=1).argmax()] - worths
    margins = errors * deficits.std(axis=1) / np.sqrt(deals) + 1e-9
    return np.asarray(deficits.mean(axis=1) <= margins)
