"""The state of one season of a league.

It is immutable and stored as JSON, so renaming a field would make stored leagues unreadable.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from math import inf
from typing import Self

from bot.refusal import Refusal
from bot.subject import Subject, league_subject
from bot.tables.setup import Mode, Setup
from engine.league.standings import Result, Standing, standings

MAX_TEAMS = 128
TO_A_MESSAGE = 8
"""How many teams or fixtures one message lists, so that their names and mentions always fit."""


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"
    LADDER = "ladder"


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What the organiser chose, all of which carries over to the next season."""

    name: str
    game: str
    options: dict[str, str]
    format: Format = Format.SWISS
    rounds: int | None = None
    """How many rounds a Swiss has, or how many weeks a ladder runs."""
    playoff: int = 0
    zone: str = "UTC"
    first: datetime | None = None
    """The first evening, as a local time in `zone`. If None, rounds are started by hand."""
    every_days: int = 7
    per_evening: int = 1
    window_hours: int | None = None
    no_show_minutes: int = 10
    cap_minutes: int = 60
    role_id: int | None = None


@dataclass(frozen=True)
class Substitute:
    absent: int
    player: int
    until: float


@dataclass(frozen=True, kw_only=True)
class Team:
    """One entry in a league. If it is short of members, it is a single waiting for partners."""

    id: int
    name: str | None = None
    members: tuple[int, ...]
    confirmed: frozenset[int]
    message: int | None = None
    """The number of the invitation message that asks its members to confirm."""
    substitutes: tuple[Substitute, ...] = ()
    entered_at: float
    withdrawn_at: float | None = None

    @property
    def is_confirmed(self) -> bool:
        return self.confirmed >= set(self.members)

    def lineup(self, now: float) -> tuple[int, ...]:
        instead = {each.absent: each.player for each in self.substitutes if now < each.until}
        return tuple(instead.get(member, member) for member in self.members)


@dataclass(frozen=True, kw_only=True)
class Fixture:
    id: int
    round: int
    position: int
    """Its order within its round. In a knockout, this is its place in the bracket."""
    message: int
    home: int | None
    away: int | None
    opens: float
    deadline: float
    credited_to: float = 0
    """Outages before this time have already been added to its deadline."""
    is_open: bool = False
    calls: int = 0
    """How often its players have been called again."""
    is_delayed: bool = False
    """A long outage delayed it, so a missed deadline reschedules it and nobody forfeits."""
    is_postponed: bool = False
    """Later rounds do not wait for it. Only a knockout round or the season's end does."""
    is_superseded: bool = False
    """It no longer counts, because it was rescheduled, replayed or drawn again."""
    check_ins: dict[int, float] = field(default_factory=dict)
    lineups: tuple[tuple[int, ...], ...] = ()
    """Each team's players. Empty until all of them have checked in."""
    table_id: int | None = None
    result: Result | None = None

    @property
    def teams(self) -> tuple[int, ...]:
        return tuple(team for team in (self.home, self.away) if team is not None)

    @property
    def is_waiting(self) -> bool:
        return self.result is None and not self.lineups


class LogKind(StrEnum):
    """What an audit log entry records. Each has a `log-<value>` message in the catalogue."""

    WITHDREW = "withdrew"
    SUBSTITUTE = "substitute"
    REPLACED = "replaced"
    CALLED = "called"
    SKIPPED = "skipped"
    ENDED = "ended"
    POSTPONED = "postponed"
    VOIDED = "voided"
    CORRECTED = "corrected"
    REPLAYED = "replayed"
    RE_PAIRED = "re-paired"
    MISSED = "missed"
    TOO_FEW = "too-few"
    FIXTURE_MISSED = "fixture-missed"


