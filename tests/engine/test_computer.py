"""The club player's manners, a position at a time."""

from random import Random

import pytest

from engine.computer import choose
from tests.engine.notation import act, deal, deal_deberc, start


def club(match):
    return str(choose(match.view(match.to_act), "club", Random(0)))


def tarneeb(hands, calls):
    return club(act(deal(start("tarneeb"), hands), calls))


def test_it_bids_a_strong_hand_names_its_long_suit_and_passes_a_weak_one():
    strong = "AKQ975.H AK4.S 83.C 72.D"
    assert tarneeb(strong, "") == "bid 7"
    assert tarneeb(strong, "bid 7, pass, pass, pass") == "trump H"
    assert tarneeb("9753.H J64.S 832.C Q72.D", "") == "pass"


def test_it_outbids_an_opponent_sooner_than_its_partner():
    hands = "|| AKJ75.H A64.S K83.C 72.D"
    assert tarneeb(hands, "pass, bid 7") == "bid 8"
    assert tarneeb(hands, "bid 7, pass") == "pass"


def test_it_does_not_overtake_or_trump_its_partners_winner():
    assert tarneeb("2H | QH | 3H | AK4.H AKQJT98765.C", "bid 13, trump S, 2H QH 3H") == "play 4H"
    assert tarneeb("AH | 2H | 234.S 23456789TJ.C", "bid 13, trump S, AH 2H") == "play 2C"


def test_it_takes_an_opponents_trick_as_cheaply_as_it_can():
    assert tarneeb("9H | 2H | 3H | AT4.H AKQJT98765.C", "bid 13, trump S, 9H 2H 3H") == "play TH"
    assert tarneeb("AH | A94.S 23456789TJ.C", "bid 13, trump S, AH") == "play 4S"


def test_it_feeds_a_ten_to_a_winning_partner_and_keeps_it_from_an_opponent():
    match = deal(start("dehla-pakad"), "A2.H | K3.H | T4.H AKQJT987654.C")
    assert club(act(match, "AH 3H")) == "play TH"
    assert club(act(match, "2H KH")) == "play 4H"


def test_it_sets_its_longest_suit_as_trump():
    match = deal(start("dehla-pakad"), "AH | AK.S 2345.C 3456789.D")
    assert club(act(match, "AH")) == "play 3D"


def test_at_deberc_it_loads_its_partners_trick_and_always_calls_bella():
    hands = "AK.S 79A.H 79J.C | J8.S 8JQ.H 8TA.C | 97.S KT.H 79JK.D | QT.S QK.C 8TQA.D"
    assert club(act(deal_deberc(start("deberc"), hands, "TS"), "trump S, AH 8H")) == "play TH"
    hands = "8TQ.H 8TQ.C 8TQ.D | KQ.S 79J.H 79JK.C"
    match = deal_deberc(start("deberc", "players 2"), hands, "7S")
    assert club(act(match, "trump S, 8D")) == "play KS bella"


def test_at_klabor_it_wins_a_trick_only_if_it_needs_one():
    match = deal(start("klabor", "players 2"), "QH | A7.H 789.C 789.D")
    assert club(act(match, "bid 3, bid 1, QH")) == "play AH"
    assert club(act(match, "bid 3, bid 0, QH")) == "play 7H"


def test_it_refuses_an_unknown_level_and_a_seat_that_is_not_to_act():
    match = deal(start("tarneeb"), "")
    with pytest.raises(ValueError, match="level is one of"):
        choose(match.view(0), "master", Random(0))
    with pytest.raises(ValueError, match="not this seat's turn"):
        choose(match.view(1), "club", Random(0))
