"""The Discord client, which passes each gateway event to the service that handles it."""

import logging
from random import Random

import discord

from bot import commands
from bot.app import App
from bot.delivery import permissions
from bot.delivery.discord_scheduler import DiscordScheduler
from bot.delivery.transport import Transport
from bot.problems import PERMISSION_KINDS
from bot.services.outages import Cause
from bot.services.scheduler import Scheduler
from bot.settings import Settings
from bot.store import Store
from bot.subject import server_subject

log = logging.getLogger(__name__)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # We use no voice.


class Baithak(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, clock: Scheduler | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(
            # Messages in rooms are counted, never read: no privileged intent is needed.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.store = Store(settings)
        self.app = App(self, settings, self.store, clock or DiscordScheduler(), rng)
        self._transport = Transport(self.http, self.app.limiter)
        self.http.request = self._transport.request  # type: ignore[method-assign]
        self.tree = commands.Tree(self, self.app)

    async def login(self, token: str) -> None:
        self.app.api.intercept(self.http)
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.app.open()
        self.app.scheduler.spawn(
            lambda: self.app.scheduler.retry("Registering commands", self.tree.publish)
        )
        assert self.application_id is not None
        log.info("Invite Baithak to a server: %s", permissions.invite_link(self.application_id))

    async def close(self) -> None:
        await self.app.close()
        await super().close()
        await self._transport.close()

    async def on_ready(self) -> None:
        app = self.app
        if not app.is_ready.is_set():
            app.is_ready.set()
            app.outages.end(Cause.STARTING)
            log.info("Ready, in %d servers, with %d tables", len(self.guilds), len([*app.tables]))
        await app.scheduler.retry(
            "Looking for rooms to clear away", app.table_rooms.sweep_everywhere
        )
        await self._note_servers()

    async def on_shard_disconnect(self, shard: int) -> None:
        self.app.gateway.disconnected(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self.app.gateway.connected(shard)

    async def on_shard_ready(self, shard: int) -> None:
        """Recheck the shard's servers: a new session, unlike a resumed one, loses missed events."""
        for guild in self.guilds:
            if guild.shard_id == shard and guild.unavailable:
                await self.on_guild_unavailable(guild)
        self.app.recovery.events_were_missed()
        self.app.gateway.connected(shard)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.app.outages.begin(Cause.UNAVAILABLE, server_subject(guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.app.outages.has(Cause.UNAVAILABLE, server_subject(guild.id)):
            self.app.recovery.events_were_missed(guild.id)
            self.app.outages.end(Cause.UNAVAILABLE, server_subject(guild.id))
            await self._permissions_changed(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if not self.app.settings.allows(guild.id):
            log.warning("Leaving server %d, which is not in BAITHAK_SERVERS", guild.id)
            await guild.leave()
            return
        if self.app.outages.has(Cause.UNAVAILABLE, server_subject(guild.id)):
            await self.on_guild_available(guild)
            return
        self.app.greet(guild)
        await self._note_servers()
        await self._permissions_changed(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.app.table_rooms.server_left(guild.id)
        self.app.outages.end(Cause.UNAVAILABLE, server_subject(guild.id))
        await self.app.leagues.resume(server_subject(guild.id))
        await self._note_servers()

    async def _note_servers(self) -> None:
        if self.is_ready():  # Until then, a missing server may just not have loaded yet.
            await self.app.privacy.note_servers([guild.id for guild in self.guilds])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.app.gateway.heard(interaction.guild.shard_id if interaction.guild else 0)
        self.app.rooms.discords_time = interaction.created_at
        await commands.route(self.app, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user and (table := self.app.tables.in_room(message.channel.id)):
            self.app.table_messages.heard_chat(table)

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self.app.sync.deleted([deleted.message_id])

    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self.app.sync.deleted(sorted(deleted.message_ids))

    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        if role in role.guild.me.roles and before.permissions != role.permissions:
            await self._permissions_changed(role.guild)

    async def on_member_update(self, before: discord.Member, member: discord.Member) -> None:
        if member == member.guild.me and before.roles != member.roles:
            await self._permissions_changed(member.guild)

    async def _permissions_changed(self, guild: discord.Guild) -> None:
        """Retry whatever a missing permission may have blocked in this server."""
        self.app.sync.retry_in_channels({each.id for each in (*guild.channels, *guild.threads)})
        self.app.table_rooms.permissions_changed(guild.id)
        await self.app.notices.mended(guild.id, PERMISSION_KINDS)
        await self.app.leagues.resume(server_subject(guild.id))

    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        self.app.table_rooms.sweep(channel.guild.id)  # It may be a duplicate left by a retry.

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        self.app.table_rooms.channel_changed(channel.id)
        if permissions.can_post(channel):
            self.app.sync.retry_in_channels([channel.id])
        if permissions.lacking_for_pictures(before) != permissions.lacking_for_pictures(channel):
            await self.app.notices.mended(channel.guild.id, PERMISSION_KINDS)
        await self.app.leagues.channel_changed(channel.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.app.table_rooms.channel_deleted(channel.id)
        await self.app.leagues.channel_changed(channel.id)
