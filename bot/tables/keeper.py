"""A table's room through its life, and picking the tables up again after a restart."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.clock import Clock, Job
from bot.delivery.guilds import Guilds
from bot.delivery.rooms import Rooms
from bot.refusal import Refusal, Stale
from bot.store import Store
from bot.tables import lobby, play
from bot.tables.registry import Change, Tables
from bot.tables.table import Moment, Stage, Table


class Keeper:
    """What it does unasked, it persists in: no failure may leave a table stuck or a room behind."""

    def __init__(
        self, tables: Tables, rooms: Rooms, guilds: Guilds, store: Store, clock: Clock
    ) -> None:
        self._tables = tables
        self._rooms = rooms
        self._guilds = guilds
        self._store = store
        self._clock = clock
        self._seating: set[int] = set()
        self._sweeps: dict[int, object] = {}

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
            await self._deal_in_a_room(table)
        except Exception:
            await self._change(table, lobby.kept_open)
            raise

    def seat(self, table: Table) -> None:
        """Deal at a league's table. With no room to be had, it is played by DM all the same."""

        async def deal() -> None:
            if (latest := self._tables.get(table.id)) and latest.stage is Stage.OPENING:
                with suppress(Refusal):
                    return await self._deal_in_a_room(latest)
                await self._tables.change(table.id, partial(_dealt_in, room_id=None))
            return None

        self._persist(f"{table.subject}: seating", deal)

    async def _deal_in_a_room(self, table: Table) -> None:
        self._seating.add(table.id)
        try:
            async with self._rooms.making(table) as room_id:
                await self._tables.change(table.id, partial(_dealt_in, room_id=room_id))
        except Exception:
            self.sweep(table.guild_id)
            raise
        finally:
            self._seating.discard(table.id)

    def changed(self, old: Table | None, table: Table) -> None:
        if table.stage is Stage.CLOSED and table.is_online:
            self.sweep(table.guild_id)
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
            await self._change(table, lambda t, _: replace(t, room_id=None))
        forget = partial(self._store.channels.forget, channel_id)
        await self._clock.persist(f"Forgetting channel {channel_id}", forget)

    async def server_left(self, guild_id: int) -> None:
        """Nobody there can be reached now, and no rating should suffer for it."""
        for table in self._tables:
            if table.is_online and table.guild_id == guild_id:
                await self._change(table, play.stopped)

    async def resume(self, last_alive: float) -> None:
        for table in self._tables:
            if table.id in self._seating:
                continue
            if table.is_online and not self._guilds.has(table.guild_id or 0):
                await self._change(table, play.stopped)
            elif table.stage is Stage.OPENING and table.fixture:
                self.seat(table)
            else:
                await self._change(table, partial(self._resumed, last_alive=last_alive))
                self._guard(table)
        for guild_id in await self._store.channels.servers_to_sweep():
            self.sweep(guild_id)

    def _resumed(self, table: Table, moment: Moment, last_alive: float) -> Table:
        if self._rooms.is_gone(table):
            table = replace(table, room_id=None)
        return play.resumed(table, moment, last_alive)

    def sweep(self, guild_id: int | None) -> None:
        """A later sweep takes over from one that is still waiting to try again."""
        if guild_id is None:
            return
        mine = self._sweeps[guild_id] = object()

        async def sweep() -> None:
            if self._sweeps.get(guild_id) is mine:
                await self._rooms.sweep(guild_id)

        self._persist(f"Server {guild_id}: clearing rooms away", sweep)

    def _guard(self, table: Table) -> None:
        async def guard() -> None:
            if latest := self._tables.get(table.id):
                await self._rooms.guard(latest)

        if table.room_id:
            self._persist(f"{table.subject}: setting who may see its room", guard)

    async def _change(self, table: Table, change: Change) -> None:
        await self._clock.persist(table.subject, partial(self._tables.change, table.id, change))

    def _persist(self, what: str, job: Job) -> None:
        self._clock.spawn(partial(self._clock.persist, what, job))


def _dealt_in(table: Table, moment: Moment, room_id: int | None) -> Table:
    if table.stage is not Stage.OPENING:  # A moderator got there first.
        raise Stale
    return play.start(replace(table, room_id=room_id), moment)
