"""Each server's setup, at hand without a query, and so which language to speak to whom."""

import discord

from bot.locales import Catalogue, catalogue, language_of
from bot.preferences import ServerSetup
from bot.store import Store
from bot.tables.seat import Player


class Servers:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._setups: dict[int, ServerSetup] = {}

    async def load(self) -> None:
        self._setups = await self._store.servers.setups()

    def setup(self, guild_id: int | None) -> ServerSetup:
        return self._setups.get(guild_id or 0) or ServerSetup()

    async def set_up(self, guild_id: int, setup: ServerSetup) -> None:
        await self._store.servers.set_up(guild_id, setup)
        self._setups[guild_id] = setup

    def words(self, guild_id: int | None, reader: Player | None = None) -> Catalogue:
        """The reader's own setting, else their Discord's language, else the server's."""
        own = reader and (reader.preferences.language or reader.preferences.locale)
        guild = self._client.get_guild(guild_id or 0)
        usual = (
            language_of(guild.preferred_locale.value) if guild and not guild.unavailable else None
        )
        return catalogue(own or self.setup(guild_id).language or usual or "en")
