"""The Discord client: events in, to the parts that deal with them."""

import logging
from random import Random

import aiohttp
import discord

from bot import commands
from bot.app import App
from bot.clock import Clock
from bot.commands.localising import Translator
from bot.delivery import permissions
from bot.settings import Settings

log = logging.getLogger(__name__)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # We use no voice.


class Baithak(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        trace = aiohttp.TraceConfig()
        super().__init__(
            # Messages in rooms are counted, never read: no privileged intent is needed.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            http_trace=trace,
        )
        self.app = App(self, settings, clock or Clock(), rng)
        self.app.traffic.watch(trace)
        self.tree = commands.Tree(self, self.app)

    async def setup_hook(self) -> None:
        await self.app.open()
        await self.tree.set_translator(Translator())
        await self.app.clock.persist("Registering the commands", self.tree.sync)
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=permissions.NEEDED)
        log.info("Invite Baithak to a server: %s", invite)

    async def close(self) -> None:
        await self.app.close()
        await super().close()

    async def on_ready(self) -> None:
        if not self.app.link.has_resumed.is_set():
            await self.app.resume()
            log.info(
                "Ready, in %d servers, with %d tables", len(self.guilds), len([*self.app.tables])
            )
        await self._note_servers()

    async def on_shard_disconnect(self, shard: int) -> None:
        self.app.link.lost(shard, self.app.clock.now())

    async def on_shard_resumed(self, shard: int) -> None:
        if (lost_at := self.app.link.regained(shard, self.app.clock.now())) is not None:
            await self.app.resume(lost_at)

    on_shard_ready = on_shard_resumed

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if not self.app.settings.allows(guild.id):
            log.warning("Leaving server %d, which is not in BAITHAK_SERVERS", guild.id)
            await guild.leave()
            return
        self.app.greet(guild)
        await self._note_servers()
        self.app.keeper.sweep(guild.id)
        await self.app.director.resume(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.app.keeper.server_left(guild.id)
        await self._note_servers()

    async def _note_servers(self) -> None:
        if self.is_ready():  # Until then, a server that is missing may only be late.
            await self.app.privacy.note_servers([guild.id for guild in self.guilds])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await commands.route(self.app, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user and (table := self.app.tables.in_room(message.channel.id)):
            self.app.presenter.heard_chat(table)

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        app = self.app
        table = app.tables.in_room(deleted.channel_id)
        if table and app.courier.lost(table.subject, deleted.message_id):
            await app.presenter.show_again(table.id)
        for league in app.director.in_server(deleted.guild_id):
            if not league.is_over and app.courier.lost(league.subject, deleted.message_id):
                await app.director.show(league.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        if role in role.guild.me.roles:  # We may have been given back what we need.
            self.app.keeper.sweep(role.guild.id)

    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        self.app.keeper.sweep(channel.guild.id)  # It may be the double of one that we ordered.

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.app.keeper.channel_changed(channel.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.app.keeper.channel_deleted(channel.id)
