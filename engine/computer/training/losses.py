"""What the two networks learn, as the slope of a loss with respect to their outputs."""

import numpy as np
from numpy.typing import NDArray

from engine.computer import forecast
from engine.computer.kernel.offers import CALLING
from engine.computer.network import Floats
from engine.computer.training.simulator import Experience

# A call has one figure to every ten cards', and is the one that a player will check.
_CALL_WEIGHT = 2.0
# Calls differ by more than cards do, so they need a higher temperature to go on being explored.
_CALL_WARMTH = 3.0


def playing(experience: Experience, values: Floats, temperature: float, outputs: Floats) -> Floats:
    """The policy gradient, over all of a decision's moves at once.

    The chances of the moves are the softmax of their scores. The loss is least when each score is
    the move's mean value over `temperature`, so close moves go on being made and compared.
    """
    sizes, best, scores = experience.decisions["size"], _best(experience), outputs[:, 0]
    starts = sizes.cumsum() - sizes
    chances = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
    chances /= np.add.reduceat(chances, starts).repeat(sizes)
    temperatures = temperature * np.where(_is_call(experience), _CALL_WARMTH, 1.0)
    gains = values - values[best] - temperatures * (scores - scores[best])
    gains *= experience.moves["weight"]
    gains -= np.add.reduceat(chances * gains, starts).repeat(sizes)
    return np.asarray(-chances * gains)[:, None]


def forecasting(experience: Experience, trick_worth: float, outputs: Floats) -> Floats:
    """Squared error for the amounts, and cross-entropy for the chances."""
    moves, is_call = experience.moves, _is_call(experience)
    best, slopes = _best(experience), np.zeros_like(outputs)
    weights = (moves["weight"] > 0) * np.where(is_call, _CALL_WEIGHT, 1.0)
    for output, field in ((forecast.RESULT, "result"), (forecast.WORTH, "worth")):
        # Only the difference from the network's own move is fitted, which cancels the deal's luck.
        misses = outputs[:, output] - moves[field] / trick_worth
        slopes[:, output] = (misses - misses[best]) * weights / np.where(is_call, 4.0, 1.0)
        slopes[:, output] -= np.bincount(best, slopes[:, output], len(moves))
    chances, weights = (1 + np.tanh(outputs / 2)) / 2, weights * moves["stands"] / 2
    for output, misses in {
        forecast.TRICKS: outputs[:, forecast.TRICKS] - moves["tricks"] / forecast.TRICKS_SCALE,
        forecast.POINTS: outputs[:, forecast.POINTS] - moves["points"] / forecast.POINTS_SCALE,
        forecast.SUCCEEDS: chances[:, forecast.SUCCEEDS] - moves["succeeds"],
        forecast.TAKES: chances[:, forecast.TAKES] - moves["takes"],
    }.items():
        slopes[:, output] = misses * weights
    return slopes


def _is_call(experience: Experience) -> NDArray[np.bool_]:
    decisions = experience.decisions
    return np.asarray(decisions["kind"] == CALLING).repeat(decisions["size"])


def _best(experience: Experience) -> NDArray[np.int64]:
    """For each move, the index of the one that the network would choose at its decision."""
    sizes = experience.decisions["size"]
    return np.asarray(sizes.cumsum() - sizes + experience.decisions["best"]).repeat(sizes)
