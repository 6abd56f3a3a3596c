"""An organiser's rulings. Each takes the `LogEntry` that records it in the audit log."""

from dataclasses import replace

from bot.leagues import fixtures, schedule, season
from bot.leagues.league import Fixture, League, LogEntry
from bot.refusal import Refusal
from engine.league.standings import How, Result


def _contested(league: League, entry: LogEntry) -> Fixture:
    fixture = league.fixture(entry.fixture or 0)
    if len(fixture.teams) < 2:
        raise Refusal("fixture-is-a-bye")
    if fixture.result is None and fixture.lineups:
        raise Refusal("fixture-in-play")
    return fixture


def _unwound(league: League, fixture: Fixture, now: float) -> League:
    """Cancel the knockout rounds that were drawn from this fixture's result."""
    if league.knockout_from is None:
        return league
    first = max(league.knockout_from, fixture.round + 1)
    later = [each for each in league.standing_fixtures if each.round >= first]
    has_moved_on = any(each.lineups for each in later)
    if has_moved_on and league.is_knockout(fixture):
        raise Refusal("bracket-moved-on")
    if has_moved_on or not later:
        return league
    knockout_from = league.knockout_from if league.is_knockout(fixture) else None
    # Redraw when the cancelled round was due; or on the next evening, if none of it was waiting.
    due = min((max(each.opens, now) for each in later if each.is_waiting), default=None)
    for each in later:
        league = league.with_fixture(replace(each, is_superseded=True, result=Result(How.VOID)))
    return replace(
        league,
        round=first - 1,
        knockout_from=knockout_from,
        called_for=due,
        evening=league.evening or schedule.evening_after(league.plan, now),
        ended_at=None,
    )


def void(league: League, now: float, entry: LogEntry) -> League:
    fixture = _contested(league, entry)
    if league.is_knockout(fixture):
        raise Refusal("knockout-needs-winner")
    league = _unwound(league, fixture, now)
    return league.with_fixture(replace(fixture, result=Result(How.VOID))).logging(entry)


def correct(league: League, now: float, entry: LogEntry, winner: int, margin: int) -> League:
    fixture = _contested(league, entry)
    if winner not in fixture.teams:
        raise Refusal("not-in-fixture")
    (loser,) = (team for team in fixture.teams if team != winner)
    if fixture.result is None or fixture.result.winner != winner or not league.is_knockout(fixture):
        league = _unwound(league, fixture, now)
    corrected = replace(fixture, result=Result(How.PLAYED, winner, loser, margin))
    return league.with_fixture(corrected).logging(replace(entry, teams=(winner,)))


def replay(league: League, now: float, entry: LogEntry, when: float | None) -> League:
    fixture = _contested(league, entry)
    league = _unwound(league, fixture, now)
    return season.moved(league, fixture, when or now, is_postponed=True).logging(entry)


def postpone(league: League, now: float, entry: LogEntry, when: float) -> League:
    fixture = _contested(league, entry)
    if not fixture.is_waiting:
        raise Refusal("fixture-not-waiting")
    return season.moved(league, fixture, when, is_postponed=True).logging(entry)


def re_pair(league: League, now: float, entry: LogEntry) -> League:
    """Have two teams meet in this round, and their opponents meet each other."""
    one, other = entry.teams
    changeable = [f for f in league.in_round(league.round) if f.is_waiting or len(f.teams) == 1]
    found = [next((f for f in changeable if team in f.teams), None) for team in (one, other)]
    first, second = found
    if first is None or second is None or first is second or league.is_over:
        raise Refusal("cannot-re-pair")
    left_over = [team for team in (*first.teams, *second.teams) if team not in (one, other)]
    for fixture, teams in ((first, [one, other]), (second, left_over)):
        home, away = [*teams, None, None][:2]
        deadline = max(fixture.deadline, now + fixtures.allowance(league))
        check_ins = first.check_ins | second.check_ins
        league = league.with_fixture(
            replace(
                fixture, home=home, away=away, result=None, deadline=deadline, check_ins=check_ins
            )
        )
    return league.logging(entry)


def end(league: League, now: float, entry: LogEntry) -> League:
    league.check_running()
    if any(fixture.lineups and fixture.result is None for fixture in league.fixtures):
        raise Refusal("round-not-over")
    return season.ended(league, now).logging(entry)
