"""The Discord client: events in, to the parts that deal with them."""

import logging
from random import Random

import discord
from discord import app_commands

from bot import commands
from bot.app import App
from bot.clock import Clock
from bot.delivery import permissions
from bot.settings import Settings

log = logging.getLogger(__name__)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # We use no voice.


class Baithak(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(
            # Messages in rooms are counted, never read: no privileged intent is needed.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self.app = App(self, settings, clock or Clock(), rng)
        self.tree = app_commands.CommandTree(self)
        commands.register(self.tree, self.app)
        self._has_resumed = False

    async def setup_hook(self) -> None:
        await self.app.open()
        await self.tree.sync()
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=permissions.NEEDED)
        log.info("Invite Baithak to a server: %s", invite)

    async def close(self) -> None:
        await self.app.close()
        await super().close()

    async def on_ready(self) -> None:
        if not self._has_resumed:
            self._has_resumed = True
            await self.app.keeper.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await commands.route(self.app, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user and (table := self.app.tables.in_room(message.channel.id)):
            self.app.presenter.heard_chat(table)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.app.keeper.channel_changed(channel.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.app.keeper.channel_deleted(channel.id)
