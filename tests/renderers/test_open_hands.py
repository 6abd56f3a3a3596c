from dataclasses import replace
from random import Random

import pytest

from bot.locales import catalogue
from engine.cards import without
from engine.computer import choose
from renderers.canvas import WIDTH
from renderers.layout import MARGIN
from renderers.open_hands import PLAYED, OpenHandsPicture
from renderers.phrases import Phrases
from tests.engine.notation import start
from tests.renderers.looking import changed

TABLES = [("deberc", "players 2"), ("dehla-pakad", "players 6"), ("court-piece", "players 8")]


def first_trick(game, options):
    rng, match = Random(1), start(game, options)
    while not match.view(None).tricks:
        if not match.view(None).trick:
            before = match
        is_dealt = match.to_act is not None
        match = match.apply(
            choose(match.view(match.to_act), "casual", rng) if is_dealt else match.shuffle(rng)
        )
    hands = tuple(before.view(seat).hand for seat in range(match.seats))
    view, names = match.view(None), tuple(f"{seat}" + "W" * 31 for seat in range(match.seats))
    return OpenHandsPicture(hands, view.tricks[0].plays, view, names, catalogue("en"))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_the_alt_text_has_the_trick_its_winner_and_every_card_left(game, options):
    picture = first_trick(game, options)
    alt, phrases = picture.alt_text(), Phrases(catalogue("en"), picture.view.rules, picture.names)
    assert len(alt) <= 1024
    assert alt.startswith(f"{picture.view.tricks[0].winner}WWW")
    for seat, card in picture.plays:
        assert phrases.card(card) in alt
        assert f": {phrases.by_suit(without(picture.hands[seat], card))}." in alt


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_hands_and_names_stay_clear_of_the_cards_played(game, options):
    picture = first_trick(game, options)
    played = tuple((card,) for _, card in sorted(picture.plays))
    bare = replace(picture, hands=played, names=("I",) * len(played))
    left, _, right, _ = changed(picture, bare)
    assert MARGIN < left < right < WIDTH - MARGIN - PLAYED.width - 14


def test_a_hand_that_was_thrown_in_shows_every_card():
    picture = replace(first_trick("tarneeb", ""), plays=())
    phrases = Phrases(catalogue("en"), picture.view.rules, picture.names)
    assert all(phrases.by_suit(hand) in picture.alt_text() for hand in picture.hands)
    assert changed(picture, replace(picture, hands=((),) * 4))[2] > WIDTH - PLAYED.width
