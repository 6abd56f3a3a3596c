"""Making and deleting rooms. Only channels that the store lists as ours are touched."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

import discord
from discord.utils import time_snowflake

from bot.delivery import permissions, retry
from bot.delivery.notices import Notices
from bot.delivery.retry import FAILURES
from bot.delivery.room_access import RoomAccess
from bot.problems import ROOM_KINDS, Problem, ProblemKind
from bot.refusal import Refusal
from bot.services.servers import Servers
from bot.store import Store
from bot.store.channels import ChannelOrder
from bot.tables.table import Table

log = logging.getLogger(__name__)

_CATEGORY_LIMIT, _SERVER_LIMIT = 50, 500
_ORDER_TIME = timedelta(seconds=120)
"""How long after we ask for a channel it might yet appear."""
_WORTH_TELLING_SECONDS = 600
_KINDS = {60003: ProblemKind.TWO_FACTOR, 30013: ProblemKind.CHANNELS_FULL}
_INVALID_FORM = 50035

Created = TypeVar("Created", bound=discord.abc.GuildChannel)


class Rooms:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        servers: Servers,
        access: RoomAccess,
        notices: Notices,
    ) -> None:
        self._client = client
        self._store = store
        self._servers = servers
        self._access = access
        self._notices = notices
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.discords_time: datetime | None = None
        """When Discord made the latest interaction, which holds even if our own clock jumps."""

    def chosen_category(self, guild: discord.Guild) -> discord.CategoryChannel | None:
        """The category chosen in /setup, which is used first and never deleted."""
        chosen = guild.get_channel(self._servers.setup(guild.id).category or 0)
        return chosen if isinstance(chosen, discord.CategoryChannel) else None

    def is_gone(self, table: Table) -> bool:
        """Whether its room has been deleted."""
        guild = self._client.get_guild(table.venue.guild_id or 0)
        is_known = guild is not None and not guild.unavailable and table.venue.room_id is not None
        return is_known and self._client.get_channel(table.venue.room_id or 0) is None

    def check(self, guild_id: int | None, channel_id: int | None) -> None:
        """Refuses, naming what is missing, unless we can post where a table or league begins."""
        if (guild := self._client.get_guild(guild_id or 0)) is None:
            raise Refusal("not-in-server")
        if guild.unavailable:
            raise Refusal("server-unavailable")
        if lacking := permissions.lacking_to_post(guild.get_channel_or_thread(channel_id or 0)):
            names = partial(permissions.named, lacking)
            raise Refusal("permissions", names=names, n=lacking.value.bit_count())

    @asynccontextmanager
    async def making(self, table: Table) -> AsyncIterator[int | None]:
        """Create a room and yield its id. `sweep` waits until the body has given it to the table.

        The id is None if no room can be made. The server is then told why, unless the cause is
        transient.
        """
        guild = self._client.get_guild(table.venue.guild_id or 0)
        if guild is None or guild.unavailable:
            yield None
            return
        async with self._locks[guild.id]:
            room, problem = None, self._foreseen(guild)
            if problem is None:
                try:
                    room = await self._room(guild, table)
                except FAILURES as error:
                    log.warning("Table %d: its room could not be made: %r", table.id, error)
                    problem = await self._explained(guild, error)
            yield room.id if room else None
        if room:
            await self._notices.mended(guild.id, ROOM_KINDS)
            if lacking := permissions.lacking_for_history(guild):
                problem = Problem(ProblemKind.HISTORY, lacking.value)
        if problem:
            self._notices.tell(guild.id, table.venue.channel_id, problem)

    def _foreseen(self, guild: discord.Guild) -> Problem | None:
        if lacking := permissions.lacking_for_rooms(guild, self.chosen_category(guild)):
            return Problem(ProblemKind.ROOM_PERMISSIONS, lacking.value)
        return Problem(ProblemKind.CHANNELS_FULL) if len(guild.channels) >= _SERVER_LIMIT else None

    async def _explained(self, guild: discord.Guild, error: Exception) -> Problem | None:
        """The problem behind a failure to create a room, or None if it is transient."""
        if isinstance(error, discord.RateLimited) and error.retry_after > _WORTH_TELLING_SECONDS:
            until = discord.utils.utcnow().timestamp() + error.retry_after
            return Problem(ProblemKind.CHANNEL_LIMIT, until=until)
        if not isinstance(error, discord.HTTPException) or not retry.is_refusal(error):
            return None
        if error.code in _KINDS:
            return Problem(_KINDS[error.code])
        for category in [None, *await self._categories(guild)]:
            if lacking := permissions.lacking_for_rooms(guild, category):
                return Problem(ProblemKind.ROOM_PERMISSIONS, lacking.value)
        return (
            None
            if error.code == _INVALID_FORM
            else Problem(ProblemKind.ROOM_REFUSED, code=error.code)
        )

    async def _room(self, guild: discord.Guild, table: Table) -> discord.TextChannel:
        access, name = await self._access.at_first(guild, table), f"{table.setup.game}-{table.id}"
        create = partial(guild.create_text_channel, topic=self._topic(table), **access)
        category = await self._category(guild)
        try:
            return await self._ordered(guild, name, partial(create, category=category))
        except discord.HTTPException as error:
            if error.code != _INVALID_FORM:
                raise
        # The category has been filled or deleted this moment, and a room can do without one.
        await self._forget_if_gone(category)
        return await self._ordered(guild, name, create)

    async def _ordered(
        self, guild: discord.Guild, name: str, create: Callable[[str], Awaitable[Created]]
    ) -> Created:
        """Create a channel, storing a `ChannelOrder` first so that duplicates can be found.

        A request can take effect twice, or succeed with its response lost.
        """
        newest = max((channel.id for channel in guild.channels), default=0)
        now = max(filter(None, (discord.utils.utcnow(), self.discords_time)))
        order = ChannelOrder(guild.id, name, newest, time_snowflake(now + _ORDER_TIME))
        await self._store.channels.order(order)
        channel = await create(name)
        await self._store.channels.fulfil(order, channel.id, is_category=_is_category(channel))
        return channel

    async def _forget_if_gone(self, category: discord.CategoryChannel) -> None:
        """Forget a category that Discord says is gone.

        discord.py caches a channel for ever if its deletion is reported before its creation.
        """
        try:
            await self._client.fetch_channel(category.id)
        except discord.NotFound:
            await self._store.channels.forget(category.id)

    async def _claim_strays(self, guild: discord.Guild) -> None:
        """Record any duplicate channels that retries created, so that they get deleted."""
        channels = self._store.channels
        if not (orders := await channels.orders(guild.id)):
            return
        for order in orders:
            for each in guild.channels:
                if each.name == order.name and order.after < each.id < order.before:
                    await channels.add(guild.id, each.id, is_category=_is_category(each))
        if self.discords_time:
            await channels.drop_orders(guild.id, time_snowflake(self.discords_time - _ORDER_TIME))

    async def sweep(self, guild_id: int) -> None:
        """Delete the rooms that no table is using, and any empty category but the first."""
        channels = self._store.channels
        async with self._locks[guild_id]:
            if (guild := self._client.get_guild(guild_id)) is None or guild.unavailable:
                return
            await self._claim_strays(guild)
            disused, failure = await channels.disused_rooms(guild_id), None
            for room_id in disused:
                try:
                    await self._delete(room_id)
                except FAILURES as error:  # One failure must not stop the other deletions.
                    failure = error
            if failure:
                raise failure
            for category in (await self._categories(guild))[1:]:
                if all(channel.id in disused for channel in category.channels):
                    await self._delete(category.id)

    async def _delete(self, channel_id: int) -> None:
        with suppress(discord.NotFound):
            await self._client.http.delete_channel(channel_id)
        await self._store.channels.forget(channel_id)

    async def _categories(self, guild: discord.Guild) -> list[discord.CategoryChannel]:
        ours = map(guild.get_channel, await self._store.channels.categories(guild.id))
        return [each for each in ours if isinstance(each, discord.CategoryChannel)]

    async def _category(self, guild: discord.Guild) -> discord.CategoryChannel:
        for category in filter(None, [self.chosen_category(guild), *await self._categories(guild)]):
            if len(category.channels) < _CATEGORY_LIMIT:
                return category
        name = self._servers.words(guild.id)("category-name")
        return await self._ordered(guild, name, guild.create_category)

    def _topic(self, table: Table) -> str:
        words = self._servers.words(table.venue.guild_id)
        return words("room-topic", game=words(f"game-{table.setup.title}"))


def _is_category(channel: discord.abc.GuildChannel) -> bool:
    return isinstance(channel, discord.CategoryChannel)
