"""Creates, updates and deletes each table's room as the table changes."""

from functools import partial

from bot.delivery.guilds import Guilds
from bot.delivery.room_access import RoomAccess
from bot.delivery.rooms import Rooms
from bot.refusal import Stale
from bot.services.scheduler import Job, Scheduler
from bot.services.tables import TableChange, TableService
from bot.store import Store
from bot.tables import lobby, play, starting
from bot.tables.context import ChangeContext
from bot.tables.stage import Ending, Stage
from bot.tables.table import Table


class TableRooms:
    """Manages rooms. Background work is retried, so that no table sticks and no room is leaked."""

    def __init__(
        self,
        tables: TableService,
        rooms: Rooms,
        access: RoomAccess,
        guilds: Guilds,
        store: Store,
        scheduler: Scheduler,
    ) -> None:
        self._tables = tables
        self._rooms = rooms
        self._access = access
        self._guilds = guilds
        self._store = store
        self._scheduler = scheduler
        self._seating: set[int] = set()
        self._sweeps: dict[int, object] = {}

    async def open_room(self, table: Table) -> None:
        """Deal at a table that has been started: in a room if one can be had, and by DM if not."""
        try:
            await self._deal(table)
        except Exception:
            await self._change(table, starting.put_off)
            raise

    def _seat(self, table: Table) -> None:
        """Deal at a league's table."""

        async def deal() -> None:
            latest = self._tables.get(table.id)
            if latest and latest.stage is Stage.OPENING and table.id not in self._seating:
                await self._deal(latest)

        self._retry(f"{table.subject}: seating", deal)

    async def _deal(self, table: Table) -> None:
        if kept := table.venue.room_id:
            await self._tables.change(table.id, partial(_dealt_in, room_id=kept))
            return
        self._seating.add(table.id)
        room_id = None
        try:
            async with self._rooms.making(table) as made:
                table = await self._tables.change(table.id, partial(_dealt_in, room_id=made))
                room_id = made
        finally:
            self._seating.discard(table.id)
            if room_id is None:  # An attempt that seemed to fail may have made one.
                self.sweep(table.venue.guild_id)
        if self._access.needs_finishing(table):
            self._update_access(table)

    def changed(self, old: Table | None, table: Table) -> None:
        if old is None and table.stage is Stage.OPENING:
            self._seat(table)
        elif table.stage is Stage.CLOSED and table.is_online:
            self.sweep(table.venue.guild_id)
        elif table.venue.room_id and (
            old is None or (old.players, old.setup) != (table.players, table.setup)
        ):
            self._update_access(table)

    def channel_changed(self, channel_id: int) -> None:
        for table in self._tables:
            if channel_id in (table.venue.channel_id, table.venue.parent_id):
                self._update_access(table)

    def permissions_changed(self, guild_id: int) -> None:
        """Retry deleting old rooms and updating open ones, after the bot's permissions change."""
        self.sweep(guild_id)
        for table in self._tables:
            if table.venue.guild_id == guild_id:
                self._update_access(table)

    async def channel_deleted(self, channel_id: int) -> None:
        self.channel_changed(channel_id)
        if table := self._tables.in_room(channel_id):
            await self._change(table, lambda t, _: t.with_room(None))
        forget = partial(self._store.channels.forget, channel_id)
        await self._scheduler.retry(f"Forgetting channel {channel_id}", forget)

    async def server_left(self, guild_id: int) -> None:
        """End the online tables of a server that removed the bot, with no effect on ratings."""
        for table in self._tables:
            if table.is_online and table.venue.guild_id == guild_id:
                await self._change(table, _cut_off)

    async def check(self, table: Table) -> None:
        """Reconcile a table with its server and room, after gateway events were missed."""
        if not table.is_online or table.id in self._seating:
            return
        if not self._guilds.has(table.venue.guild_id or 0):
            await self._change(table, _cut_off)
        elif table.stage is Stage.OPENING and table.fixture:
            self._seat(table)
        elif table.stage is Stage.OPENING:
            await self._change(table, starting.put_off)
        elif self._rooms.is_gone(table):
            await self._change(table, lambda t, _: t.with_room(None))

    async def sweep_everywhere(self) -> None:
        for guild_id in await self._store.channels.servers_to_sweep():
            self.sweep(guild_id)

    def sweep(self, guild_id: int | None) -> None:
        """Delete the server's unused rooms in the background, replacing any pending retry."""
        if guild_id is None:
            return
        mine = self._sweeps[guild_id] = object()

        async def sweep() -> None:
            if self._sweeps.get(guild_id) is mine:
                await self._rooms.sweep(guild_id)

        self._retry(f"Server {guild_id}: clearing rooms away", sweep)

    async def update_access(self, table_id: int) -> None:
        """Bring who can see the table's room up to date."""

        async def update() -> None:
            table = self._tables.get(table_id)
            if not (
                table
                and table.venue.room_id
                and self._guilds.is_available(table.venue.guild_id or 0)
            ):
                return
            # Older releases did not store a thread's parent channel, so look it up now.
            if table.venue.parent_id is None and (thread := await self._access.thread_of(table)):
                where = thread.parent_id, thread.is_private()
                table = await self._tables.change(table_id, lambda t, _: lobby.in_thread(t, *where))
            await self._access.update(table)

        await self._scheduler.retry(f"Table {table_id}: setting who may see its room", update)

    def _update_access(self, table: Table) -> None:
        self._scheduler.spawn(partial(self.update_access, table.id))

    async def _change(self, table: Table, change: TableChange) -> None:
        await self._scheduler.retry(table.subject, partial(self._tables.change, table.id, change))

    def _retry(self, what: str, job: Job) -> None:
        self._scheduler.spawn(partial(self._scheduler.retry, what, job))


def _cut_off(table: Table, context: ChangeContext) -> Table:
    return play.stopped(table, context, Ending.CUT_OFF)


def _dealt_in(table: Table, context: ChangeContext, room_id: int | None) -> Table:
    if table.stage is not Stage.OPENING:  # A moderator got there first.
        raise Stale
    return play.start(table.with_room(room_id), context)
