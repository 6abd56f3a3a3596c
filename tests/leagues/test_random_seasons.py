"""What holds of every season, whatever its members and its organiser do, and in any order."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.leagues import disputes, entries, season
from bot.leagues.league import MAX_TEAMS, Format, League
from bot.refusal import Refusal
from bot.store.leagues import LeagueStore
from engine.league.standings import How
from tests.leagues.driver import (
    DAY,
    HOUR,
    MINUTE,
    ORGANISER,
    PAIRS,
    SINGLES,
    TOMORROW,
    WEEK,
    Driver,
)

SEEDS, STEPS = 16, 100
_JSON = TypeAdapter(League)
_WEIGHTS = {
    **dict.fromkeys(("enter", "confirm", "check_in", "all_check_in", "finish", "wait"), 6),
    **dict.fromkeys(("next_round", "substitute", "ban", "unban", "replace", "re_pair"), 3),
    **dict.fromkeys(("void", "correct", "replay", "postpone", "withdraw"), 2),
    **dict.fromkeys(("import_rows", "remove", "forget", "skip", "go_down"), 1),
    "end": 0.2,
}
_SELDOM_CHANGE_A_LADDER = {
    *("check_in", "all_check_in", "finish", "substitute", "replace"),
    *("unban", "void", "correct", "replay", "postpone", "re_pair", "skip", "go_down"),
}


class RandomSeason(Driver):
    """Checks the invariants after every change, and counts the steps that changed the league."""

    def __init__(self, kind, seed):
        self.random = Random(f"{kind} {seed}")
        pick = self.random.choice
        has_table = kind in (Format.SWISS, Format.ROUND_ROBIN)
        super().__init__(
            format=kind,
            options=pick([SINGLES, PAIRS]),
            rounds=pick([None, 3]) if kind in (Format.SWISS, Format.LADDER) else None,
            playoff=pick([0, 2, 4]) if has_table else 0,
            first=pick([None, TOMORROW]),
            per_evening=pick([1, 2]),
            window_hours=pick([None, None, 48]),
        )
        self.people, self.forgotten = range(1, 8 * self.league.team_size + 5), set()
        self.reached = Counter()
        for player in self.people[: self.random.randint(2, 6) * self.league.team_size]:
            self.enter(player)

    def change(self, *transition, **given):
        before = self.league
        super().change(*transition, **given)
        for invariant in INVARIANTS:
            invariant(before, self.league, self)

    def run(self, count, weights=_WEIGHTS):
        steps = self._steps()
        for name in self.random.choices(list(weights), list(weights.values()), k=count):
            before = self.league
            with suppress(Refusal):
                steps[name]()
            self.reached[name] += self.league != before
        return self

    def _steps(self):
        pick = self.random.choice
        return {
            "enter": lambda: self.enter(*self._row(), name=pick([None, None, "Aces", "Kings"])),
            "import_rows": lambda: self.import_rows(self._row(), self._row()),
            "confirm": lambda: self.confirm(self._welcome(self._invited())),
            "withdraw": lambda: self.withdraw(self._member()),
            "substitute": lambda: self.substitute(self._member(), self._welcome()),
            "ban": lambda: self.ban(pick(self.people)),
            "unban": lambda: self.unban(self._any(self.barred - self.forgotten)),
            "forget": self._forget,
            "check_in": lambda: self.check_in(self._welcome(self.calls)),
            "all_check_in": self.check_in,
            "finish": self._finish,
            "wait": lambda: self.wait(pick([MINUTE, 11 * MINUTE, 3 * HOUR, DAY, WEEK])),
            "go_down": lambda: self.go_down(pick([MINUTE, HOUR, 9 * HOUR, WEEK])),
            "next_round": self.next_round,
            "skip": lambda: self.rule(season.skip_evening),
            "end": lambda: self.rule(disputes.end),
            "remove": lambda: self.change(
                entries.withdraw, team_id=self._team(), by=ORGANISER, reason="Abuse"
            ),
            "replace": lambda: self.rule(
                entries.replace_partner, old=self._member(), new=self._welcome()
            ),
            "void": lambda: self.rule(disputes.void, self._fixture().id),
            "correct": self._correct,
            "replay": lambda: self.rule(
                disputes.replay, self._fixture().id, when=pick([None, self.now + DAY])
            ),
            "postpone": lambda: self.rule(
                disputes.postpone, self._fixture().id, when=self.now + pick([HOUR, 3 * DAY])
            ),
            "re_pair": self._re_pair,
        }

    def _any(self, choices):
        if not choices:
            raise Refusal("nothing-to-choose-from")
        return self.random.choice(list(choices))

    def _welcome(self, among=None):
        """Someone who is not barred, since the commands turn the others away."""
        return self._any([each for each in among or self.people if each not in self.barred])

    def _row(self):
        return tuple(self._welcome() for _ in range(self.random.choice([1, self.league.team_size])))

    def _invited(self):
        return [p for team in self.league.teams for p in team.members if p not in team.confirmed]

    def _member(self):
        return self._any([player for team in self.league.teams for player in team.members])

    def _team(self):
        return self._any(self.league.teams).id

    def _fixture(self):
        return self._any(self.league.fixtures[-6:])

    def _forget(self):
        self.forgotten.add(player := self.random.choice(self.people))
        self.forget(player)

    def _finish(self):
        fixture = self._any(self.in_play)
        self.finish(fixture.id, self._any([*fixture.teams * 4, None]))

    def _re_pair(self):
        drawn = [team for each in self.league.in_round(self.league.round) for team in each.teams]
        self.rule(disputes.re_pair, teams=(self._any(drawn), self._any(drawn)))

    def _correct(self):
        fixture = self._fixture()
        winner = self._any([*fixture.teams, self._team()])
        self.rule(disputes.correct, fixture.id, winner=winner, margin=5)


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def advancing_again_changes_nothing(before, league, run):
    assert season.advance(league, run.now) == league


def nobody_is_in_two_live_teams(before, league, run):
    live = [team for team in league.teams if team.withdrawn_at is None]
    assert not repeated(p for team in live for p in {*team.members, *team.lineup(run.now)})


def no_team_is_in_two_fixtures_of_a_round(before, league, run):
    assert not repeated((f.round, team) for f in league.standing_fixtures for team in f.teams)


def the_league_is_never_over_full(before, league, run):
    assert len(league.active if league.is_ladder else league.entrants) <= MAX_TEAMS


def nobody_barred_is_in_a_new_lineup(before, league, run):
    old = {fixture.id for fixture in before.fixtures if fixture.lineups}
    new = [lineup for f in league.fixtures if f.id not in old for lineup in f.lineups]
    assert not run.barred & {player for lineup in new for player in lineup}


def nobody_barred_stays_checked_in(before, league, run):
    assert not run.barred & {p for f in league.fixtures if f.is_waiting for p in f.check_ins}


def no_fixture_waits_past_its_deadline(before, league, run):
    assert not [f for f in league.fixtures if f.is_waiting and f.deadline <= run.now]


def a_team_that_has_withdrawn_has_no_fixture_waiting(before, league, run):
    waiting = (team for f in league.fixtures if f.is_waiting for team in f.teams)
    assert not [team for team in waiting if league.team(team).withdrawn_at is not None]


def only_a_ruling_changes_a_result(before, league, run):
    old = [fixture for fixture in before.fixtures if fixture.result]
    changed = [f for f in old if league.fixtures[f.id - 1].result != f.result]
    assert not changed or ORGANISER in [entry.by for entry in league.log[len(before.log) :]]


def the_log_only_grows(before, league, run):
    assert league.log[: len(before.log)] == before.log


def a_fixtures_id_is_its_place_in_the_list(before, league, run):
    assert [each.id for each in league.fixtures] == list(range(1, len(league.fixtures) + 1))


def a_winner_is_one_of_its_fixtures_teams(before, league, run):
    assert not [f for f in league.fixtures if f.result and f.result.winner not in (None, *f.teams)]


def a_season_that_is_over_has_no_fixture_left(before, league, run):
    assert not league.is_over or all(fixture.result for fixture in league.fixtures)


def the_league_survives_being_stored(before, league, run):
    assert LeagueStore.decoded(_JSON.dump_json(league)) == league


INVARIANTS = (
    advancing_again_changes_nothing,
    nobody_is_in_two_live_teams,
    no_team_is_in_two_fixtures_of_a_round,
    the_league_is_never_over_full,
    nobody_barred_is_in_a_new_lineup,
    nobody_barred_stays_checked_in,
    no_fixture_waits_past_its_deadline,
    a_team_that_has_withdrawn_has_no_fixture_waiting,
    only_a_ruling_changes_a_result,
    the_log_only_grows,
    a_fixtures_id_is_its_place_in_the_list,
    a_winner_is_one_of_its_fixtures_teams,
    a_season_that_is_over_has_no_fixture_left,
    the_league_survives_being_stored,
)


@cache
def runs(kind):
    return [RandomSeason(kind, seed).run(STEPS) for seed in range(SEEDS)]


@pytest.mark.parametrize("kind", Format)
def test_the_invariants_hold_through_every_kind_of_step(kind):
    reached = sum((run.reached for run in runs(kind)), Counter())
    possible = _WEIGHTS.keys() - {
        Format.LADDER: _SELDOM_CHANGE_A_LADDER,
        Format.KNOCKOUT: {"void"},
    }.get(kind, set())
    assert possible - reached.keys() == set()


def test_the_runs_reach_every_kind_of_result():
    assert {how for run in runs(Format.SWISS) for how in run.results} >= set(How)


@pytest.mark.parametrize("kind", Format)
def test_a_season_with_a_schedule_and_an_end_reaches_it_when_left_alone(kind):
    plans = ((seed, RandomSeason(kind, seed)) for seed in range(SEEDS, 2 * SEEDS))
    left = {}
    for seed, run in plans:
        plan = run.league.plan
        if plan.first and (plan.rounds or not run.league.is_ladder):
            run.run(STEPS // 4)
            for fixture in run.in_play:
                run.finish(fixture.id, fixture.home)
            if run.league.round or run.league.is_ladder or len(run.active) > 1:
                run.wait(30 * WEEK)
                left[seed] = run.league.is_over
    assert len(left) > 2
    assert [seed for seed, is_over in left.items() if not is_over] == []


@pytest.mark.parametrize("kind", Format)
def test_a_crowd_at_the_door_of_a_full_league_never_overfills_it(kind):
    run = RandomSeason(kind, 0)
    size, league = run.league.team_size, run.league
    for player in range(1000, 1000 + (MAX_TEAMS - len(league.active) - 2) * size):
        league = entries.enter(league, run.now, [entries.Entrant(None, (player,))], player)
    run.league, run.people, sizes = league, range(1, 40), set()
    for _ in range(50):
        run.run(1, {"enter": 2, "import_rows": 4, "confirm": 6, "withdraw": 0.3})
        sizes.add(len(run.active))
    assert max(sizes) == MAX_TEAMS
