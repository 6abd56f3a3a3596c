"""When a player is reminded of their turn, and when their reserve begins."""

import pytest

from bot.tables import play, reminders
from tests.engine.notation import seat_0_takes
from tests.tables.making import (
    AMAL,
    FOUR,
    HOUR,
    SPADES_BY_AMAL,
    acted,
    at,
    dealt,
    played,
    preferring,
    prompted,
    timed_out,
)


@pytest.mark.parametrize(("speed", "seconds"), [("15", 5), ("30", 10), ("120", 10)])
def test_a_reminder_comes_ten_seconds_into_a_turn_or_after_a_third_of_it(speed, seconds):
    assert reminders.reminder_at(prompted(dealt(*FOUR, speed=speed), 3)) == 3 + seconds


def test_at_a_slow_table_it_comes_a_sixth_before_the_end():
    table = prompted(dealt(*FOUR, speed="24h"))
    assert reminders.reminder_at(table) == table.timer.due - 4 * HOUR


def test_there_is_none_until_the_prompt_has_been_delivered():
    table = dealt(*FOUR)
    unreached = play.unreached(table, at(0), table.move_number, others_wait=True)
    assert reminders.reminder_at(table) is None
    assert reminders.reminder_at(unreached) is None
    assert reminders.reserve_at(unreached) is None


def test_there_is_none_for_someone_who_has_turned_them_off():
    assert reminders.reminder_at(prompted(dealt(preferring(AMAL, no_reminders=True)))) is None


def test_there_is_none_for_someone_who_has_begun_to_answer():
    table = prompted(dealt(*FOUR))
    assert reminders.reminder_at(play.consider(table, AMAL.id, table.move_number, "pass")) is None


def test_the_reserve_begins_when_the_turns_own_time_ends():
    assert reminders.reserve_at(prompted(dealt(*FOUR), 3)) == 33


def test_after_a_timeout_there_is_neither_a_reminder_nor_a_reserve():
    table = timed_out(acted(dealt(*FOUR, hands=seat_0_takes(13)), SPADES_BY_AMAL))
    table = prompted(played(table, lambda t: t.asked == 0))
    assert reminders.reminder_at(table) is None
    assert reminders.reserve_at(table) is None
