"""Trains one game's two networks: first the one that plays, and then the one that forecasts."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from engine.computer import forecast
from engine.computer.network import Floats, Network
from engine.computer.profiles.base import GameProfile
from engine.computer.training import fast_network, losses
from engine.computer.training.batch import Batch
from engine.computer.training.fast_network import Parameters
from engine.computer.training.learner import Learner
from engine.computer.training.openings import openings
from engine.computer.training.recipes import Recipe
from engine.computer.training.simulator import Experience, Simulator

Reporter = Callable[[int, float | None], None]
"""Told of the deals just played and, now and then, of the network's result against club."""

_TABLES = 1_500
# The learning rate falls from this to nothing, and the temperature from the first to the second.
_RATE = 0.002
_WARM, _COOL = 0.08, 0.02
# What a recipe gives for tricks and points falls to this share, leaving mostly the score.
_LAST_SHAPING = 0.15
# How often that result is measured, and on what share of the recipe's deals each time.
_DUELS, _DUEL_SHARE = 20, 0.002

_FORECASTER_WIDTH, _FORECASTER_RATE = 64, 0.003

# Of the deals, these shares have strangers in any seat, and club players as the opponents.
_MIXED, _AGAINST_CLUB = 0.3, 0.35


def train_player(profile: GameProfile, recipe: Recipe, seed: str, progress: Reporter) -> Network:
    rng = Random(f"{seed} {profile.name} player")
    simulator = Simulator(openings(profile, _TABLES, recipe.variety, rng), rng)
    learner = Learner(fast_network.WIDTH, 1, rng)
    batch = Batch(
        deals=recipe.deals_a_step,
        mixed=_MIXED,
        against_club=_AGAINST_CLUB,
        freaks=recipe.freaks,
        blur=recipe.blur,
        least_tried=0.03,
    )
    steps = max(recipe.deals // batch.deals, 1)
    for step in range(steps):
        experience, done = simulator.play(batch), step / steps
        values = _values(experience, profile, recipe, _LAST_SHAPING**done)
        slope = partial(losses.playing, experience, values, _WARM * (_COOL / _WARM) ** done)
        learner.learn(experience, slope, _RATE * (1 - done))
        simulator.use(learner.weights())
        is_measured = (step + 1) * _DUELS % steps < _DUELS
        progress(
            batch.deals,
            simulator.duel(int(_DUEL_SHARE * recipe.deals) + 1) if is_measured else None,
        )
    return learner.finished()


def _values(experience: Experience, profile: GameProfile, recipe: Recipe, shaping: float) -> Floats:
    """What each move that was tried came to, on a scale where a trick is about 1."""
    moves, per_trick, per_point = experience.moves, recipe.per_trick, recipe.per_point
    extra = shaping * (per_trick * moves["tricks"] + per_point * moves["points"])
    scale = profile.trick_worth + shaping * (per_trick + 5 * per_point)
    return np.asarray((moves["worth"] + extra) / scale)


def train_forecaster(
    profile: GameProfile, recipe: Recipe, player: Network, seed: str, progress: Reporter
) -> Network:
    """Learn how hands go after every legal move, when `player` takes the seat afterwards."""
    rng = Random(f"{seed} {profile.name} forecaster")
    simulator = Simulator(openings(profile, _TABLES, max(recipe.variety, 0.5), rng), rng)
    simulator.use(Parameters.of(player))
    learner = Learner(_FORECASTER_WIDTH, len(forecast.OUTPUTS), rng)
    batch = Batch(
        deals=24, mixed=0.5, against_club=0.15, freaks=recipe.freaks, least_tried=0.25, surveys=True
    )
    steps = max(recipe.surveyed // batch.deals, 1)
    for step in range(steps):
        experience = simulator.play(batch)
        slope = partial(losses.forecasting, experience, profile.trick_worth)
        learner.learn(experience, slope, _FORECASTER_RATE * (1 - step / steps))
        progress(batch.deals, None)
    return learner.finished()
