"""What the expert does that the club player cannot, and the manners that it keeps."""

import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

from engine.computer import choose, expert
from engine.computer.network import Network
from engine.computer.profiles import PROFILES
from tests.engine.computer.positions import every_game, positions
from tests.engine.computer.rudeness import rudeness
from tests.engine.notation import act, deal, deal_deberc, start


def chosen(match):
    return str(choose(match.view(match.to_act), "expert", Random(0)))


@every_game
def test_every_level_acts_legally_on_any_budget(game):
    for match, rng in positions(game, 3, share=0.2):
        view = match.view(match.to_act)
        assert choose(view, "casual", rng) in view.legal_actions
        assert choose(view, "expert", rng, rng.choice([1, 7, 200])) in view.legal_actions


def test_a_budget_of_nothing_is_refused():
    with pytest.raises(ValueError, match="playouts is 1 or more"):
        choose(deal(start("tarneeb"), "").view(0), "expert", Random(0), 0)


@every_game
def test_its_choice_depends_on_the_view_alone(game):
    for match, _ in positions(game, 1, share=0.3):
        view = match.view(match.to_act)
        assert choose(view, "expert", Random(1), 1) == choose(view, "expert", Random(2), 10**6)


@every_game
def test_it_is_never_rude_where_a_random_player_often_is(game):
    found = {"expert": Counter(), "random": Counter()}
    for match, rng in positions(game, 25 if game in ("deberc", "klabber", "klabor") else 5):
        for level, kinds in found.items():
            kinds += rudeness(match, choose(match.view(match.to_act), level, rng))
    assert not found["expert"]
    assert found["random"]


def test_the_weights_come_to_under_five_megabytes():
    files = list(expert.WEIGHTS.iterdir())
    assert set(files) == {
        expert.weights_file(it, role) for it in PROFILES.values() for role in expert.Role
    }
    assert sum(file.stat().st_size for file in files) < 5_000_000


def test_a_file_of_weights_cannot_run_code(tmp_path):
    np.savez(tmp_path / "weights.npz", keys=np.array([print]))
    with pytest.raises(ValueError, match="allow_pickle"):
        Network.load(tmp_path / "weights.npz")


def test_it_bids_thirteen_on_a_laydown_and_never_bluffs_with_nothing():
    assert chosen(deal(start("tarneeb"), "AKQJT98765.S AK.H A.C")) == "bid 13"
    assert chosen(deal(start("tarneeb"), "9753.H 864.S 832.C 972.D")) == "pass"


def test_at_klabor_it_bids_what_the_hand_must_take():
    assert chosen(deal(start("klabor"), "789TJQKA.S")) == "bid 8"
    assert chosen(deal(start("klabor"), "78.S 78.H 78.C 78.D")) == "bid 0"


def test_in_400_it_bids_at_least_its_sure_trumps():
    assert chosen(deal(start("400"), "AKQJT98.H 23.S 23.C 23.D")) == "bid 7"


@pytest.mark.parametrize(
    ("scores", "is_enough"), [((10, 10, 10, 38), True), ((39, 10, 10, 38), False)]
)
def test_in_400_it_bids_only_enough_to_win_unless_an_opponent_may_go_out_too(scores, is_enough):
    match = deal(start("400", scores=scores), "| | | AK2.S AKQ43.H A32.D 32.C")
    assert (chosen(act(match, "bid 4, bid 3, bid 4")) == "bid 3") is is_enough


def test_it_bids_on_rather_than_watch_the_opponents_go_out():
    def answer(scores):
        match = deal(start("tarneeb", scores=scores), "| | | KJ975.H K64.S Q83.C 72.D")
        return chosen(act(match, "bid 7, pass, pass"))

    assert answer((0, 0)) == "pass"
    assert answer((40, 0)) == "bid 8"


def test_it_follows_with_the_lowest_of_equal_cards():
    match = deal(start("tarneeb"), "9H | 2H | 3H | KQJ.H 23456789TJ.C")
    assert chosen(act(match, "bid 7, pass, pass, pass, trump S, 9H 2H 3H")) == "play JH"


def test_it_calls_bella_and_swaps_the_seven_for_the_jack():
    hands = "8TQ.H 8TQ.C 8TQ.D | KQ.S 79J.H 79JK.C"
    match = act(deal_deberc(start("deberc", "players 2"), hands, "7S"), "trump S, 8D")
    assert chosen(match) in {"play KS bella", "play QS bella"}
    match = deal_deberc(start("deberc", "players 2"), "7A.S 8TQ.H 8TQ.C 8.D | 8.S", "JS")
    assert chosen(act(match, "trump S")) == "swap"


def test_only_the_expert_loads_numpy_and_nothing_loads_a_compiler():
    script = """
import random, sys, engine
from engine.computer import choose, coach, expert
match = engine.new("deberc")
view = match.apply(match.shuffle(random.Random(1))).view(1)
choose(view, "club", random.Random()), choose(view, "casual", random.Random())
print(expert.default_playouts(view) > 0, expert.is_ready(), {"numba", "numpy"} & set(sys.modules))
coach.hint(view, random.Random())
expert.prepare()
print(expert.is_ready(), {"numba", "numpy"} & set(sys.modules))
"""
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True False set()\nTrue {'numpy'}\n", "")
