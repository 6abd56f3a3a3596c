from dataclasses import replace

import pytest

from bot.tables import resuming
from bot.tables.ballot import Motion
from bot.tables.move import Mover
from bot.tables.timer import Wait
from tests.tables.making import (
    AMAL,
    DAY,
    FOUR,
    HOUR,
    MINUTE,
    acted,
    at,
    away,
    dealt,
    nudged,
    played,
    prompted,
    proposed,
    waiting,
)


def down(seconds, since=10):
    """The moment at which an outage of this length ends."""
    return at(since + seconds, (since, since + seconds))


@pytest.fixture
def quick():
    return prompted(dealt(*FOUR))


@pytest.fixture
def slow():
    return prompted(dealt(*FOUR, speed="24h"))


@pytest.mark.parametrize(("seconds", "at_once"), [(4, False), (5, True)])
def test_a_quick_table_is_resumed_at_once_after_five_seconds(quick, seconds, at_once):
    assert resuming.cannot_wait(quick, down(seconds), seconds) is at_once


@pytest.mark.parametrize(("seconds", "at_once"), [(299, False), (300, True)])
def test_a_slow_table_is_resumed_at_once_after_five_minutes(slow, seconds, at_once):
    assert resuming.cannot_wait(slow, down(seconds), seconds) is at_once


def test_a_table_is_resumed_at_once_when_the_clock_has_been_set_back(slow):
    assert resuming.cannot_wait(slow, at(-HOUR), 0)


def test_a_quick_turn_starts_afresh(quick):
    assert prompted(resuming.resumed(quick, down(60)), now=70).timer.due == 70 + 30


def test_a_slow_turn_has_what_was_left_of_it(slow):
    assert resuming.resumed(slow, down(10 * HOUR)).timer.due == slow.timer.due + 10 * HOUR


@pytest.mark.parametrize(("seconds", "least"), [(20, MINUTE), (HOUR, 10 * MINUTE)])
def test_a_wait_that_was_nearly_over_leaves_time_to_react(slow, seconds, least):
    table = resuming.resumed(slow, down(seconds, since=slow.timer.due - 1))
    assert waiting(table) == (Wait.CLOCK, least)


def test_no_wait_is_longer_after_an_outage_than_it_was_at_first():
    table = proposed(dealt(AMAL), Motion.ABANDON, AMAL)
    assert waiting(resuming.resumed(table, down(HOUR))) == waiting(table)


def test_a_time_cap_is_put_back_by_the_outage(quick):
    table = replace(quick, timer=replace(quick.timer, cap_at=30 * MINUTE))
    assert resuming.resumed(table, down(HOUR)).timer.cap_at == 90 * MINUTE


@pytest.mark.parametrize(("seconds", "seats"), [(89, []), (90, [0, 1, 2, 3])])
def test_after_ninety_seconds_everyone_at_a_quick_table_is_notified(quick, seconds, seats):
    assert nudged(quick, resuming.resumed(quick, down(seconds))) == seats


def test_a_paused_table_is_called_back_and_stays_paused(quick):
    table = resuming.resumed(proposed(quick, Motion.PAUSE, *FOUR), down(HOUR))
    assert table.timer.called_back == {player.id for player in FOUR}
    assert table.timer.wait is Wait.PAUSE


def test_nobody_is_called_back_to_a_slow_table(slow):
    assert nudged(slow, resuming.resumed(slow, down(HOUR))) == []


def test_running_out_of_time_counts_only_against_those_who_have_moved_since(quick):
    table = acted(resuming.resumed(quick, down(HOUR)), "bid 7")
    table = played(table, lambda t: len(t.moves) == 6, idle=FOUR)
    assert [move.mover for move in table.moves[2:]] == [*[Mover.UNREACHED] * 3, Mover.TIMEOUT]


def test_if_nobody_comes_back_the_table_waits_three_days(quick):
    assert waiting(away(resuming.resumed(quick, down(HOUR)), *FOUR)) == (Wait.RETURN, 3 * DAY)
