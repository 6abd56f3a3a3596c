"""How a season moves on with time. `advance` does whatever is due, and is idempotent."""

from collections.abc import Mapping
from dataclasses import replace

from bot.downtime import Downtime
from bot.leagues import draws, entries, fixtures, schedule
from bot.leagues.fixtures import FixtureTable
from bot.leagues.league import TO_A_MESSAGE, Fixture, League, LogEntry, LogKind, Team
from bot.refusal import Refusal
from engine.league.standings import How, Result

REMINDER_SECONDS = 3600
_BREAK_SECONDS = 5 * 60
_TOO_LATE_SECONDS = 2 * 3600
"""A round later than this is put off, since its players would have left and would forfeit."""
_SHORT_SECONDS, _LEAST_SECONDS = 180, 60
_WEEK = 7 * 24 * 3600


def scheduled(league: League, now: float) -> League:
    is_at_once = league.is_ladder and league.plan.first is None
    evening = schedule.evening_after(league.plan, now)
    return replace(league, evening=evening, began_at=now if is_at_once else None)


def advance(league: League, now: float) -> League:
    if league.is_over:
        return league
    if league.is_ladder:
        return _ladder(league, now)
    league = replace(
        league, fixtures=tuple(fixtures.progressed(league, each, now) for each in league.fixtures)
    )
    league = entries.with_substitutes_timed(league, now)
    unfinished = [fixture for fixture in league.fixtures if fixture.result is None]
    if league.round and not unfinished and not draws.rounds_remain(league):
        return ended(league, now)
    if not _is_held_up(league):
        league = _between_rounds(league, now)
    elif all(fixture.is_postponed for fixture in unfinished):  # The evening is over.
        league = replace(league, rounds_left_tonight=0, called_for=None)
    evening = league.evening
    if evening and evening - REMINDER_SECONDS <= now < evening and playing_next(league):
        league = replace(league, reminded_of=evening)
    return league


def playing_next(league: League) -> list[Team]:
    """The teams due on the next evening. After the last round, only rescheduled ones are."""
    if draws.rounds_remain(league):
        return list(draws.still_in(league))
    return [league.team(team) for fixture in _on_next_evening(league) for team in fixture.teams]


def _on_next_evening(league: League) -> list[Fixture]:
    return [
        f for f in league.fixtures if f.is_waiting and not f.is_open and f.opens == league.evening
    ]


def followed(league: League, tables: Mapping[int, FixtureTable]) -> League:
    """Copy in the results of finished tables. This runs before every other change."""
    playing = (f for f in league.fixtures if f.result is None and f.id in tables)
    for fixture in playing:
        league = league.with_fixture(fixtures.followed(fixture, tables[fixture.id]))
    return league


def next_due(league: League, now: float) -> float | None:
    """When `advance` next has something to do, if nobody does anything first."""
    if league.is_over:
        return None
    times = [
        league.evening,
        league.evening and league.evening - REMINDER_SECONDS,
        league.called_for,
    ]
    times.append(ladder_ends(league))
    for fixture in league.fixtures:
        if fixture.is_waiting:
            times += [fixture.opens, fixture.deadline]
            if fixtures.is_window(league, fixture):
                times += [at + fixtures.READY_SECONDS for at in fixture.check_ins.values()]
    return min((time for time in times if time and time > now), default=None)


def ended(league: League, now: float) -> League:
    void = Result(How.VOID)
    closed = tuple(replace(f, result=void) if f.is_waiting else f for f in league.fixtures)
    return replace(league, fixtures=closed, ended_at=now, evening=None, called_for=None)


def call_round(league: League, now: float, entry: LogEntry) -> League:
    league.check_running()
    if league.is_ladder:
        return replace(league, began_at=league.began_at or now, evening=None).logging(entry)
    if len(league.active) < 2:
        raise Refusal("too-few-teams")
    if _is_held_up(league):
        raise Refusal("round-not-over")
    return replace(league, called_for=now).logging(entry)


def skip_evening(league: League, now: float, entry: LogEntry) -> League:
    league.check_running()
    if league.evening is None:
        raise Refusal("no-schedule")
    if evening := schedule.evening_after(league.plan, league.evening):
        for fixture in _on_next_evening(league):
            deadline = evening + fixtures.allowance(league)
            league = league.with_fixture(replace(fixture, opens=evening, deadline=deadline))
    return replace(league, evening=evening).logging(entry)


def resumed(league: League, now: float, downtime: Downtime) -> League:
    """Extend or reschedule what an outage interrupted, so that nobody forfeits because of it."""
    for fixture in league.fixtures:
        if fixture.is_waiting and (fixture.is_open or now >= fixture.opens):
            league = _given_back(league, fixture, now, downtime)
    called = league.called_for
    is_stale = called is not None and now - called > _TOO_LATE_SECONDS and downtime.since(called)
    if not is_stale:
        return league
    league = replace(league, called_for=None, rounds_left_tonight=0)
    return league.logging(LogEntry(at=now, what=LogKind.MISSED))


