"""How a lobby starts: by its host, or by itself."""

import pytest

from bot.tables import lobby, resuming, starting
from bot.tables.setup import Mode
from bot.tables.timer import Wait
from tests.tables.making import (
    AMAL,
    BILAL,
    CHANDNI,
    DMYTRO,
    ESHA,
    FOUR,
    HOUR,
    at,
    dealt,
    gathered,
    nudged,
    refusal,
    seated,
    waiting,
)


@pytest.fixture
def full():
    return gathered(*FOUR)


@pytest.fixture
def slow_to_fill():
    """Amal and Bilal sat down over two minutes before the last seat was taken."""
    return lobby.join(lobby.join(gathered(AMAL, BILAL), at(100), CHANDNI), at(121), DMYTRO)


def test_starting_puts_computers_in_the_empty_seats():
    assert (
        seated(starting.opening(gathered(AMAL, BILAL), at(0), AMAL.id))
        == "Amal Bilal computer computer"
    )


def test_a_lobby_full_of_people_counts_down(full):
    assert waiting(full) == (Wait.COUNTDOWN, 20)


def test_a_lobby_with_computers_or_on_one_phone_waits_for_its_host():
    filled = starting.ready(starting.fill(gathered(AMAL), AMAL.id), at(0), AMAL.id)
    shared = lobby.share_phone(gathered(AMAL, mode=Mode.PASS_AND_PLAY), at(0), AMAL.id, "ABC")
    assert filled.timer.wait is Wait.START
    assert shared.timer.wait is Wait.START


def test_someone_leaving_stops_the_countdown(full):
    assert lobby.leave(full, at(5), BILAL.id).timer.wait is Wait.START


def test_a_change_of_seats_or_options_begins_the_countdown_again(full):
    assert lobby.swap(full, at(15), AMAL.id, 1, 2).timer.due == 35
    assert lobby.draw(full, at(15), AMAL.id).timer.due == 35
    assert lobby.set_up(full, at(15), AMAL.id, full.setup.changing("speed", "60")).timer.due == 35


def test_tapping_ready_does_not_put_off_the_start(full):
    assert starting.ready(full, at(15), BILAL.id).timer.due == 20


def test_a_held_lobby_waits_for_its_host_even_when_it_fills_again(full):
    table = starting.hold(full, at(5), AMAL.id)
    assert table.timer.wait is Wait.START
    assert lobby.join(lobby.leave(table, at(6), BILAL.id), at(7), ESHA).timer.wait is Wait.START


def test_only_the_host_holds_and_only_a_player_is_ready(full):
    assert refusal(starting.hold, full, at(0), BILAL.id) == "not-host"
    assert refusal(starting.ready, full, at(0), ESHA.id) == "not-seated"
    assert refusal(starting.ready, dealt(*FOUR), at(0), AMAL.id) == "already-started"


def test_those_who_sat_down_long_ago_are_called(slow_to_fill):
    assert slow_to_fill.readiness.unready == {AMAL.id, BILAL.id}
    assert nudged(gathered(AMAL), slow_to_fill) == [0, 1]


def test_the_lobby_waits_for_the_last_of_them_and_calls_nobody_twice(slow_to_fill):
    table = starting.ready(slow_to_fill, at(125), AMAL.id)
    assert table.timer.wait is Wait.START
    assert nudged(slow_to_fill, table) == []


@pytest.mark.parametrize(("now", "seconds"), [(126, 15), (300, 0)])
def test_once_all_are_ready_only_the_rest_of_the_countdown_is_left(slow_to_fill, now, seconds):
    table = starting.ready(starting.ready(slow_to_fill, at(now), AMAL.id), at(now), BILAL.id)
    assert waiting(table) == (Wait.COUNTDOWN, seconds)


def test_the_host_can_start_a_first_match_with_someone_who_has_not_answered(slow_to_fill):
    assert seated(starting.opening(slow_to_fill, at(0), AMAL.id)) == "Amal Bilal Chandni Dmytro"


def test_a_start_that_failed_is_not_tried_again_by_itself(full):
    assert starting.put_off(starting.opening(full, at(0), AMAL.id), at(20)).timer.wait is Wait.START


def test_after_a_long_outage_in_the_countdown_everyone_is_called(full):
    table = resuming.resumed(full, at(HOUR, (1, HOUR)))
    assert table.readiness.unready == {player.id for player in FOUR}
