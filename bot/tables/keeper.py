"""A table's room through its life, and picking the tables up again after a restart."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.clock import Clock
from bot.delivery.reply import FAILURES
from bot.delivery.rooms import Rooms
from bot.refusal import Refusal, Stale
from bot.store import Store
from bot.tables import lobby, play
from bot.tables.registry import Tables
from bot.tables.table import Moment, Stage, Table

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30


class Keeper:
    def __init__(self, tables: Tables, rooms: Rooms, store: Store, clock: Clock) -> None:
        self._tables = tables
        self._rooms = rooms
        self._store = store
        self._clock = clock

    async def start(self, table: Table, host_id: int) -> None:
        """Deal, in a new room if the table is online. If no room can be had, the lobby stays."""
        lobby.check_host(table, host_id)
        if not table.is_online:
            await self._tables.change(
                table.id, lambda t, m: play.start(lobby.opening(t, host_id), m)
            )
            return
        self._rooms.check(table.guild_id, table.channel_id)
        table = await self._tables.change(table.id, lambda t, _: lobby.opening(t, host_id))
        try:
            async with self._rooms.making(table) as room_id:
                await self._tables.change(table.id, partial(_dealt_in, room_id=room_id))
        except Exception:
            self._sweep(table)
            with suppress(Stale):
                await self._tables.change(table.id, lobby.kept_open)
            raise

    async def seat(self, table: Table) -> None:
        """Deal at a league's table. With no room to be had, it is played by DM all the same."""
        try:
            async with self._rooms.making(table) as room_id:
                await self._tables.change(table.id, partial(_dealt_in, room_id=room_id))
        except Refusal:
            with suppress(Stale):
                await self._tables.change(table.id, partial(_dealt_in, room_id=None))

    def changed(self, old: Table | None, table: Table) -> None:
        if table.stage is Stage.CLOSED:
            self._sweep(table)
        elif old and old.room_id and old.players != table.players:
            self._guard(table)

    def channel_changed(self, channel_id: int) -> None:
        for table in self._tables:
            origin = self._rooms.origin(table)
            if channel_id in (table.channel_id, getattr(origin, "parent_id", None)):
                self._guard(table)

    async def channel_deleted(self, channel_id: int) -> None:
        self.channel_changed(channel_id)
        if table := self._tables.in_room(channel_id):
            await self._tables.change(table.id, lambda t, _: replace(t, room_id=None))
        await self._store.servers.forget_channel(channel_id)

    async def resume(self, last_alive: float) -> None:
        for table in self._tables:
            try:
                if table.stage is Stage.OPENING:
                    await self._rooms.claim_stray(table)
                if table.stage is Stage.OPENING and table.fixture:
                    self._clock.spawn(partial(self.seat, table))
                    continue
                await self._tables.change(table.id, partial(play.resumed, last_alive=last_alive))
            except Exception:
                log.exception("Table %d could not be resumed", table.id)
            self._guard(table)
        for guild_id in await self._store.servers.with_rooms():
            self._clock.spawn(partial(self._rooms.sweep, guild_id))

    def _sweep(self, table: Table) -> None:
        if table.guild_id and table.is_online:
            self._clock.spawn(partial(self._rooms.sweep, table.guild_id))

    def _guard(self, table: Table) -> None:
        if table.room_id:
            self._clock.spawn(partial(self._guard_until_done, table.id))

    async def _guard_until_done(self, table_id: int) -> None:
        try:
            if table := self._tables.get(table_id):
                await self._rooms.guard(table)
        except FAILURES as error:
            log.warning("Table %d: who may see its room could not be set: %s", table_id, error)
            self._clock.later(_RETRY_SECONDS, partial(self._guard_until_done, table_id))


def _dealt_in(table: Table, moment: Moment, room_id: int | None) -> Table:
    if table.stage is not Stage.OPENING:  # A moderator got there first.
        raise Stale
    return play.start(replace(table, room_id=room_id), moment)
