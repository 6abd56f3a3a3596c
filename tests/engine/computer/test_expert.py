"""What the expert does that the club player cannot, and the manners that it keeps."""

import subprocess
import sys
from pathlib import Path
from random import Random

import numba
import pytest

from engine.computer import choose, compiled
from tests.engine.computer.positions import every_game, positions
from tests.engine.notation import act, deal, deal_deberc, start


def choices(match, seeds=5):
    view = match.view(match.to_act)
    return {str(choose(view, "expert", Random(seed))) for seed in range(seeds)}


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
def test_it_keeps_to_its_budget(game, monkeypatch):
    spent, try_moves = [], compiled.try_moves

    def counting(records, holders, deals, moves, outcomes):
        spent[-1] += len(deals) * len(moves)
        try_moves(records, holders, deals, moves, outcomes)

    monkeypatch.setattr(compiled, "try_moves", counting)
    for match, rng in positions(game, 2, share=0.4):
        spent.append(0)
        choose(match.view(match.to_act), "expert", rng, 300)
    assert 250 < max(spent) <= 300


def test_it_bids_thirteen_on_a_laydown_and_never_bluffs_with_nothing():
    assert choices(deal(start("tarneeb"), "AKQJT98765.S AK.H A.C")) == {"bid 13"}
    assert choices(deal(start("tarneeb"), "9753.H 864.S 832.C 972.D")) == {"pass"}


def test_at_klabor_it_bids_what_the_hand_must_take():
    assert choices(deal(start("klabor"), "789TJQKA.S")) == {"bid 8"}
    assert choices(deal(start("klabor"), "78.S 78.H 78.C 78.D")) == {"bid 0"}


def test_it_bids_on_rather_than_watch_the_opponents_go_out():
    def answer(scores):
        match = deal(start("tarneeb", scores=scores), "| | | KJ975.H K64.S Q83.C 72.D")
        return choices(act(match, "bid 7, pass, pass"))

    assert answer((0, 0)) == {"pass"}
    assert answer((40, 0)) == {"bid 8"}


def test_it_follows_with_the_lowest_of_equal_cards():
    match = deal(start("tarneeb"), "9H | 2H | 3H | KQJ.H 23456789TJ.C")
    assert choices(act(match, "bid 7, pass, pass, pass, trump S, 9H 2H 3H")) == {"play JH"}


def test_it_calls_bella_and_swaps_the_seven_for_the_jack():
    hands = "8TQ.H 8TQ.C 8TQ.D | KQ.S 79J.H 79JK.C"
    match = act(deal_deberc(start("deberc", "players 2"), hands, "7S"), "trump S, 8D")
    assert choices(match) <= {"play KS bella", "play QS bella"}
    match = deal_deberc(start("deberc", "players 2"), "7A.S 8TQ.H 8TQ.C 8.D | 8.S", "JS")
    assert choices(act(match, "trump S")) == {"swap"}


def test_the_other_levels_and_the_coach_load_without_numba_or_numpy():
    script = """
import random, sys, engine
from engine.computer import choose, coach, expert
match = engine.new("deberc")
view = match.apply(match.shuffle(random.Random(1))).view(1)
choose(view, "club", random.Random()), choose(view, "casual", random.Random())
print(expert.default_playouts(view) > 0, expert.is_ready(), {"numba", "numpy"} & set(sys.modules))
expert.prepare()
print(expert.is_ready())
"""
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (done.stdout, done.stderr) == ("True False set()\nTrue\n", "")


def test_it_compiles_with_nowhere_to_cache():
    homeless = eval("lambda n: n + 1")  # With no source file, numba finds no place for a cache.
    with pytest.raises(RuntimeError, match="cannot cache"):
        numba.njit(cache=True)(homeless)
    assert compiled._compile(homeless, (numba.int64,))(1) == 2
