"""The computer players and the coach under the home rules."""

from dataclasses import replace
from random import Random

import pytest

from engine.actions import Declare, Hide, Quiet
from engine.cards import Suit
from engine.computer import LEVELS, choose
from engine.computer.coach import hint
from engine.computer.kernel.bits import SUITS
from engine.computer.kernel.scoring import worth
from engine.computer.reading import bit, read
from tests.engine.computer.positions import face_up, play_out, positions
from tests.engine.computer.test_coach import review_last
from tests.engine.notation import act, cards, deal, deal_deberc, play_rows, six_follow_suit, start

both_games = pytest.mark.parametrize("game", ["dehla-pakad", "court-piece"])
every_level = pytest.mark.parametrize("level", ["casual", "club", "expert"])

HIDDEN = "trump hidden, call-from all"
LONG_SPADES = "AKQ853.S 94.H J72.C 86.D"


def chosen(match, level):
    return choose(match.view(match.to_act), level, Random(1), 600)


@both_games
@every_level
def test_it_hides_a_card_of_its_long_suit(game, level):
    assert chosen(deal(start(game, HIDDEN), LONG_SPADES), level).card.suit is Suit.SPADES


def test_the_club_player_hides_the_card_that_it_will_miss_least():
    match = deal(start("court-piece", "trump hidden"), "K8.H 2.C 4.H A.D AKQJT987.S")
    assert str(chosen(match, "club")) == "hide 4H"


@every_level
def test_it_calls_its_long_suit_at_dehla_pakad(level):
    match = deal(start("dehla-pakad", "trump regular, call-from all"), LONG_SPADES)
    assert str(chosen(match, level)) == "trump S"


def with_another_hidden(match, rng):
    """The same match, had the hider laid down a card of another suit; None if it holds none."""
    *earlier, (dealt, hiding, *plays) = match._actions
    hider = match.view(None).display.face_down
    others = [card for card in match.view(hider).hand if card.suit is not hiding.card.suit]
    twin = replace(match, _hand=None, _first_dealer=match._hand.dealer, _actions=tuple(earlier))
    if not others:
        return None
    for action in (dealt, Hide(rng.choice(others)), *plays):
        twin = twin.apply(action)
    return twin if twin.view(None).trump is None else None


@both_games
def test_no_choice_or_hint_depends_on_another_seats_hidden_card(game):
    compared = 0
    for match, rng in positions(game, 5, 0.5, trump="hidden", **{"call-from": "all"}):
        seat = match.to_act
        if match.view(None).display.face_down in (None, seat):
            continue
        if twin := with_another_hidden(match, rng):
            one, other = match.view(seat), twin.view(seat)
            for level in LEVELS:
                assert choose(one, level, Random(1), 200) == choose(other, level, Random(1), 200)
            assert hint(one, Random(1), 200) == hint(other, Random(1), 200)
            compared += 1
    assert compared > 15


def test_a_review_does_not_depend_on_another_seats_hidden_card():
    def reviewed(card):
        hands = "A87.H 234.S 2345.C 234.D | T4.H A95.S KJ96.C AQ85.D | 23.H"
        return review_last(act(deal(start("dehla-pakad", HIDDEN), hands), f"hide {card}, AH TH"))

    assert reviewed("2S") == reviewed("5C") != []


def test_the_hider_leads_as_if_its_trump_were_known():
    match = deal(start("court-piece", HIDDEN), "A432.S A432.H 432.C 32.D")
    assert str(chosen(act(match, "hide 2S"), "club")) == "play AS"
    assert str(chosen(act(match, "hide 2H"), "club")) == "play AH"


def test_a_seat_that_did_not_trump_at_the_showing_is_known_to_have_none():
    hands = "AH 2S | 23456789.C 23456.D | 2H"
    view = act(deal(start("court-piece", HIDDEN), hands), "hide 2S, AH 2C").view(2)
    lacks = read(view).lacks
    assert lacks[1] == SUITS[0] | SUITS[1]
    assert [bool(lacks[seat] & bit(view, *cards("2S"))) for seat in (0, 3)] == [False, True]


def test_hiding_a_lone_card_is_a_mistake():
    match = deal(start("court-piece", HIDDEN), "AKQ8532.S 9.H J72.C 86.D")
    (mistake,) = review_last(act(match, "hide 9H"))
    assert (mistake.trick, mistake.better.card.suit) == (0, Suit.SPADES)


@pytest.mark.parametrize(("collect", "card"), [("two-in-a-row", "AH"), ("ace-rule", "KH")])
def test_after_an_ace_it_leads_a_king_to_collect(collect, card):
    hands = "A.S AK.H 23456.C 23456.D | 2S | 3S | 4S"
    match = deal(start("court-piece", f"collect {collect}"), hands)
    assert str(chosen(act(match, "trump C, AS 2S 3S 4S"), "club")) == f"play {card}"


def test_a_kot_is_worth_more_the_more_it_scores_and_costs_the_other_side_as_much():
    def worths(kot):
        match = start("dehla-pakad", f"players 6, best-of 7, kot {kot}")
        match = play_rows(match, six_follow_suit([0, 0, 1, 1] * 4), upto=15)
        position = face_up(match)
        play_out(position)
        return worth(position, 0), worth(position, 1)

    off, double, whole = map(worths, ["off", "double", "match"])
    assert off[0] < double[0] < whole[0]
    assert off[1] - double[1] == pytest.approx(double[0] - off[0])


def test_the_dealer_is_known_to_hold_the_turned_card():
    view = deal(start("400", "trump turned"), "||| 23456789TJQK.C 9D").view(0)
    assert read(view).lacks[:4] == [bit(view, *cards("9D"))] * 3 + [0]


def test_the_club_player_counts_the_turned_trump():
    def bid(last):
        hands = f"AKQJT98.S 23.H 23.D 23.C ||| 456789.H 456789.D {last}"
        return chosen(deal(start("400", "trump turned"), hands), "club").tricks

    assert bid("9C") >= bid("TD") + 3


def test_the_expert_bids_for_what_syrian_scoring_pays():
    """A bid of 5 is worth twice as much as one of 4 in standard scoring, and not in Syrian."""

    def fives(scoring):
        matches = (start("400", f"scoring {scoring}") for _ in range(300))
        dealt = (match.apply(match.shuffle(Random(seed))) for seed, match in enumerate(matches))
        return sum(chosen(match, "expert").tricks == 5 for match in dealt)

    assert fives("standard") > fives("syrian")


def asked(when):
    match = start("deberc", f"runs declared, declare {when}")
    hands = "789T.H JA.S 8Q.C | 79Q.S JK.H 79J.C | 8T.S QA.H K.C 79Q.D | TA.C 8TJKA.D K.S"
    return act(deal_deberc(match, hands, "KS"), "trump S")


@every_level
@pytest.mark.parametrize("when", ["before-play", "first-move"])
def test_it_always_declares(level, when):
    assert chosen(asked(when), level) == Declare()


@pytest.mark.parametrize("when", ["before-play", "first-move"])
def test_keeping_quiet_about_a_fifty_is_a_mistake(when):
    (mistake,) = review_last(act(asked(when), "quiet"))
    assert (mistake.played, mistake.better, mistake.gain > 30) == (Quiet(), Declare(), True)
    assert review_last(act(asked(when), "declare")) == []
