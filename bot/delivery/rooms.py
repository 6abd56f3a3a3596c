"""Making, guarding and deleting rooms. Only channels that the store lists as ours are touched."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from bot.delivery import permissions
from bot.delivery.pacer import Pacer
from bot.delivery.reply import FAILURES
from bot.locales import Catalogue
from bot.refusal import Refusal
from bot.store import Store
from bot.tables.table import Player, Table

log = logging.getLogger(__name__)

_CATEGORY_LIMIT, _SERVER_LIMIT = 50, 500


class Rooms:
    def __init__(
        self, client: discord.Client, store: Store, pacer: Pacer, words: Catalogue
    ) -> None:
        self._client = client
        self._store = store
        self._pacer = pacer
        self._words = words
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def origin(self, table: Table) -> permissions.Origin | None:
        guild = self._client.get_guild(table.guild_id or 0)
        return guild.get_channel_or_thread(table.channel_id or 0) if guild else None

    def check(self, guild_id: int | None, channel_id: int | None) -> discord.Guild:
        """Refuses, naming what is missing, unless a table that begins there can have a room."""
        guild = self._client.get_guild(guild_id or 0)
        if guild is None:
            raise Refusal("not-in-server")
        if missing := permissions.missing(guild, guild.get_channel_or_thread(channel_id or 0)):
            names = ", ".join(self._words(f"permission-{name}") for name in missing)
            raise Refusal("permissions", names=names, n=len(missing))
        if len(guild.channels) >= _SERVER_LIMIT:
            raise Refusal("no-channels-left")
        return guild

    @asynccontextmanager
    async def making(self, table: Table) -> AsyncIterator[int]:
        """A new room, safe from `sweep` until the body has given it to the table."""
        guild = self.check(table.guild_id, table.channel_id)
        async with self._locks[guild.id]:
            try:
                category = await self._category(guild)
                await self._pacer.turn()
                room = await guild.create_text_channel(
                    self._name(table),
                    category=category,
                    topic=self._topic(table),
                    **self._access(guild, table, await self._entitled(guild, table)),
                )
            except FAILURES as error:
                log.warning("Table %d: its room could not be made: %s", table.id, error)
                await self.claim_stray(table)
                forbidden = isinstance(error, discord.Forbidden)
                raise Refusal("room-forbidden" if forbidden else "room-failed") from None
            await self._store.servers.add_channel(guild.id, room.id, is_category=False)
            yield room.id

    async def claim_stray(self, table: Table) -> None:
        """Own up to a room that was made for this table, though we never heard so."""
        if (guild := self._client.get_guild(table.guild_id or 0)) is None:
            return
        ours = await self._store.servers.categories(guild.id)
        for channel in guild.text_channels:
            marks = channel.name, channel.topic
            if channel.category_id in ours and marks == (self._name(table), self._topic(table)):
                await self._store.servers.add_channel(guild.id, channel.id, is_category=False)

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
                await self._pacer.turn()
                with suppress(discord.NotFound):
                    await room.edit(**access)

    async def _entitled(self, guild: discord.Guild, table: Table) -> list[Player]:
        """The players to name in a closed room: those who can still see where the table began."""
        players = [player for player in table.players if not player.is_guest]
        source = permissions.audience(self.origin(table))
        if source is None or table.setup.table["room"] == "open":
            return players
        entitled = []
        for player in players:
            await self._pacer.turn()
            with suppress(discord.NotFound):
                if permissions.can_see(source, await guild.fetch_member(player.user_id)):
                    entitled.append(player)
        return entitled

    async def sweep(self, guild_id: int) -> None:
        """Delete the rooms that no table is using. One that resists is tried at the next sweep."""
        async with self._locks[guild_id]:
            for room_id in await self._store.servers.disused_rooms(guild_id):
                await self._pacer.turn()
                try:
                    with suppress(discord.NotFound):
                        await self._client.http.delete_channel(room_id)
                except FAILURES as error:
                    log.warning("Room %d could not be deleted: %s", room_id, error)
                else:
                    await self._store.servers.forget_channel(room_id)

    async def _category(self, guild: discord.Guild) -> discord.CategoryChannel:
        for category_id in await self._store.servers.categories(guild.id):
            category = guild.get_channel(category_id)
            if (
                isinstance(category, discord.CategoryChannel)
                and len(category.channels) < _CATEGORY_LIMIT
            ):
                return category
        await self._pacer.turn()
        category = await guild.create_category(self._words("category-name"))
        await self._store.servers.add_channel(guild.id, category.id, is_category=True)
        return category

    def _access(self, guild: discord.Guild, table: Table, players: list[Player]) -> dict[str, Any]:
        source = permissions.audience(self.origin(table))
        is_open = table.setup.table["room"] == "open"
        overwrites = permissions.for_room(guild, source if is_open else None, players)
        return {"overwrites": overwrites} | (
            {"nsfw": True} if getattr(source, "nsfw", False) else {}
        )

    @staticmethod
    def _name(table: Table) -> str:
        return f"{table.setup.game}-{table.id}"

    def _topic(self, table: Table) -> str:
        return self._words("room-topic", game=self._words(f"game-{table.setup.game}"))
