"""The training command learns, gives the same weights for a seed, and agrees with plain numpy."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from engine.computer import compiled, expert, forecast
from engine.computer.kernel.offers import LEADING, OWN, SHARED, Offer
from engine.computer.network import Network
from engine.computer.profiles import PROFILES
from engine.computer.reading import read
from engine.computer.training import losses, recording
from engine.computer.training.batch import Batch
from engine.computer.training.fast_network import Parameters
from engine.computer.training.learner import Learner
from engine.computer.training.openings import openings
from engine.computer.training.recipes import RECIPES
from engine.computer.training.simulator import Experience, Simulator
from tests.engine.notation import deal, start

ROOT = Path(__file__).parents[3]


def train(*arguments):
    command = [sys.executable, "-m", "engine.computer.training", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def simulator_of(name, network, variety=0.0):
    simulator = Simulator(openings(PROFILES[name], 40, variety, Random(1)), Random(2))
    simulator.use(Parameters.of(network))
    return simulator


def test_training(tmp_path, subtests):
    """One test, so that self-play is compiled once."""

    def trained(folder, seed, deals):
        done = train(
            "klabor",
            "--seed",
            seed,
            "--share",
            deals / RECIPES["klabor"].deals,
            "--out",
            tmp_path / folder,
        )
        assert done.returncode == 0, done.stderr
        assert "points against club" in done.stderr
        return [
            Network.load(expert.weights_file(PROFILES["klabor"], role, tmp_path / folder))
            for role in expert.Role
        ]

    short, again, other = (
        trained("a", "one", 600),
        trained("b", "one", 600),
        trained("c", "two", 600),
    )
    with subtests.test("a seed gives the same weights"):
        for one, same, another in zip(short, again, other, strict=True):
            assert np.array_equal(one.table, same.table)
            assert np.array_equal(one.last, same.last)
            assert not np.array_equal(one.last, another.last)
    with subtests.test("it learns"):
        longer = trained("d", "one", 15_000)
        assert (
            simulator_of("klabor", longer[0]).duel(2000)
            > simulator_of("klabor", short[0]).duel(2000) + 1
        )
    for name in RECIPES:
        with subtests.test("compiled, a network chooses as it does in numpy", name=name):
            network = expert.network(PROFILES[name], expert.Role.PLAYER)
            decisions, moves = simulator_of(name, network, 1.0).play(Batch(deals=12, least_tried=1))
            assert len(decisions) > 100
            for decision, end in zip(decisions, decisions["size"].cumsum(), strict=True):
                own = moves["own"][end - decision["size"] : end].tolist()
                offer = Offer(len(own), [], decision["kind"], decision["shared"].tolist(), own)
                scores = network.outputs(offer)[:, 0]
                assert scores[decision["best"]] == pytest.approx(scores.max(), abs=0.01)


def test_the_command_names_a_game_that_it_does_not_know():
    assert "no recipe for whist" in train("whist").stderr


def test_every_profile_has_a_recipe_whose_tables_have_every_option():
    assert set(RECIPES) == {profile.name for profile in PROFILES.values()}
    tables = [
        each.position.terms for each in openings(PROFILES["court-piece"], 100, 1.0, Random(1))
    ]
    assert {(terms.seats, terms.sides) for terms in tables} == {
        (4, 2),
        (6, 2),
        (6, 3),
        (8, 2),
        (8, 4),
    }


def made_up(sizes, rng):
    """Decisions of these sizes, with a few facts and every move tried."""
    decisions, moves = (
        np.zeros(len(sizes), recording.DECISION),
        np.zeros(sum(sizes), recording.MOVE),
    )
    decisions["size"], decisions["kind"] = sizes, rng.integers(0, 3, len(sizes))
    decisions["shared"] = rng.integers(0, 30, (len(sizes), SHARED))
    moves["own"], moves["weight"], moves["stands"] = rng.integers(0, 30, (len(moves), OWN)), 1, 1
    return Experience(decisions, moves)


def test_the_learners_gradients_are_those_of_its_outputs(monkeypatch):
    rng, learner = np.random.default_rng(1), Learner(8, 2, Random(1))
    experience, slopes, sums = made_up([2, 3, 4, 2, 3, 3], rng), rng.normal(size=(17, 2)), []

    def slope(outputs):
        sums.append((outputs * slopes).sum())
        return slopes

    monkeypatch.setattr(learner, "_step", lambda rate: None)
    monkeypatch.setattr(learner, "_steps", 1)
    learner.learn(experience, slope, 0)
    for weights, gradient in zip(
        learner._weights, [each.copy() for each in learner._gradients], strict=True
    ):
        at = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        for nudge in (1e-3, -2e-3):
            weights[at] += nudge
            learner.learn(experience, slope, 0)
        weights[at] += 1e-3
        assert (sums[-2] - sums[-1]) / 2e-3 == pytest.approx(gradient[at], rel=0.02)


def test_the_playing_loss_raises_a_moves_score_until_it_is_its_value_over_the_temperature():
    experience, values = made_up([2], np.random.default_rng(1)), np.array([0.0, 1.0])
    experience.decisions["kind"] = LEADING

    def slope(score):
        return losses.playing(experience, values, 0.5, np.array([[0.0], [score]]))[1, 0]

    assert slope(1.9) < 0 < slope(2.1)


def test_a_bid_that_did_not_stand_teaches_nothing_about_making_it():
    experience = made_up([2], np.random.default_rng(1))
    experience.moves["stands"] = [1, 0]
    slopes = losses.forecasting(experience, 1.0, np.ones((2, len(forecast.OUTPUTS))))
    assert (slopes[:, forecast.SUCCEEDS] != 0).tolist() == [True, False]


def test_unregistered_hooks_never_reach_compiled_code():
    position = read(deal(start("tarneeb"), "").view(0))
    position.terms.hooks = replace(position.terms.hooks, club_call=lambda position: 7)
    with pytest.raises(ValueError, match="not in"):
        compiled.records([position])


def test_editing_the_engine_invalidates_the_compiled_code(tmp_path):
    (tmp_path / "kernel").mkdir()
    (tmp_path / "kernel/moves.py").write_text("A = 1")
    before = compiled.fingerprint(tmp_path)
    (tmp_path / "kernel/moves.py").write_text("A = 2")
    assert compiled.fingerprint(tmp_path) != before
