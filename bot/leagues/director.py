"""Running the leagues: the one path by which they change, their alarms and their tables."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from bot.clock import Alarm, Clock
from bot.delivery.guilds import Guilds
from bot.history.ratings import Ratings
from bot.leagues import season
from bot.leagues.herald import Herald
from bot.leagues.league import Fixture, League
from bot.link import Link
from bot.refusal import Refusal
from bot.store import Store
from bot.store.leagues import amended
from bot.tables.keeper import Keeper
from bot.tables.registry import Tables
from bot.tables.table import Seat, Sitter, Stage, Table

log = logging.getLogger(__name__)

Change = Callable[[League, float], League]

_RETRY_SECONDS, _CUT_OFF_SECONDS = 10, 300


class Director:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        link: Link,
        tables: Tables,
        keeper: Keeper,
        ratings: Ratings,
        herald: Herald,
        guilds: Guilds,
    ) -> None:
        self._store = store
        self._clock = clock
        self._link = link
        self._tables = tables
        self._keeper = keeper
        self._ratings = ratings
        self._herald = herald
        self._guilds = guilds
        self._leagues: dict[int, League] = {}
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._alarms: dict[int, Alarm] = {}
        self._interrupted: set[int] = set()
        self._ids: Iterator[int] = count(1)

    async def load(self) -> None:
        self._ids = count(await self._store.leagues.last_id() + 1)
        for league_id, state in (await self._store.leagues.all()).items():
            try:
                self._leagues[league_id] = self._store.leagues.decoded(state)
            except ValueError:
                log.exception("League %d cannot be read, and is left as it is", league_id)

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

    async def open(self, league: League) -> None:
        league = season.scheduled(league, self._clock.now())
        await self._store.leagues.save(None, league)
        self._leagues[league.id] = league
        await self.change(league.id, _unchanged, announce=True)

    async def change(self, league_id: int, change: Change, *, announce: bool = False) -> League:
        """Apply a change and whatever follows from it; store; then seat, show and set the alarm."""
        async with self._locks[league_id]:
            if (old := self._leagues.get(league_id)) is None:
                raise Refusal("no-such-league")
            now, tables = self._clock.now(), await self._store.leagues.tables(league_id)
            moving_on = self._moving_on(old)
            # In a thread, since pairing a large field takes a while.
            new = await asyncio.to_thread(
                lambda: moving_on(change(season.followed(old, tables), now), now)
            )
            if new != old:
                new = replace(new, revision=old.revision + 1)
                await self._store.leagues.save(old, new)
                self._leagues[league_id] = new
            if amended(old, new):
                self._ratings.amended(new.guild_id)
            due = season.next_due(new, now)
            if moving_on is _resumed:
                self._interrupted.discard(league_id)
            elif moving_on is _unchanged and not new.is_over:
                due = now + _CUT_OFF_SECONDS
            self._set_alarm(league_id, due and due - self._clock.now())
            try:
                for fixture in new.fixtures:
                    if fixture.lineups and fixture.result is None and fixture.id not in tables:
                        await self._seat(new, fixture)
            except Exception:
                self._set_alarm(league_id, _RETRY_SECONDS)
                raise
            await self._herald.changed(None if announce else old, new)
        if new.is_over and new.plan.role_id and (announce or new != old):
            self._clock.spawn(partial(self._crown, new))
        return new

    async def show(self, league_id: int) -> None:
        await self.change(league_id, _unchanged, announce=True)

    def _moving_on(self, league: League) -> Change:
        """While its players cannot be called or heard, a league stands still."""
        if self._link.is_down or not self._guilds.can_post_in(league.channel_id):
            self._interrupted.add(league.id)
            return _unchanged
        return _resumed if league.id in self._interrupted else season.advance

    def interrupt(self) -> None:
        """We have been away, so the next change to each league must allow for that."""
        self._interrupted |= self._leagues.keys()

    async def resume(self, guild_id: int | None = None) -> None:
        for league in self.in_server(guild_id) if guild_id else self:
            if not league.is_over:
                self._interrupted.add(league.id)
                await self._tick(league.id, announce=True)

    async def uncrown(self, league: League, player_id: int) -> None:
        if league.plan.role_id and player_id in league.crowned:
            await self._set_role(league, player_id, held=False)

    def table_changed(self, old: Table | None, table: Table) -> None:
        if old is not None and old.stage is table.stage:
            return
        for league in self.in_server(table.guild_id):
            is_climbing = league.is_ladder and table.is_rated and table.stage is Stage.OVER
            if not league.is_over and (league.id == table.league_id or is_climbing):
                self._clock.spawn(partial(self._tick, league.id))

    async def _tick(self, league_id: int, *, announce: bool = False) -> None:
        league = self._leagues.get(league_id)
        if league is None or self._link.is_down or not self._guilds.has(league.guild_id):
            return
        try:
            await self.change(league_id, _unchanged, announce=announce)
        except Exception:
            log.exception("League %d could not move on, and will try again", league_id)
            self._interrupted.add(league_id)
            self._set_alarm(league_id, _RETRY_SECONDS)

    def _set_alarm(self, league_id: int, seconds: float | None) -> None:
        if alarm := self._alarms.pop(league_id, None):
            alarm.cancel()
        if seconds is not None:
            self._alarms[league_id] = self._clock.later(seconds, partial(self._tick, league_id))

    async def _seat(self, league: League, fixture: Fixture) -> None:
        order = [player for partners in zip(*fixture.lineups, strict=True) for player in partners]
        people = await self._store.members.get(league.guild_id, order)
        table = Table(
            id=self._tables.new_id(),
            stage=Stage.OPENING,
            setup=league.setup,
            host_id=order[0],
            seats=tuple(Seat(Sitter.HERE, people[player]) for player in order),
            guild_id=league.guild_id,
            channel_id=league.channel_id,
            code=self._tables.new_code(),
            league_id=league.id,
            fixture=fixture.id,
            cap_at=self._clock.now() + league.plan.cap_minutes * 60,
        )
        await self._tables.open(table)
        self._keeper.seat(table)

    async def _crown(self, league: League) -> None:
        """Move the champion's role to whoever is champion now."""
        champions = frozenset((await self._herald.gazette(league)).champions)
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


def _resumed(league: League, now: float) -> League:
    return season.advance(season.resumed(league, now), now)
