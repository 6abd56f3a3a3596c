"""Runs self-play as machine code. The first use compiles it, and numba caches the result."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

import engine
from engine.computer import compiled
from engine.computer.training import fast_network, recording, self_play
from engine.computer.training.batch import Batch
from engine.computer.training.dealing import Opening

# Room is made for this many decisions a deal, of this many moves each. Any more go unrecorded.
_DECISIONS, _MOVES = 60, 5

_play_batch, _duel = compiled.jitted(self_play.play_batch), compiled.jitted(self_play.duel)


class Experience(NamedTuple):
    """Records of `recording.DECISION`, and of `recording.MOVE` for their moves in order."""

    decisions: NDArray[np.void]
    moves: NDArray[np.void]


class Simulator:
    def __init__(self, openings: Sequence[Opening], rng: Random) -> None:
        self._rng = rng
        self._openings = compiled.records(openings)
        self._positions = compiled.records([openings[0].position] * (self_play.TRIED + 1))
        self._network = fast_network.blank()

    def use(self, weights: fast_network.Parameters) -> None:
        """Play with this network from now on."""
        weights.copy_to(self._network)

    def play(self, batch: Batch) -> Experience:
        decisions = np.zeros(batch.deals * _DECISIONS, recording.DECISION)
        moves = np.zeros(len(decisions) * _MOVES, recording.MOVE)
        state = self._run(batch, decisions, moves, is_duel=False)[0]
        return Experience(decisions[: state["decisions"][0]], moves[: state["moves"][0]])

    def duel(self, deals: int) -> float:
        """The network's mean result against club players, in the game's unit."""
        nothing = np.zeros(0, recording.DECISION), np.zeros(0, recording.MOVE)
        return self._run(Batch(deals=deals), *nothing, is_duel=True)[1]

    def _run(self, batch: Batch, decisions: Any, moves: Any, *, is_duel: bool) -> tuple[Any, float]:
        state = compiled.records([batch])
        state["seed"] = self._rng.randrange(1, 2**31 - 1)
        arrays = state, self._openings, self._network, self._positions, decisions, moves
        return state, _entry_point()(*arrays, is_duel)


@cache
def _entry_point() -> Any:
    """The compiled function that Python calls.

    numba checks only this file for changes before it reuses its cache, but a closure's contents are
    part of the cache key. So the function mentions a fingerprint of the source.
    """
    fingerprint = compiled.fingerprint(Path(engine.__file__).parent)

    def run(
        batches: Any,
        openings: Any,
        networks: Any,
        positions: Any,
        decisions: Any,
        moves: Any,
        is_duel: bool,
    ) -> Any:
        _ = fingerprint
        if is_duel:
            return _duel(batches[0], openings, networks[0], positions)
        _play_batch(batches[0], openings, networks[0], positions, decisions, moves)
        return 0.0

    return numba.njit(cache=True, **compiled.OPTIONS)(run)
