"""A league's evenings, which keep their hour on the local clock when daylight saving changes."""

from datetime import datetime, timedelta
from functools import cache
from itertools import count
from zoneinfo import ZoneInfo, available_timezones

from bot.leagues.league import Plan
from bot.refusal import Refusal

_FURTHEST_SECONDS = 366 * 24 * 3600


@cache
def zones() -> dict[str, str]:
    """Every time zone's name, keyed by its lower-case form."""
    return {name.lower(): name for name in sorted(available_timezones())}


def zone_called(typed: str) -> str:
    if (name := zones().get(typed.strip().lower().replace(" ", "_"))) is None:
        raise Refusal("no-such-zone")
    return name


def moment(local: datetime, zone: str) -> float:
    """A local time as a timestamp.

    A time that daylight saving skips falls after the change. One that repeats is the earlier.
    """
    return local.replace(tzinfo=ZoneInfo(zone)).timestamp()


def local_time(typed: str, zone: str, now: float) -> datetime:
    """Parse a time in the coming year. It must be year-first, since 01/02 is ambiguous."""
    try:
        local = datetime.strptime(" ".join(typed.replace("T", " ").split()), "%Y-%m-%d %H:%M")
        is_ahead = now < moment(local, zone) < now + _FURTHEST_SECONDS
    except (ValueError, OverflowError):
        raise Refusal("bad-time") from None
    if not is_ahead:
        raise Refusal("time-not-ahead", zone=zone)
    return local


def evening_after(plan: Plan, now: float) -> float | None:
    if (first := plan.first) is None:
        return None
    evenings = (moment(first + timedelta(days=plan.every_days * n), plan.zone) for n in count())
    return next(evening for evening in evenings if evening > now)
