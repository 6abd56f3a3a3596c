"""Running the leagues: the one path by which they change, their alarms and their tables."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from bot.delivery.guilds import Guilds
from bot.leagues import season
from bot.leagues.league import Fixture, League
from bot.publishing.league_messages import LeagueMessages
from bot.publishing.table_rooms import TableRooms
from bot.refusal import Refusal
from bot.services.outages import EVERYWHERE, Cause, Outages, server
from bot.services.ratings import Ratings
from bot.services.scheduler import Alarm, Job, Scheduler
from bot.services.tables import TableService
from bot.store import Store
from bot.store.leagues import amended
from bot.tables.seat import Seat, SeatStatus
from bot.tables.stage import Stage
from bot.tables.table import Table
from bot.tables.timer import Timer
from bot.tables.venue import Venue

log = logging.getLogger(__name__)

LeagueChange = Callable[[League, float], League]

_CUT_OFF_SECONDS = 300
"""How often a league that cannot call its players looks to see whether it can again."""


class LeagueService:
    def __init__(
        self,
        store: Store,
        scheduler: Scheduler,
        outages: Outages,
        check_reach: Job,
        tables: TableService,
        table_rooms: TableRooms,
        ratings: Ratings,
        league_messages: LeagueMessages,
        guilds: Guilds,
    ) -> None:
        self._store = store
        self._scheduler = scheduler
        self._outages = outages
        self._check_reach = check_reach
        self._tables = tables
        self._table_rooms = table_rooms
        self._ratings = ratings
        self._league_messages = league_messages
        self._guilds = guilds
        self._leagues: dict[int, League] = {}
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._alarms: dict[int, Alarm] = {}
        self._unshown: set[int] = set()
        self._league_messages.when_reach_changes = self._tick
        self._ids: Iterator[int] = count(1)

    async def load(self) -> None:
        self._ids = count(await self._store.leagues.last_id() + 1)
        for league_id, state in (await self._store.leagues.all()).items():
            try:
                self._leagues[league_id] = self._store.leagues.decoded(state)
            except ValueError:
                log.exception("League %d cannot be read, and is left as it is", league_id)
        self._unshown = set(self._leagues)

    def __iter__(self) -> Iterator[League]:
        return iter(list(self._leagues.values()))

    def in_server(self, guild_id: int | None) -> list[League]:
        """The newest first. Commands find their league here, so none reaches another server's."""
        return [
            league for league in reversed(self._leagues.values()) if league.guild_id == guild_id
        ]

    def new_id(self) -> int:
        return next(self._ids)

    def drop(self, guild_id: int) -> None:
        for league in self.in_server(guild_id):
            del self._leagues[league.id]
            self._outages.end(Cause.CANNOT_CALL, league.subject)

    async def open(self, league: League) -> None:
        league = season.scheduled(league, self._scheduler.now())
        await self._store.leagues.save(None, league)
        self._leagues[league.id] = league
        await self.change(league.id, _unchanged, announce=True)

    async def change(
        self, league_id: int, change: LeagueChange, *, announce: bool = False
    ) -> League:
        """Apply a change and whatever follows from it; store; then seat, show and set the alarm."""
        async with self._locks[league_id]:
            if (old := self._leagues.get(league_id)) is None:
                raise Refusal("no-such-league")
            tables = await self._store.leagues.tables(league_id)
            is_held, now = self._is_held(old), self._scheduler.now()
            downtime = self._outages.downtime(*_outage_scopes(old))

            def changed() -> League:
                league = change(season.followed(old, tables), now)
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
                if change is not _unchanged:  # Or else whoever called us will try again.
                    self._set_alarm(league_id, 0)
                raise
            await self._league_messages.changed(
                old, new, everything=announce or league_id in self._unshown
            )
            self._unshown.discard(league_id)
            self._note_reach(new)
        if new.is_over and new.plan.role_id and (announce or new != old):
            self._scheduler.spawn(partial(self._crown, new))
        return new

    async def show(self, league_id: int) -> None:
        await self.change(league_id, _unchanged, announce=True)

    async def resume(self, scope: str) -> None:
        """Move on every league that an outage of this scope, or a change in its server, touches."""
        for league in self:
            if not league.is_over and scope in (EVERYWHERE, *_outage_scopes(league)):
                await self._tick(league.id)

    def events_were_missed(self, guild_id: int | None) -> None:
        for league in self:
            if guild_id in (None, league.guild_id):
                self._league_messages.doubt_calls(league)

    async def channel_changed(self, channel_id: int) -> None:
        for league in self:
            if not league.is_over and league.channel_id == channel_id:
                await self._tick(league.id)

    def _is_held(self, league: League) -> bool:
        """While its players cannot be called or heard, a league stands still."""
        self._note_reach(league)
        return self._outages.is_down(*_outage_scopes(league))

    def _note_reach(self, league: League) -> None:
        if self._outages.has(Cause.STARTING):
            return  # Its channel may only be late.
        can_post = self._guilds.can_post_in(league.channel_id)
        if league.is_over or (can_post and self._league_messages.has_called(league)):
            self._outages.end(Cause.CANNOT_CALL, league.subject)
        elif not self._outages.has(Cause.CANNOT_CALL, league.subject):
            self._outages.begin(Cause.CANNOT_CALL, league.subject)
            if not can_post:
                self._league_messages.cannot_post(league)

    async def uncrown(self, league: League, player_id: int) -> None:
        if league.plan.role_id and player_id in league.crowned:
            await self._set_role(league, player_id, held=False)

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
        await self._scheduler.retry(f"League {league_id}", partial(self._move_on, league_id))

    async def _move_on(self, league_id: int) -> None:
        league = self._leagues.get(league_id)
        if league is None or self._outages.is_down(server(league.guild_id)):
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
        now = self._scheduler.now()
        table = Table(
            id=self._tables.new_id(),
            stage=Stage.OPENING,
            setup=league.setup,
            host_id=order[0],
            seats=tuple(Seat(SeatStatus.HERE, people[player]) for player in order),
            league_id=league.id,
            fixture=fixture.id,
            venue=Venue(
                guild_id=league.guild_id, channel_id=league.channel_id, code=self._tables.new_code()
            ),
            timer=Timer(since=now, cap_at=now + league.plan.cap_minutes * 60),
        )
        await self._tables.open(table)
        self._table_rooms.seat(table)

    async def _crown(self, league: League) -> None:
        """Move the champion's role to whoever is champion now."""
        champions = frozenset((await self._league_messages.view(league)).champions)
        if champions and champions != league.crowned:
            for player_id in champions ^ league.crowned:
                await self._set_role(league, player_id, held=player_id in champions)
            await self.change(league.id, lambda latest, _: replace(latest, crowned=champions))

    async def _set_role(self, league: League, player_id: int, *, held: bool) -> None:
        player = (await self._store.members.get(league.guild_id, [player_id]))[player_id]
        if player.user_id and league.plan.role_id:
            await self._guilds.set_role(
                league.guild_id, player.user_id, league.plan.role_id, held=held
            )


def _unchanged(league: League, now: float) -> League:
    return league


def _outage_scopes(league: League) -> tuple[str, str]:
    return league.subject, server(league.guild_id)
