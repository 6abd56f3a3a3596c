"""Running the leagues: the one path by which they change, their alarms and their tables."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.leagues import entries, new_season, season
from bot.leagues.league import Fixture, League, Plan
from bot.refusal import Refusal
from bot.services.admission import Admission
from bot.services.champion_role import ChampionRole
from bot.services.outages import Cause, Outages
from bot.services.ports import GuildDirectory, LeaguePublisher
from bot.services.ratings import Ratings
from bot.services.scheduler import Alarm, Job, Scheduler
from bot.services.servers import Servers
from bot.services.tables import TableService
from bot.store import Store
from bot.store.leagues import amended
from bot.subject import EVERYWHERE, Subject, league_subject, server_subject
from bot.tables.stage import Stage
from bot.tables.table import Table

log = logging.getLogger(__name__)

LeagueChange = Callable[[League, float], League]

_CUT_OFF_SECONDS = 300
"""How often a league that is on hold checks whether it can resume."""


class LeagueService:
    def __init__(
        self,
        store: Store,
        scheduler: Scheduler,
        outages: Outages,
        check_reach: Job,
        tables: TableService,
        servers: Servers,
        admission: Admission,
        ratings: Ratings,
        publisher: LeaguePublisher,
        guilds: GuildDirectory,
    ) -> None:
        self._store = store
        self._scheduler = scheduler
        self._outages = outages
        self._check_reach = check_reach
        self._tables = tables
        self._servers = servers
        self._admission = admission
        self._ratings = ratings
        self._publisher = publisher
        self._guilds = guilds
        self._leagues: dict[int, League] = {}
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._creating = asyncio.Lock()
        self._champion_role = ChampionRole(store, ratings, guilds)
        self._alarms: dict[int, Alarm] = {}
        self._unshown: set[int] = set()
        self._publisher.when_reach_changes = self._tick
        self._last_id = 0

    async def load(self) -> None:
        self._last_id = await self._store.leagues.last_id()
        for league_id, state in (await self._store.leagues.all()).items():
            try:
                self._leagues[league_id] = self._store.leagues.decoded(state)
            except ValueError:
                log.exception("League %d cannot be read, and is left as it is", league_id)
        self._unshown = set(self._leagues)

    def __iter__(self) -> Iterator[League]:
        return iter(list(self._leagues.values()))

    def in_server(self, guild_id: int | None) -> list[League]:
        """A server's leagues, newest first.

        Commands look up leagues only here, so none can reach another server's.
        """
        return [
            league for league in reversed(self._leagues.values()) if league.guild_id == guild_id
        ]

    def drop(self, guild_id: int) -> None:
        for league in self.in_server(guild_id):
            del self._leagues[league.id]
            self._outages.end(Cause.CANNOT_CALL, league.subject)

    async def create(self, guild_id: int, channel_id: int, plan: Plan) -> None:
        async with self._creating:
            others = self.in_server(guild_id)
            league = new_season.planned(self._last_id + 1, guild_id, channel_id, plan, others)
            league, self._last_id = season.scheduled(league, self._scheduler.now()), league.id
            await self._store.leagues.save(None, league)
            self._leagues[league.id] = league
        await self.show(league.id)

    async def change(
        self, league_id: int, change: LeagueChange, *, announce: bool = False
    ) -> League:
        """Apply a change, advance the season and store the result.

        Then set the next alarm, open any tables that are due, and update the league's messages.
        """
        async with self._locks[league_id]:
            if (old := self._leagues.get(league_id)) is None:
                raise Refusal("no-such-league")
            tables = await self._store.leagues.tables(league_id)
            forgotten = await self._store.players.forgotten_among(old.people)
            barred = forgotten.union(self._servers.bans(old.guild_id))
            is_held, now = self._is_held(old), self._scheduler.now()
            downtime = self._outages.downtime(*_outage_scopes(old))

            def changed() -> League:
                league = entries.barring(change(season.followed(old, tables), now), now, barred)
                if is_held:
                    return league
                return season.advance(season.resumed(league, now, downtime), now)

            new = await asyncio.to_thread(changed)  # Pairing a large field takes a while.
            if new != old:
                new = replace(new, revision=old.revision + 1)
                await self._store.leagues.save(old, new)
                self._leagues[league_id] = new
            if amended(old, new):
                self._ratings.amended(new.guild_id)
            due = (
                now + _CUT_OFF_SECONDS if is_held and not new.is_over else season.next_due(new, now)
            )
            self._set_alarm(league_id, due and due - self._scheduler.now())
            try:
                for fixture in new.fixtures:
                    if fixture.lineups and fixture.result is None and fixture.id not in tables:
                        await self._seat(new, fixture)
            except Exception:
                if change is not _unchanged:  # `_tick` retries by itself.
                    self._set_alarm(league_id, 0)
                raise
            await self._publisher.changed(
                old, new, everything=announce or league_id in self._unshown
            )
            self._unshown.discard(league_id)
            self._note_reach(new)
        if new.is_over and new.plan.role_id and (announce or new != old):
            self._scheduler.spawn(partial(self._crown, new))
        return new

    async def show(self, league_id: int) -> None:
        await self.change(league_id, _unchanged, announce=True)

    async def resume(self, scope: Subject) -> None:
        """Advance each running league in this scope, after an outage or a change in its server."""
        for league in self:
            if not league.is_over and scope in (EVERYWHERE, *_outage_scopes(league)):
                await self._tick(league.id)

    async def channel_changed(self, channel_id: int) -> None:
        for league in self:
            if not league.is_over and league.channel_id == channel_id:
                await self._tick(league.id)

    def _is_held(self, league: League) -> bool:
        """Whether an outage has the league on hold, including a failure to post in its channel."""
        self._note_reach(league)
        return self._outages.is_down(*_outage_scopes(league))

    def _note_reach(self, league: League) -> None:
        if self._outages.has(Cause.STARTING):
            return  # Its channel may not have loaded yet.
        can_post = self._guilds.can_post_in(league.channel_id)
        if league.is_over or (can_post and self._publisher.has_called(league)):
            self._outages.end(Cause.CANNOT_CALL, league.subject)
        elif not self._outages.has(Cause.CANNOT_CALL, league.subject):
            self._outages.begin(Cause.CANNOT_CALL, league.subject)
            if not can_post:
                self._publisher.cannot_post(league)

    async def uncrown(self, league: League, player_id: int) -> None:
        await self._champion_role.take_from(league, player_id)

    def table_changed(self, old: Table | None, table: Table) -> None:
        if old is not None and old.stage is table.stage:
            return
        for league in self.in_server(table.venue.guild_id):
            is_climbing = (
                league.is_ladder and table.attendance.is_rated and table.stage is Stage.OVER
            )
            if not league.is_over and (league.id == table.league_id or is_climbing):
                self._scheduler.spawn(partial(self._tick, league.id))

    async def _tick(self, league_id: int) -> None:
        await self._scheduler.retry(league_subject(league_id), partial(self._move_on, league_id))

    async def _move_on(self, league_id: int) -> None:
        league = self._leagues.get(league_id)
        if league is None or self._outages.is_down(server_subject(league.guild_id)):
            return
        if not self._guilds.has(league.guild_id):
            self._note_reach(league)
            return
        if any(f.is_waiting and f.deadline <= self._scheduler.now() + 1 for f in league.fixtures):
            await self._check_reach()
        await self.change(league_id, _unchanged)

    def _set_alarm(self, league_id: int, seconds: float | None) -> None:
        if alarm := self._alarms.pop(league_id, None):
            alarm.cancel()
        if seconds is not None:
            self._alarms[league_id] = self._scheduler.later(seconds, partial(self._tick, league_id))

    async def _seat(self, league: League, fixture: Fixture) -> None:
        order = [player for partners in zip(*fixture.lineups, strict=True) for player in partners]
        people = await self._store.members.get(league.guild_id, order)
        await self._admission.open_fixture(league, fixture.id, [people[each] for each in order])

    async def _crown(self, league: League) -> None:
        if (crowned := await self._champion_role.move(league)) != league.crowned:
            await self.change(league.id, lambda latest, _: replace(latest, crowned=crowned))


def _unchanged(league: League, now: float) -> League:
    return league


def _outage_scopes(league: League) -> tuple[Subject, Subject]:
    return league.subject, server_subject(league.guild_id)