def _given_back(league: League, fixture: Fixture, now: float, downtime: Downtime) -> League:
    since = max(fixture.opens, fixture.credited_to)
    lost, credited = downtime.since(since), replace(fixture, credited_to=now)
    if (set_back := since - now) > 0:  # The system clock was set back.
        opens, deadline = fixture.opens - set_back, fixture.deadline - set_back
        return league.with_fixture(replace(credited, opens=opens, deadline=deadline))
    if lost < _SHORT_SECONDS:  # A short outage is given back only if the deadline passes.
        if now < fixture.deadline:
            return league
        if lost > 0:
            return league.with_fixture(replace(credited, deadline=now + max(lost, _LEAST_SECONDS)))
        return _missed(league, credited, now) if fixture.is_delayed else league
    fixture = replace(credited, calls=fixture.calls + (now >= fixture.deadline))
    if fixtures.is_window(league, fixture):
        deadline = max(fixture.deadline + lost, now + min(lost, _TOO_LATE_SECONDS))
        return league.with_fixture(replace(fixture, deadline=deadline))
    late = now - fixture.opens - fixtures.allowance(league)
    if late > _TOO_LATE_SECONDS:
        return _missed(league, credited, now)
    if late > fixtures.READY_SECONDS:  # Those who checked in may have gone since.
        fresh = {p: at for p, at in fixture.check_ins.items() if now - at < fixtures.READY_SECONDS}
        fixture = replace(fixture, check_ins=fresh, is_delayed=True)
    return league.with_fixture(replace(fixture, deadline=now + fixtures.allowance(league)))


def _missed(league: League, fixture: Fixture, now: float) -> League:
    """Move a fixture lost to an outage to the next evening, or if none, open it for a day."""
    fixture = replace(fixture, calls=fixture.calls + 1, is_delayed=False)
    if (evening := schedule.evening_after(league.plan, now)) is None:
        window = replace(fixture, opens=now, deadline=now + fixtures.DAY, check_ins={})
        return league.with_fixture(window)
    league = moved(league, fixture, evening, is_postponed=fixture.is_postponed)
    return league.logging(LogEntry(at=now, what=LogKind.FIXTURE_MISSED, fixture=fixture.id))


def moved(league: League, fixture: Fixture, opens: float, *, is_postponed: bool) -> League:
    """Replace a fixture with a new one between the same teams, which opens at `opens`."""
    number = len(league.fixtures) + 1
    again = Fixture(
        id=number,
        round=fixture.round,
        position=fixture.position,
        message=number,
        home=fixture.home,
        away=fixture.away,
        opens=opens,
        deadline=opens + fixtures.allowance(league),
        is_postponed=is_postponed,
    )
    league = league.with_fixture(replace(fixture, is_superseded=True, result=Result(How.VOID)))
    return replace(league, fixtures=(*league.fixtures, again), ended_at=None)


def ladder_ends(league: League) -> float | None:
    weeks = league.plan.rounds
    return (
        league.began_at + weeks * _WEEK if league.is_ladder and weeks and league.began_at else None
    )


def _ladder(league: League, now: float) -> League:
    if league.evening and now >= league.evening:
        league = replace(league, began_at=league.evening, evening=None)
    ends = ladder_ends(league)
    return ended(league, ends) if ends and now >= ends else league


def _is_held_up(league: League) -> bool:
    unfinished = [fixture for fixture in league.fixtures if fixture.result is None]
    if unfinished and (draws.knockout_is_next(league) or not draws.rounds_remain(league)):
        return True
    return any(not fixture.is_postponed for fixture in unfinished)


def _between_rounds(league: League, now: float) -> League:
    plan = league.plan
    if league.rounds_left_tonight and league.called_for is None:
        left = league.rounds_left_tonight - 1
        league = replace(league, called_for=now + _BREAK_SECONDS, rounds_left_tonight=left)
    if league.evening is not None and now >= league.evening:
        is_missed = not plan.window_hours and now - league.evening > _TOO_LATE_SECONDS
        league = replace(league, evening=schedule.evening_after(plan, now))
        if is_missed or len(league.active) < 2:
            return league.logging(
                LogEntry(at=now, what=LogKind.MISSED if is_missed else LogKind.TOO_FEW)
            )
        league = replace(league, called_for=now, rounds_left_tonight=plan.per_evening - 1)
    if league.called_for is None or now < league.called_for:
        return league
    league = replace(league, called_for=None)
    # A round may be over as soon as it is drawn, if it is all byes and withdrawals.
    return advance(_drawn(league, now), now) if draws.rounds_remain(league) else league


def _drawn(league: League, now: float) -> League:
    draw, number, first = draws.draw(league), league.round + 1, len(league.fixtures) + 1
    drawn = tuple(
        Fixture(
            id=first + at,
            round=number,
            position=at,
            message=first + at - at % (1 if league.plan.window_hours else TO_A_MESSAGE),
            home=home,
            away=away,
            opens=now,
            deadline=now + fixtures.allowance(league),
        )
        for at, (home, away) in enumerate(draw.pairs)
    )
    return replace(
        league,
        round=number,
        fixtures=league.fixtures + drawn,
        knockout_from=league.knockout_from or (number if draw.is_knockout else None),
        began_at=league.began_at or now,
    )
