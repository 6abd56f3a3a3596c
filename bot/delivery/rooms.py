"""Making, guarding and deleting rooms. Only channels that the store lists as ours are touched."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

import discord

from bot.delivery import permissions
from bot.delivery.pacer import Pacer
from bot.delivery.reply import FAILURES
from bot.refusal import Refusal
from bot.servers import Servers
from bot.store import Store
from bot.store.channels import Order
from bot.tables.table import Player, Table

log = logging.getLogger(__name__)

_CATEGORY_LIMIT, _SERVER_LIMIT = 50, 500
_ORDER_SECONDS = 120
"""How long after we ask for a channel it might yet appear."""

Channel = TypeVar("Channel", bound=discord.abc.GuildChannel)


class Rooms:
    def __init__(
        self, client: discord.Client, store: Store, pacer: Pacer, servers: Servers
    ) -> None:
        self._client = client
        self._store = store
        self._pacer = pacer
        self._servers = servers
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def origin(self, table: Table) -> permissions.Origin | None:
        guild = self._client.get_guild(table.guild_id or 0)
        return guild.get_channel_or_thread(table.channel_id or 0) if guild else None

    def chosen_category(self, guild: discord.Guild) -> discord.CategoryChannel | None:
        """The server's own, which is used first and never deleted."""
        chosen = guild.get_channel(self._servers.setup(guild.id).category or 0)
        return chosen if isinstance(chosen, discord.CategoryChannel) else None

    def is_gone(self, table: Table) -> bool:
        """Whether its room has been deleted."""
        guild = self._client.get_guild(table.guild_id or 0)
        return bool(guild and not guild.unavailable and not guild.get_channel(table.room_id or 0))

    def check(self, guild_id: int | None, channel_id: int | None) -> discord.Guild:
        """Refuses, naming what is missing, unless a table that begins there can have a room."""
        guild = self._client.get_guild(guild_id or 0)
        if guild is None:
            raise Refusal("not-in-server")
        origin, chosen = guild.get_channel_or_thread(channel_id or 0), self.chosen_category(guild)
        if missing := permissions.missing(guild, origin, chosen):
            raise Refusal("permissions", names=partial(permissions.named, missing), n=len(missing))
        if len(guild.channels) >= _SERVER_LIMIT:
            raise Refusal("no-channels-left")
        return guild

    @asynccontextmanager
    async def making(self, table: Table) -> AsyncIterator[int]:
        """A new room, safe from `sweep` until the body has given it to the table."""
        guild = self.check(table.guild_id, table.channel_id)
        async with self._locks[guild.id]:
            try:
                room = await self._room(guild, table)
            except FAILURES as error:
                log.warning("Table %d: its room could not be made: %s", table.id, error)
                forbidden = isinstance(error, discord.Forbidden)
                raise Refusal("room-forbidden" if forbidden else "room-failed") from None
            yield room.id

    async def _room(self, guild: discord.Guild, table: Table) -> discord.TextChannel:
        category = await self._category(guild)
        access = self._access(guild, table, await self._entitled(guild, table))
        create = partial(
            guild.create_text_channel, category=category, topic=self._topic(table), **access
        )
        try:
            return await self._ordered(guild, f"{table.setup.game}-{table.id}", create)
        except discord.HTTPException as error:
            if error.status == 400:
                await self._forget_if_gone(category)
            raise

    async def _ordered(
        self, guild: discord.Guild, name: str, create: Callable[[str], Awaitable[Channel]]
    ) -> Channel:
        """The order is stored first: a request can take effect twice, or without our hearing so."""
        newest = max((channel.id for channel in guild.channels), default=0)
        order = Order(guild.id, name, newest, _id_at(_ORDER_SECONDS))
        await self._store.channels.order(order)
        async with self._pacer.turn():
            channel = await create(name)
        await self._store.channels.fulfil(order, channel.id, is_category=_is_category(channel))
        return channel

    async def _forget_if_gone(self, category: discord.CategoryChannel) -> None:
        """discord.py keeps for good a channel that was deleted before it heard that it was made."""
        try:
            async with self._pacer.turn():
                await self._client.fetch_channel(category.id)
        except discord.NotFound:
            await self._store.channels.forget(category.id)

    async def _claim_strays(self, guild: discord.Guild) -> None:
        """Own up to whatever else came of our orders."""
        channels = self._store.channels
        if not (orders := await channels.orders(guild.id)):
            return
        for order in orders:
            for each in guild.channels:
                if each.name == order.name and order.after < each.id < order.before:
                    await channels.add(guild.id, each.id, is_category=_is_category(each))
        await channels.drop_orders(guild.id, _id_at(-_ORDER_SECONDS))

    async def guard(self, table: Table) -> None:
        """Bring who can see the room into line with its players and the channel it came from."""
        room = self._client.get_channel(table.room_id or 0)
        if not isinstance(room, discord.TextChannel):
            return
        async with self._locks[room.guild.id]:
            access = self._access(room.guild, table, await self._entitled(room.guild, table))
            wanted, present = access["overwrites"], room.overwrites
            if {t.id: o for t, o in wanted.items()} != {t.id: o for t, o in present.items()} or (
                access.get("nsfw") and not room.nsfw
            ):
                with suppress(discord.NotFound):
                    async with self._pacer.turn():
                        await room.edit(**access)

    async def _entitled(self, guild: discord.Guild, table: Table) -> list[Player]:
        """The players to name in a closed room: those who can still see where the table began."""
        players = [player for player in table.players if not player.is_guest]
        source = permissions.audience(self.origin(table))
        if source is None or table.setup.table["room"] == "open":
            return players
        entitled = []
        for player in players:
            with suppress(discord.NotFound):
                async with self._pacer.turn():
                    member = await guild.fetch_member(player.user_id)
                if permissions.can_see(source, member):
                    entitled.append(player)
        return entitled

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
                except FAILURES as error:  # One that resists must not shelter the rest.
                    failure = error
            if failure:
                raise failure
            for category in (await self._categories(guild))[1:]:
                if all(channel.id in disused for channel in category.channels):
                    await self._delete(category.id)

    async def _delete(self, channel_id: int) -> None:
        with suppress(discord.NotFound):
            async with self._pacer.turn():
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

    def _access(self, guild: discord.Guild, table: Table, players: list[Player]) -> dict[str, Any]:
        source = permissions.audience(self.origin(table))
        is_open = table.setup.table["room"] == "open"
        overwrites = permissions.for_room(guild, source if is_open else None, players)
        return {"overwrites": overwrites} | (
            {"nsfw": True} if getattr(source, "nsfw", False) else {}
        )

    def _topic(self, table: Table) -> str:
        words = self._servers.words(table.guild_id)
        return words("room-topic", game=words(f"game-{table.setup.game}"))


def _is_category(channel: discord.abc.GuildChannel) -> bool:
    return isinstance(channel, discord.CategoryChannel)


def _id_at(seconds_from_now: float) -> int:
    """Discord's ids tell when they were made."""
    return discord.utils.time_snowflake(
        discord.utils.utcnow() + timedelta(seconds=seconds_from_now)
    )
