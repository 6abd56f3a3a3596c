"""A league with a clock of its own, changed by the pure transitions and with no Discord."""

from datetime import UTC, datetime
from functools import partial

from bot.downtime import Downtime
from bot.leagues import draws, entries, fixtures, new_season, season
from bot.leagues.entries import Entrant
from bot.leagues.fixtures import FixtureTable
from bot.leagues.league import Format, LogEntry, LogKind, Plan

MINUTE, HOUR, DAY, WEEK = 60, 3600, 24 * 3600, 7 * 24 * 3600
SINGLES, PAIRS = {"players": "2"}, {}
ROUND_FORMATS = (Format.SWISS, Format.ROUND_ROBIN, Format.KNOCKOUT)
START = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
TOMORROW = datetime(2027, 1, 2)
ORGANISER = 9999

_LOGGED_AS = {
    "call_round": LogKind.CALLED,
    "skip_evening": LogKind.SKIPPED,
    "replace_partner": LogKind.REPLACED,
    "void": LogKind.VOIDED,
    "correct": LogKind.CORRECTED,
    "replay": LogKind.REPLAYED,
    "postpone": LogKind.POSTPONED,
    "re_pair": LogKind.RE_PAIRED,
    "end": LogKind.ENDED,
}


def plan(**given):
    return Plan(**{"name": "Winter Cup", "game": "deberc", "options": SINGLES} | given)


class Driver:
    """Players 1, 2 and so on enter alone, so in singles a team's id is its player's."""

    def __init__(self, players=0, **given):
        self.now, self.barred, self.tables, self.outages = START, set(), {}, []
        self.league = season.scheduled(new_season.planned(1, 1, 1, plan(**given), []), START)
        for player in range(1, players + 1):
            self.enter(player)

    def change(self, transition=lambda league, now: league, **given):
        """Apply a transition and all that follows, in the order of `LeagueService.change`."""
        league = transition(season.followed(self.league, self.tables), self.now, **given)
        league = entries.barring(league, self.now, self.barred)
        league = season.resumed(league, self.now, Downtime((self.outages,)))
        self.league = season.advance(league, self.now)

    def rule(self, ruling, fixture=None, teams=(), reason="", **given):
        what = _LOGGED_AS[ruling.__name__]
        entry = LogEntry(
            at=self.now, what=what, by=ORGANISER, fixture=fixture, teams=teams, reason=reason
        )
        self.change(ruling, entry=entry, **given)

    def wait(self, seconds):
        """Let time pass, waking only when `season.next_due` asks to be woken."""
        until = self.now + seconds
        while (due := season.next_due(self.league, self.now)) and due <= until:
            self.now = due
            self.change()
        self.now = until

    def go_down(self, seconds):
        self.outages.append((self.now, self.now + seconds))
        self.now += seconds
        self.change()

    def enter(self, *members, name=None):
        self.change(entries.enter, entrants=[Entrant(name, members)], by=members[0])

    def import_rows(self, *rows):
        self.change(entries.enter, entrants=[Entrant(None, row) for row in rows], by=None)

    def confirm(self, *players):
        for player in players:
            self.change(entries.confirm, player_id=player)

    def withdraw(self, player):
        self.change(entries.withdraw, team_id=self.league.own_team(player).id, by=player)

    def substitute(self, absent, player):
        self.change(entries.substitute, absent=absent, player_id=player, by=absent)

    def ban(self, player):
        self.barred.add(player)
        self.change()

    def unban(self, player):
        self.barred.remove(player)
        self.change()

    def forget(self, player, scrub=str):
        self.change(partial(entries.forget, player_id=player, scrub=scrub))
        self.ban(player)

    def next_round(self):
        self.rule(season.call_round)

    def check_in(self, *players):
        """These players, or else everyone who is called and is not barred."""
        calls = self.calls
        for player in players or sorted(calls.keys() - self.barred):
            if player in self.calls or players:
                self.change(fixtures.check_in, player_id=player, message=calls.get(player, 0))

    def finish(self, fixture, winner, margin=10):
        """End a fixture's match. With no winner, it was abandoned."""
        teams = self.league.fixture(fixture).teams
        scores = [100 + margin * (team == winner) for team in teams]
        places = [1 if team == winner else 2 for team in teams] if winner else []
        self.tables[fixture] = FixtureTable(fixture, True, scores, places)
        self.change()

    def play(self):
        """Everyone who is called comes, and the team that entered first wins."""
        self.check_in()
        for fixture in self.in_play:
            self.finish(fixture.id, min(fixture.teams))

    def play_rounds(self, count=1):
        for _ in range(count):
            self.next_round()
            self.play()

    @property
    def calls(self):
        """For each player who may check in, the message to do it on."""
        return {
            player: fixture.message
            for fixture in self.league.fixtures
            if fixture.is_open and fixture.is_waiting
            for team in fixture.teams
            for player in self.league.team(team).lineup(self.now)
        }

    @property
    def in_play(self):
        return [each for each in self.league.fixtures if each.lineups and each.result is None]

    @property
    def seated(self):
        return {player for each in self.in_play for lineup in each.lineups for player in lineup}

    @property
    def active(self):
        return [team.members for team in self.league.active]

    @property
    def points(self):
        return {each.team: each.points for each in self.league.standings}

    @property
    def results(self):
        return [each.result and each.result.how for each in self.league.standing_fixtures]

    @property
    def logged(self):
        return [entry.what for entry in self.league.log]

    @property
    def champion(self):
        return draws.champion(self.league)

    def pairs(self, number):
        return [(each.home, each.away) for each in self.league.in_round(number)]
