"""Times as an organiser types them, and evenings across changes of the clocks."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.leagues import schedule
from bot.refusal import Refusal
from tests.leagues.driver import DAY, START, plan


def test_evenings_keep_their_hour_through_a_year_of_daylight_saving():
    weekly, now, evenings = plan(zone="Asia/Beirut", first=datetime(2027, 1, 29, 20)), START, []
    for _ in range(52):
        now = schedule.evening_after(weekly, now)
        evenings.append(datetime.fromtimestamp(now, ZoneInfo(weekly.zone)))
    assert {f"{each:%a %H:%M}" for each in evenings} == {"Fri 20:00"}
    assert len({each.utcoffset() for each in evenings}) == 2


@pytest.mark.parametrize(
    ("first", "in_utc"),
    [("2027-03-21 03:30", "2027-03-28 01:30"), ("2027-10-24 03:30", "2027-10-31 00:30")],
)
def test_an_hour_that_is_skipped_or_repeated_has_its_evening_once(first, in_utc):
    weekly = plan(zone="Europe/Kyiv", first=datetime.fromisoformat(first))
    second = schedule.evening_after(weekly, schedule.moment(weekly.first, weekly.zone))
    assert f"{datetime.fromtimestamp(second, UTC):%Y-%m-%d %H:%M}" == in_utc
    assert schedule.evening_after(weekly, second) - second > 6 * DAY


@pytest.mark.parametrize("typed", ["2027-01-29 20:00", "2027-01-29T20:00", " 2027-1-29  20:00"])
def test_a_time_is_read_year_first(typed):
    assert schedule.local_time(typed, "UTC", START) == datetime(2027, 1, 29, 20)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("whenever", "bad-time"),
        ("2027-02-30 20:00", "bad-time"),
        ("2001-01-01 20:00", "time-not-ahead"),
        ("2099-01-01 20:00", "time-not-ahead"),
    ],
)
def test_a_time_that_is_unreadable_or_not_in_the_coming_year_is_refused(typed, key):
    with pytest.raises(Refusal, match=key):
        schedule.local_time(typed, "UTC", START)


def test_a_zone_is_found_whatever_its_case_and_spacing():
    assert schedule.zone_called(" america/new york") == "America/New_York"


@pytest.mark.parametrize("typed", ["../../etc/passwd", "Middle/Earth"])
def test_anything_else_is_no_zone(typed):
    with pytest.raises(Refusal, match="no-such-zone"):
        schedule.zone_called(typed)
