"""Seeded positions from every game, with random options, scores and standards of play."""

from dataclasses import replace
from random import Random

import pytest

import engine
from engine.actions import Declare, Play
from engine.computer import choose
from engine.computer.kernel.club import club_move
from engine.computer.kernel.hooks import call, settle
from engine.computer.kernel.moves import play
from engine.computer.kernel.position import KernelPhase
from engine.computer.reading import bit, gathered, read
from engine.notes import Entry, Row
from tests.engine.test_conformance import random_match

every_game = pytest.mark.parametrize("game", engine.GAMES)


def under_way(game, rng, **fixed):
    """A match with random options, some way in and often close to its end, with a hand dealt."""
    match = random_match(game, rng)
    match = engine.new(game, {**match.rules.options, **fixed}, dealer=match.view(None).dealer)
    options = match.rules.options
    target = int(options.get("target", int(options.get("best-of", 80)) // 2 + 1))
    lowest = 0 if "best-of" in options else -target // 4
    scores = tuple(rng.choice([rng.randrange(lowest, target), target - 1]) for _ in match.scores)
    pot = rng.choice([0, 81]) if "third-bite" in options else 0
    rows = [
        Row((), tuple(Entry(0, bite=rng.random() < 0.5) for _ in scores), scores, pot)
        for _ in range(rng.randrange(8))
    ]
    match = replace(match, sheet=tuple(rows))
    return match.apply(match.shuffle(rng))


def turns(match, rng, *, is_forgetful=True):
    """Each position of the hand in play, with the action then taken.

    Forgetful players may not call Bella or declare their runs.
    """
    while match.to_act is not None:
        view = match.view(match.to_act)
        action = choose(view, rng.choice(["random", "club"]), rng)
        if isinstance(action, Play) and not is_forgetful:
            action = next(each for each in view.legal_actions if each.card == action.card)
        if Declare() in view.legal_actions and not is_forgetful:
            action = Declare()
        yield match, action
        match = match.apply(action)


def positions(game, hands, share=1.0, **fixed):
    for seed in range(hands):
        rng = Random(f"{game} {seed}")
        for match, _ in turns(under_way(game, rng, **fixed), rng):
            if rng.random() < share:
                yield match, rng


def hidden_cards(match):
    """What each seat holds as the kernel counts it, and the stock, with its top card last."""
    hand = match._hand
    held, stock = list(hand.held), hand.stock
    if (seen := hand.seen_by(hand.to_act)) != held[hand.to_act]:
        held[hand.to_act], stock = seen, held[hand.to_act][len(seen) :]
    return held, stock[::-1]


def face_up(match):
    """The kernel's position with every card where it really is."""
    view = match.view(match.to_act)
    position, (held, stock) = read(view), hidden_cards(match)
    position.held[: match.seats] = [gathered(bit(view, card) for card in cards) for cards in held]
    position.stock[: len(stock)] = [bit(view, card) for card in stock]
    position.stock_size = len(stock)
    if (hider := view.display.face_down) is not None:
        position.hidden = bit(view, match.view(hider).hidden)
    return position


def play_out(position):
    """Finish and score a hand in the kernel, with a club player in every seat."""
    while position.phase <= KernelPhase.PLAY:
        (play if position.phase == KernelPhase.PLAY else call)(position, club_move(position))
    settle(position)
