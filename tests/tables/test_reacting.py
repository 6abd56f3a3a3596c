"""When a reaction is shown, and for how long."""

import pytest

from bot.tables import reacting
from bot.tables.talk import Reaction
from tests.tables.making import (
    AMAL,
    BILAL,
    CHANDNI,
    FOUR,
    abandoned,
    acted,
    after_a_hand,
    as_fixture,
    at,
    dealt,
    gathered,
    prompted,
    refusal,
    rung,
)


def reacted(table, player=BILAL, reaction=Reaction.WOW):
    return reacting.react(table, player.id, reaction)


def shown(table):
    return table.talk.on_show(table.move_number)


def test_in_a_friendly_match_a_reaction_is_shown_for_a_round_of_turns():
    table = acted(reacted(dealt(AMAL, BILAL, CHANDNI)), "bid 7, pass, pass")
    assert shown(table) == {1: Reaction.WOW}
    assert shown(rung(table, at(0))) == {}


def test_a_second_reaction_replaces_only_that_seats_first():
    table = reacted(reacted(reacted(dealt(AMAL, BILAL)), AMAL), BILAL, Reaction.OOPS)
    assert shown(table) == {0: Reaction.WOW, 1: Reaction.OOPS}


@pytest.mark.parametrize("table", [dealt(*FOUR), as_fixture(dealt(AMAL, BILAL))])
def test_in_rated_or_league_play_it_is_held_until_the_hand_ends(table):
    table = reacted(table)
    assert shown(table) == {}
    assert shown(after_a_hand(table)) == {1: Reaction.WOW}


def test_between_rated_hands_it_is_shown_at_once_until_the_next_move():
    table = reacted(after_a_hand(dealt(*FOUR)))
    assert shown(table) == {1: Reaction.WOW}
    assert shown(acted(rung(table, at(0)), "bid 7")) == {}


def test_after_a_match_it_is_shown_at_once():
    assert shown(reacted(abandoned(dealt(*FOUR)))) == {1: Reaction.WOW}


def test_a_reaction_buys_no_time():
    table = prompted(dealt(AMAL, BILAL))
    assert reacted(table, AMAL).timer == table.timer


def test_only_a_player_reacts_and_not_in_a_lobby():
    assert refusal(reacted, dealt(AMAL)) == "not-seated"
    assert refusal(reacted, gathered(AMAL, BILAL)) == "not-playing"
