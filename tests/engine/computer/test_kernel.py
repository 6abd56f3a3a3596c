"""The kernel plays by the engine's rules."""

from random import Random

import pytest

from engine.actions import Play
from engine.computer.kernel.club import club_move
from engine.computer.kernel.hooks import call, settle
from engine.computer.kernel.moves import legal_cards, play
from engine.computer.kernel.position import NOBODY, KernelPhase
from engine.computer.profiles.base import SUIT_BITS
from engine.computer.reading import actions_by_move, move_of, read
from engine.hand import Phase
from tests.engine.computer.positions import (
    every_game,
    face_up,
    play_out,
    positions,
    turns,
    under_way,
)
from tests.engine.notation import (
    act,
    deal,
    play_rows,
    seat_0_takes,
    six_follow_suit,
    start,
    written,
)


def follow_to_the_end(match, rng):
    """Make the same moves in the engine and the kernel, comparing them at every turn."""
    position = face_up(match)
    for before, action in turns(match, rng, is_forgetful=False):
        view, match = before.view(before.to_act), before.apply(action)
        # The kernel asks nobody to declare, and sees a Deberc before the first trick is over.
        if view.phase is Phase.DECLARE or position.winner != NOBODY:
            continue
        assert (position.turn, KernelPhase(position.phase).name) == (view.seat, view.phase.name)
        assert position.trump == SUIT_BITS.get(view.trump, 0)
        if isinstance(action, Play):
            assert legal_cards(position) == sum(actions_by_move(view))
            play(position, move_of(view, action))
            assert tuple(position.won[: match.seats]) == match._hand.won
            assert position.pile == match._hand.display().pile
        else:
            call(position, move_of(view, action))
    assert_same_outcome(position, match)
    return match


def assert_same_outcome(position, match):
    assert position.phase >= KernelPhase.PLAYED
    if position.phase == KernelPhase.PLAYED:
        settle(position)
    points = written(match) or (0,) * len(match.scores)
    assert tuple(position.written[: len(points)]) == points
    assert position.winner == (match.winners[0] if match.over else NOBODY)


@every_game
def test_legal_cards_trick_winners_and_points_are_the_engines(game):
    tried = set()
    for seed in range(90 if game in ("deberc", "klabber") else 20):
        rng = Random(f"{game} {seed}")
        match = under_way(game, rng)
        tried |= set(match.rules.options.items())
        if match.to_act is not None:
            follow_to_the_end(match, rng)
    assert tried == {(o.name, value) for o in match.rules.game.options for value in o.values}


@pytest.mark.parametrize("game", ["dehla-pakad", "court-piece"])
def test_it_shows_a_hidden_trump_and_collects_by_the_ace_rule_as_the_engine_does(game):
    for seed in range(12):
        rng = Random(f"{game} {seed}")
        match = under_way(game, rng, trump="hidden", collect="ace-rule", redeal="off")
        follow_to_the_end(match, rng)


def test_a_trump_that_nobody_needed_is_shown_before_the_last_lead():
    match = start("court-piece", "players 6, trump hidden, call-from all")
    match = play_rows(match, six_follow_suit([0] * 16), calls="hide KD", upto=14)
    assert match.view(None).trump is None
    follow_to_the_end(match, Random(1))


@pytest.mark.parametrize(("kot", "points"), [("off", 1), ("double", 2), ("match", 4)])
@pytest.mark.parametrize(
    ("game", "winners", "is_kot"),
    [
        ("court-piece", [0, 2, 4] * 3 + [1] * 7, True),
        ("court-piece", [0] * 8 + [1] + [0] * 7, False),
        ("dehla-pakad", [0, 0, 1, 1] * 4, True),
        ("dehla-pakad", [0, 0, 1, 1] * 3 + [1] * 4, False),
    ],
)
def test_it_scores_a_kot(game, winners, is_kot, kot, points):
    match = start(game, f"players 6, trump blind, best-of 7, kot {kot}")
    last = play_rows(match, six_follow_suit(winners), upto=15)
    assert written(follow_to_the_end(last, Random(1))) == (points if is_kot else 1, 0)


@pytest.mark.parametrize(
    ("game", "calls", "points"),
    [
        ("tarneeb", "bid 7, pass, pass, pass, trump S", (16, 0)),
        ("tarneeb", "bid 13, trump S", (26, 0)),
        ("court-piece", "trump S", (52, 0)),
        ("court-piece", "trump H", (0, 2704)),
    ],
)
def test_it_scores_a_clean_sweep(game, calls, points):
    match = act(deal(start(game), seat_0_takes(13)), calls)
    position = face_up(match)
    play_out(position)
    assert tuple(position.written[:2]) == points


@every_game
def test_the_club_player_in_a_playout_does_not_look_at_hidden_cards(game):
    for match, _ in positions(game, 4, share=0.3):
        if (position := face_up(match)).winner == NOBODY:
            assert club_move(position) == club_move(read(match.view(match.to_act)))
