"""Resumes tables and leagues after an outage, with the busy tables first."""

import time
from functools import partial

from bot.delivery.message_sync import MessageSync
from bot.publishing.league_messages import LeagueMessages
from bot.publishing.table_messages import TableMessages
from bot.publishing.table_rooms import TableRooms
from bot.services.leagues import LeagueService
from bot.services.outages import Outages
from bot.services.scheduler import Scheduler
from bot.services.tables import TableService, outage_scopes
from bot.services.turn_timer import TurnTimer
from bot.subject import EVERYWHERE, Subject
from bot.tables import resuming
from bot.tables.context import ChangeContext
from bot.tables.stage import Stage
from bot.tables.table import Table

_REST = 4
"""After each slow table we pause this many times as long as it took, to spare the CPU."""


class Recovery:
    def __init__(
        self,
        tables: TableService,
        turn_timer: TurnTimer,
        table_messages: TableMessages,
        table_rooms: TableRooms,
        leagues: LeagueService,
        league_messages: LeagueMessages,
        sync: MessageSync,
        outages: Outages,
        scheduler: Scheduler,
    ) -> None:
        self._tables = tables
        self._turn_timer = turn_timer
        self._table_messages = table_messages
        self._table_rooms = table_rooms
        self._leagues = leagues
        self._league_messages = league_messages
        self._sync = sync
        self._outages = outages
        self._scheduler = scheduler
        self._unshown: set[int] = set()
        """Tables that were loaded at start-up, whose messages this process has yet to look at."""
        self._unchecked: set[int] = set()
        """Tables whose servers and rooms may have changed without our being told."""
        self._slow: dict[int, float] = {}
        """Slow tables queued to be resumed, each with the length of the outage."""

    def loaded(self) -> None:
        for table in self._tables:
            self._unshown.add(table.id)
            self._table_messages.reach.loaded(table)

    def events_were_missed(self, guild_id: int | None = None) -> None:
        """Mark one server's tables and leagues, or all, to be checked when the outage ends."""
        self._unchecked |= {t.id for t in self._tables if guild_id in (None, t.venue.guild_id)}
        for league in self._leagues:
            if guild_id in (None, league.guild_id):
                self._league_messages.doubt_calls(league)

    def outage_ended(self, scope: Subject, seconds: float) -> None:
        if scope == EVERYWHERE:
            self._sync.retry_failures()
            self._scheduler.retry_now()
        self._scheduler.spawn(partial(self._resume, scope, seconds))

    async def _resume(self, scope: Subject, seconds: float) -> None:
        touched = [t for t in self._tables if scope in (EVERYWHERE, *outage_scopes(t))]
        is_slow = {t.id: t.stage is Stage.PLAYING and not t.is_busy for t in touched}
        for table in sorted(touched, key=lambda each: not each.is_busy):
            if not is_slow[table.id]:
                await self._pick_up(table.id, seconds, is_slow=False)
        await self._leagues.resume(scope)
        was_idle = not self._slow
        for table in sorted(touched, key=lambda each: -each.timer.since):
            if is_slow[table.id] and self._needs_anything(table, seconds):
                self._slow[table.id] = max(seconds, self._slow.get(table.id, 0))
        if was_idle and self._slow:
            await self._pick_up_next_slow()

    def _needs_anything(self, table: Table, seconds: float) -> bool:
        if table.id in self._unchecked or not self._turn_timer.is_set(table):
            return True
        return resuming.cannot_wait(table, self._tables.context(table), seconds)

    async def _pick_up_next_slow(self) -> None:
        began, table_id = time.monotonic(), next(iter(self._slow))
        try:
            await self._pick_up(table_id, self._slow[table_id], is_slow=True)
        finally:
            del self._slow[table_id]
            if self._slow:
                rest = min(_REST * (time.monotonic() - began), 1)
                self._scheduler.later(rest, self._pick_up_next_slow)

    async def _pick_up(self, table_id: int, seconds: float, *, is_slow: bool) -> None:
        table = self._tables.get(table_id)
        if not table or not self._tables.is_readable(table):
            return
        if is_unchecked := table_id in self._unchecked:
            self._unchecked.remove(table_id)
            await self._table_rooms.check(table)

        def resumed(latest: Table, context: ChangeContext) -> Table:
            is_over = not self._outages.is_down(*outage_scopes(latest))
            is_due = is_over and resuming.cannot_wait(latest, context, seconds)
            return resuming.resumed(latest, context) if is_due else latest

        await self._scheduler.retry(table.subject, partial(self._tables.change, table_id, resumed))
        if table := self._tables.get(table_id):
            if not self._turn_timer.is_set(table):
                self._turn_timer.changed(None, table)
            if table_id in self._unshown:
                self._table_messages.show(table)
        self._unshown.discard(table_id)
        if is_unchecked and is_slow:  # One at a time, since it can take a request for each player.
            await self._table_rooms.update_access(table_id)
        elif is_unchecked:
            self._scheduler.spawn(partial(self._table_rooms.update_access, table_id))
