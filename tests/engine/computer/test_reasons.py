"""A hint's plan is true of the position, and its figures are worded as a player would say them."""

import re
from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from bot.locales import catalogue
from engine import GAMES
from engine.actions import Bid, parse
from engine.computer import choose
from engine.computer.coach import hint
from engine.computer.figures import ODDS, Goal, about, odds
from engine.computer.kernel.offers import Offer, list_sensible
from engine.computer.reading import actions_by_move, read
from engine.computer.reasons import reason
from engine.hand import Phase
from engine.notes import Note, note
from renderers.phrases import Phrases
from tests.engine.computer.claims import Claims
from tests.engine.computer.positions import every_game, positions
from tests.engine.notation import act, deal, deal_deberc, start


def considered(view):
    if view.phase is Phase.DECLARE:
        return [choose(view, "expert", Random(0))]
    offer = Offer()
    list_sensible(read(view), offer)
    return [actions_by_move(view)[move] for move in offer.moves[: offer.size]]


def rare_positions():
    aces = deal(start("court-piece", "collect ace-rule"), "AK.H A65.S 23456789.C | 2S | 3S | 4S")
    yield act(aces, "trump C, AS 2S 3S 4S")
    yield act(deal_deberc(start("deberc", "players 2"), "789.S 8TQ.H 8TQ.C | 8.D", "AS"), "trump S")
    yield act(deal(start("400"), "||| 2345.S 234.H 234.C 234.D"), "bid 2, bid 2, bid 2")
    yield act(deal(start("400", scores=(10, 10, 10, 38)), "|||"), "bid 4, bid 3, bid 4")
    yield act(deal(start("tarneeb"), "|||"), "pass, pass, pass")


def test_every_reason_is_true_whenever_it_is_given_and_has_words():
    tables = [
        positions(game, {"deberc": 30, "klabor": 12, "400": 8}.get(game, 3)) for game in GAMES
    ]
    tables.append(positions("dehla-pakad", 2, trump="blind", collect="two-in-a-row"))
    tables.append(positions("court-piece", 3, trump="hidden"))
    given = Counter()
    for match in [*(match for table in tables for match, _ in table), *rare_positions()]:
        view = match.view(match.to_act)
        actions = considered(view)
        for action, other in [*((it, None) for it in actions), *permutations(actions[:3], 2)]:
            said = reason(view, action, other)
            assert Claims(match, action, other).holds(said), (said, action, match.record())
            assert worded(match, said).endswith(".")
            given.update(keys(said))
    wording = (Path(__file__).parents[3] / "bot/locales/en/coach.ftl").read_text()
    assert set(given) == set(re.findall(r"^note-(hint-[\w-]+)", wording, re.MULTILINE))


def keys(said):
    yield said.key
    for _, part in said.values:
        if isinstance(part, Note):
            yield from keys(part)


def worded(match, said, language="en"):
    return re.sub(
        "[\u2066-\u2069]", "", Phrases(catalogue(language), match.rules, "ABCDEFGH").note(said)
    )


@every_game
def test_a_hint_is_the_experts_choice(game):
    for match, _ in positions(game, 1, share=0.3):
        view = match.view(match.to_act)
        action, said = hint(view, Random(1), 300)
        assert action == choose(view, "expert", Random(1), 300)
        assert Claims(match, action).holds(said)


def test_a_stronger_hand_is_forecast_more_tricks_and_a_better_chance():
    def figures(hand):
        values = dict(reason(deal(start("tarneeb"), hand).view(0), Bid(8)).values)
        return int(values["tricks"].rstrip("½")), values["odds"]

    fair, strong = figures("KQ975.H A64.S 832.C 72.D"), figures("AKQ975.H AK4.S A3.C 72.D")
    assert 6 <= fair[0] <= 8 < 10 <= strong[0]
    assert fair[1] <= 60 < 90 <= strong[1]


@pytest.mark.parametrize(
    ("game", "options", "hand", "words"),
    [
        ("tarneeb", "", "23456789TJQKA.S", "About 13 tricks"),
        ("400", "", "23456789TJQKA.H", "come to about 13"),
        ("klabor", "teams pairs", "AK.S AK.H AK.C AK.D", "come to about 8"),
    ],
)
def test_a_hand_that_must_take_every_trick_is_told_so(game, options, hand, words):
    match = deal(start(game, *filter(None, [options])), hand)
    action, said = hint(match.view(0), Random(0))
    assert action == Bid(len(match.view(0).hand))
    assert words in worded(match, said)
    assert worded(match, said).endswith("almost always.")


def test_a_review_says_what_the_better_card_has_over_one_with_the_same_plan():
    match = act(
        deal(start("tarneeb"), "2H | 3H | AH | 2A.S 23456789TJ.C 2.D"), "bid 7, pass, pass, pass"
    )
    match = act(match, "trump S, 2H 3H AH")
    said = reason(match.view(3), parse("play 2S"), instead_of=parse("play AS"))
    assert worded(match, said).startswith("This card is high enough, and saves your A♠")


def test_it_says_to_trump_an_ace_that_its_partner_could_not_beat():
    match = act(
        deal(start("tarneeb"), "2H | 3H | AH | 23.S 23456789TJ.C 2.D"), "bid 13, trump S, 2H 3H AH"
    )
    action, said = hint(match.view(3), Random(0))
    assert str(action) == "play 2S"
    assert worded(match, said).startswith("Trump it: your partner has not beaten the A♥")


@pytest.mark.parametrize(
    ("tricks", "text"), [(8.3, "8½"), (8.2, "8"), (0.6, "½"), (0.1, "0"), (12.8, "13")]
)
def test_tricks_are_given_to_the_nearest_half(tricks, text):
    assert about(tricks) == text


def test_a_chance_is_given_as_the_nearest_odds():
    assert [odds(chance) for chance in (0, 0.48, 0.73, 1)] == [2, 50, 75, 98]


@pytest.mark.parametrize("language", ["en", "ar", "hi", "ru", "uk", "ur"])
def test_every_odds_and_goal_has_its_own_words(language):
    notes = [note("hint-goal-odds", goal=goal, odds=each) for goal in Goal for each in ODDS]
    assert len({worded(start("tarneeb"), each, language) for each in notes}) == len(notes)
