"""The demo's Discord, with its stricter settings and what else can befall a server."""

from discord import Permissions

from bot.demo.loopback.commands import ENTRY_POINT
from bot.demo.loopback.discord import Discord
from bot.demo.loopback.model import THREAD, Channel, overwrite
from tests.loopback.gateway import TroubledGateway

_BLANKED = 1 << 17
_HISTORY = Permissions(read_message_history=True)


class TroubledDiscord(Discord):
    def __init__(self, limits):
        super().__init__()
        self.limits, self.gateway, self.deleted_by_bot = limits, TroubledGateway(self), []
        if limits.has_activity:
            self.commands.replace([{"name": "launch", "type": ENTRY_POINT, "handler": 2}])

    def add_user(self, name, guild=None):
        user = super().add_user(name, guild)
        user.avatar = f"{user.id:032x}"
        return user

    def add_guild(self, *given, **named):
        guild = super().add_guild(*given, **named)
        if self.limits.grants_history_by_channel:
            guild.everyone_may &= ~_HISTORY
        return guild

    def add_channel(self, guild, name, **more):
        if not guild.everyone_may.read_message_history:
            more.setdefault("overwrites", [overwrite(guild, read_message_history=True)])
        return super().add_channel(guild, name, **more)

    def _as_the_bot_sees(self, channel):
        guild = channel.guild
        if (
            not self.limits.blanks_hidden_channels
            or guild.permissions(self.bot, channel).view_channel
        ):
            return channel.payload()
        return channel.payload() | {
            "name": "___hidden___",
            "topic": None,
            "flags": _BLANKED,
            "permission_overwrites": [overwrite(guild, view_channel=False)],
        }

    def click(self, user, message, *given):
        assert message.reader in (None, user), "nobody can tap a message that they cannot see"
        return super().click(user, message, *given)

    def post(self, channel, *given, **named):
        if channel.is_archived:
            self.set_archived(channel, False)
        return super().post(channel, *given, **named)

    def add_thread(self, parent, name, kind=THREAD):
        thread = Channel(name, parent.guild, kind, parent_id=parent.id)
        self.channels[thread.id] = parent.guild.threads[thread.id] = thread
        self.emit(parent.guild, "THREAD_CREATE", thread.payload())
        return thread

    def set_archived(self, thread, is_archived):
        thread.is_archived = is_archived
        self.emit(thread.guild, "THREAD_UPDATE", thread.payload())

    def set_bot_permissions(self, guild, permissions):
        guild.bot_may = permissions
        role = guild.roles()[1].payload()
        self.emit(guild, "GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": role})

    def remove_bot(self, guild):
        self.emit(guild, "GUILD_DELETE", {"id": str(guild.id)})
        guild.members.pop(self.bot.id, None)

    def make_unavailable(self, guild):
        """It sends no events, nobody can click in it, and requests about it get 503."""
        self.emit(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        guild.is_available = False

    def make_available(self, guild):
        guild.is_available = True
        self.emit(guild, "GUILD_CREATE", self.guild_payload(guild) | {"unavailable": False})

    def purge(self, channel):
        """A moderator deletes every message in one go. Whether there were any."""
        purged = [each.id for each in channel.messages.values() if not each.only_for]
        for each in purged:
            del channel.messages[each]
        if purged:
            where = {"channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
            self.emit(channel.guild, "MESSAGE_DELETE_BULK", where | {"ids": [*map(str, purged)]})
        return bool(purged)
