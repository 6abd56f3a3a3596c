"""Playouts a second, and CPU time a decision."""

from collections.abc import Iterator
from random import Random
from time import process_time

import pyspiel

import engine
from engine.computer import expert
from engine.computer.clues import unknown
from engine.computer.reading import actions_by_move
from tests.benchmarks.arena.measuring import Finding, Player, Run, bid_by_club, play_hand

PLAYOUTS = 2_000
# "About" is taken as at most a fifth over.
MILLISECONDS = {4: 10, 8: 25}
LEEWAY = 1.2


def section(run: Run) -> Iterator[Finding]:
    ours = theirs = playouts = 0.0
    for seed in run.seeds("playouts", 30, 5):
        ours += _our_seconds(Random(seed))
        theirs += _open_spiel_seconds(Random(seed))
        playouts += PLAYOUTS
    yield Finding("OpenSpiel's random playouts of spades", f"{playouts / theirs:,.0f} a second")
    figure = f"{playouts / ours:,.0f} a second, {theirs / ours:.1f} times"
    yield Finding("club playouts of tarneeb", figure, "4 times or more", theirs >= 4 * ours)
    tables = [(game, 4) for game in engine.GAMES] + [("dehla-pakad", 8), ("court-piece", 8)]
    for game, seats in tables:
        player, most = Player.at("expert"), MILLISECONDS[seats]
        for seed in run.seeds(f"{game} {seats}", 4, 1):
            match, rng = engine.new(game, {"players": "8"} if seats == 8 else {}), Random(seed)
            while not match.view(None).tricks and not match.over:
                match = play_hand(match.apply(match.shuffle(rng)), (player, player), rng)
        figure, is_met = f"{player.milliseconds:.1f} ms", player.milliseconds <= LEEWAY * most
        yield Finding(f"a decision at {game}, {seats} seats", figure, f"about {most}", is_met)


def _our_seconds(rng: Random) -> float:
    """Whole hands, dealt, played and scored: four opening leads on each of many deals."""
    match = bid_by_club("tarneeb", {}, rng)
    view = match.view(match.to_act)
    trial, leads = expert.trial(unknown(view), rng), rng.sample(list(actions_by_move(view)), 4)
    deals, start = trial.deals(PLAYOUTS // len(leads)), process_time()
    trial.outcomes(leads, deals)
    return process_time() - start


def _open_spiel_seconds(rng: Random) -> float:
    """A search of one simulation is one call to its evaluator, with no Python in between."""
    game = pyspiel.load_game("spades")
    state = game.new_initial_state()
    while len(state.history()) < 52 + 4:  # The deal and the bids.
        state.apply_action(rng.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(PLAYOUTS, rng.randrange(2**31))
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 0, False)
    start = process_time()
    root = bot.mcts_search(state)
    seconds = process_time() - start
    assert root.explore_count == 1
    return seconds