@dataclass(frozen=True, kw_only=True)
class LogEntry:
    at: float
    what: LogKind
    by: int | None = None
    """The player who did it, or None if the bot did."""
    fixture: int | None = None
    teams: tuple[int, ...] = ()
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class League:
    id: int
    revision: int = 0
    guild_id: int
    channel_id: int
    season: int = 1
    plan: Plan
    teams: tuple[Team, ...] = ()
    last_team: int = 0
    """The highest team id so far. Ids are never reused, since invitations are numbered by them."""
    fixtures: tuple[Fixture, ...] = ()
    log: tuple[LogEntry, ...] = ()
    round: int = 0
    knockout_from: int | None = None
    """The first round of the knockout or playoff, once it has been drawn."""
    evening: float | None = None
    """When the next scheduled evening starts."""
    reminded_of: float | None = None
    rounds_left_tonight: int = 0
    called_for: float | None = None
    """When an unscheduled round is due: one started by hand, or an evening's next round."""
    began_at: float | None = None
    ended_at: float | None = None
    crowned: frozenset[int] = frozenset()
    """The players to whom we have given the champion's role."""
    barred: frozenset[int] = frozenset()
    """The league's players who are banned from the server's tables or have used /forget-me."""

    @property
    def subject(self) -> Subject:
        return league_subject(self.id)

    @cached_property
    def setup(self) -> Setup:
        return Setup.of(self.plan.game, Mode.ONLINE, self.plan.options)

    @property
    def is_ladder(self) -> bool:
        return self.plan.format is Format.LADDER

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def team_size(self) -> int:
        return 1 if self.is_ladder else self.setup.rules.seats // 2

    @property
    def entrants(self) -> list[Team]:
        """The teams that are complete and confirmed, or were until they withdrew."""
        return [t for t in self.teams if t.is_confirmed and len(t.members) == self.team_size]

    @property
    def active(self) -> list[Team]:
        """The entrants that can be drawn: not withdrawn, and with no barred player to field."""
        playing = (team for team in self.entrants if team.withdrawn_at is None)
        return [team for team in playing if self.barred.isdisjoint(team.lineup(-inf))]

    @property
    def people(self) -> set[int]:
        def everyone() -> Iterator[int]:
            for team in self.teams:
                yield from (*team.members, *(each.player for each in team.substitutes))
            for fixture in self.fixtures:
                yield from (player for lineup in fixture.lineups for player in lineup)
            yield from (entry.by for entry in self.log if entry.by is not None)

        return set(everyone()) | self.crowned

    @property
    def standing_fixtures(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if not fixture.is_superseded]

    def is_knockout(self, fixture: Fixture) -> bool:
        return self.knockout_from is not None and fixture.round >= self.knockout_from

    def in_round(self, number: int) -> list[Fixture]:
        fixtures = (fixture for fixture in self.standing_fixtures if fixture.round == number)
        return sorted(fixtures, key=lambda fixture: fixture.position)

    @cached_property
    def standings(self) -> list[Standing]:
        """The table, without knockout results, and with withdrawn teams at the bottom."""
        table = standings(
            [team.id for team in self.entrants],
            (f.result for f in self.standing_fixtures if f.result and not self.is_knockout(f)),
            margin_cap=self.setup.rules.game.margin_cap,
            swiss=self.plan.format is Format.SWISS,
        )
        return sorted(table, key=lambda each: self.team(each.team).withdrawn_at is not None)

    def team(self, team_id: int) -> Team:
        for team in self.teams:
            if team.id == team_id:
                return team
        raise Refusal("no-such-team")

    def fixture(self, fixture_id: int) -> Fixture:
        for fixture in self.standing_fixtures:
            if fixture.id == fixture_id:
                return fixture
        raise Refusal("no-such-fixture")

    def team_of(self, player_id: int) -> Team | None:
        return next(
            (t for t in self.teams if player_id in t.members and t.withdrawn_at is None), None
        )

    def own_team(self, player_id: int) -> Team:
        if (team := self.team_of(player_id)) is None:
            raise Refusal("not-entered")
        return team

    def with_team(self, team: Team) -> Self:
        return replace(self, teams=tuple(team if t.id == team.id else t for t in self.teams))

    def with_fixture(self, fixture: Fixture) -> Self:
        return replace(
            self, fixtures=tuple(fixture if f.id == fixture.id else f for f in self.fixtures)
        )

    def logging(self, entry: LogEntry) -> Self:
        return replace(self, log=(*self.log, entry))

    def check_running(self) -> None:
        if self.is_over:
            raise Refusal("season-over")
