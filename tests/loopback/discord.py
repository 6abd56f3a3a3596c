"""Discord's state and its rules. People act on it directly, and the bot through `rest`."""

import time

from discord import Permissions

from bot.delivery.permissions import NEEDED
from tests.loopback.basics import ApiError, invalid, snowflake
from tests.loopback.commands import Commands, used
from tests.loopback.gateway import Gateway
from tests.loopback.model import (
    CATEGORY,
    DM,
    THREAD,
    Channel,
    Guild,
    Interaction,
    Message,
    Notification,
    Role,
    User,
    overwrite,
)

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
CHANNELS_TO_A_SERVER, CHANNELS_TO_A_CATEGORY = 500, 50
_HISTORY = Permissions(read_message_history=True)


class Discord:
    def __init__(self, limits):
        self.limits, self.bot = limits, User("Baithak", is_bot=True)
        self.commands = Commands(self.bot.id, has_activity=limits.has_activity)
        self.users, self.guilds, self.channels, self.interactions = {}, {}, {}, {}
        self.gateway, self.gateway_url = Gateway(self), ""
        self.watchers = []
        """Each is called with every message as it is sent or edited."""
        self.notifications, self.deleted_by_bot = [], []
        self.age_of_new_messages = 0
        """Seconds by which their ids are backdated, so that nobody need wait for an old one."""

    def add_user(self, name, guild=None):
        user = User(name)
        user.dm = Channel(name, kind=DM, recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        if guild:
            guild.members[user.id] = user
        return user

    def add_guild(self, name, bot_may=NEEDED):
        """The bot has the permissions that its invite link asks for, and no more."""
        guild = Guild(name, self.add_user(f"Owner of {name}"), Permissions(bot_may.value))
        if self.limits.grants_history_by_channel:
            guild.everyone_may &= ~_HISTORY
        guild.members |= {guild.owner.id: guild.owner, self.bot.id: self.bot}
        self.guilds[guild.id] = guild
        return guild

    def add_role(self, guild, name, *holders, is_mentionable=True, **may):
        role = Role(name, Permissions(**may), holders=set(holders), is_mentionable=is_mentionable)
        guild.other_roles[role.id] = role
        self.emit(guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role.payload()})
        return role

    def add_channel(self, guild, name, **more):
        channel = Channel(name, guild, **more)
        siblings = [each for each in guild.channels.values() if each.parent_id == channel.parent_id]
        if len(guild.channels) >= CHANNELS_TO_A_SERVER:
            raise ApiError(400, 30013, "Maximum number of guild channels reached (500)")
        if channel.parent_id and (
            channel.parent_id not in guild.channels or len(siblings) >= CHANNELS_TO_A_CATEGORY
        ):
            raise invalid("the category is full, or does not exist")
        if not (guild.everyone_may.read_message_history or "overwrites" in more):
            channel.overwrites = [overwrite(guild, read_message_history=True)]
        self.channels[channel.id] = guild.channels[channel.id] = channel
        self.emit(guild, "CHANNEL_CREATE", self._as_the_bot_sees(channel))
        return channel

    def set_overwrites(self, channel, overwrites):
        channel.overwrites = overwrites
        self.emit(channel.guild, "CHANNEL_UPDATE", self._as_the_bot_sees(channel))

    def delete_channel(self, channel):
        del self.channels[channel.id], channel.guild.channels[channel.id]
        channel.messages.clear()
        self.emit(channel.guild, "CHANNEL_DELETE", self._as_the_bot_sees(channel))
        for child in channel.guild.channels.values() if channel.kind == CATEGORY else ():
            if child.parent_id == channel.id:
                child.parent_id = None
                self.emit(channel.guild, "CHANNEL_UPDATE", self._as_the_bot_sees(child))

    def add_thread(self, parent, name, kind=THREAD):
        thread = Channel(name, parent.guild, kind, parent_id=parent.id)
        self.channels[thread.id] = parent.guild.threads[thread.id] = thread
        self.emit(parent.guild, "THREAD_CREATE", thread.payload())
        return thread

    def set_archived(self, thread, is_archived):
        thread.is_archived = is_archived
        self.emit(thread.guild, "THREAD_UPDATE", thread.payload())

    def _as_the_bot_sees(self, channel):
        is_blanked = (
            self.limits.blanks_hidden_channels
            and not channel.guild.permissions(self.bot, channel).view_channel
        )
        return channel.blanked_payload() if is_blanked else channel.payload()

    def guild_payload(self, guild):
        return guild.payload(self.bot, self._as_the_bot_sees)

    def set_bot_permissions(self, guild, permissions):
        guild.bot_may = permissions
        role = guild.roles()[1].payload()
        self.emit(guild, "GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": role})

    def remove_bot(self, guild):
        self.emit(guild, "GUILD_DELETE", {"id": str(guild.id)})
        guild.members.pop(self.bot.id, None)

    def invite_bot(self, guild):
        guild.members[self.bot.id] = self.bot
        self.emit(guild, "GUILD_CREATE", self.guild_payload(guild))

    def make_unavailable(self, guild):
        """It sends no events, nobody can click in it, and requests about it get 503."""
        self.emit(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        guild.is_available = False

    def make_available(self, guild):
        guild.is_available = True
        self.emit(guild, "GUILD_CREATE", self.guild_payload(guild) | {"unavailable": False})

    def emit(self, guild, event, data):
        if guild and guild.is_available and self.bot.id in guild.members:
            self.gateway.emit(event, data)

    def require(self, guild, channel=None, **needed):
        has = guild.permissions(self.bot, channel)
        if not guild.is_available:
            raise ApiError(503, 0, "Service Unavailable")
        if not has.view_channel:
            raise ApiError(403, 50001, "Missing Access")
        if not has >= Permissions(**needed):
            raise ApiError(403, 50013, "Missing Permissions")
        if guild.demands_two_factor and needed.keys() & {"manage_channels", "manage_roles"}:
            raise ApiError(403, 60003, "Two factor is required for this operation")

    def check_may_send(self, channel, content):
        if channel.guild:
            to_send = "send_messages_in_threads" if channel.is_thread else "send_messages"
            needed = {to_send: True, "attach_files": bool(content.files)}
            self.require(channel.guild, channel, **needed)
        elif not any(
            {self.bot.id, channel.recipient.id} <= g.members.keys() for g in self.guilds.values()
        ):
            raise ApiError(403, 50278, "No mutual guilds")
        elif not channel.recipient.dms_are_open:
            raise ApiError(403, 50007, "Cannot send messages to this user")

    def post(self, channel, content, only_for=None, *, is_silent=False, allowed_mentions=None):
        made = snowflake(self.age_of_new_messages)
        message = Message(channel, content, only_for, is_silent, made)
        if channel.id not in self.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        if channel.is_archived:
            self.set_archived(channel, False)
        channel.messages[message.id] = message
        if not (only_for or is_silent):
            to = frozenset(self._notified(message, allowed_mentions))
            self.notifications.append(Notification(message, content.words, to, time.time()))
        return self._shown(message, "MESSAGE_CREATE")

    @staticmethod
    def _notified(message, allowed):
        content, channel, guild = message.content, message.channel, message.channel.guild
        if guild is None:
            return [channel.recipient]
        named = {guild.members.get(each) for each in content.mentions("users", allowed)} - {None}
        for role in map(guild.other_roles.get, content.mentions("roles", allowed)):
            named |= role.holders if role and role.is_mentionable else set()
        return [user for user in named if guild.permissions(user, channel).view_channel]

    def edit(self, message, content):
        if not message.exists:
            raise ApiError(404, 10008, "Unknown Message")
        if message.channel.is_archived:
            raise ApiError(400, 50083, "Thread is archived")
        message.content = content
        return self._shown(message, "MESSAGE_UPDATE")

    def _shown(self, message, event):
        message.content.at = time.time()
        if not message.reader:
            self.emit(message.channel.guild, event, message.payload(self.bot))
        for watcher in self.watchers:
            watcher(message)
        return message

    def delete(self, message):
        channel = message.channel
        if channel.messages.pop(message.id, None) is None:
            raise ApiError(404, 10008, "Unknown Message")
        if not message.reader:
            ids = {"id": message.id, "channel_id": channel.id, "guild_id": channel.guild.id}
            self.emit(channel.guild, "MESSAGE_DELETE", ids)

    def purge(self, channel):
        """A moderator deletes every message in one go. Whether there were any."""
        purged = [each.id for each in channel.messages.values() if not each.only_for]
        for each in purged:
            del channel.messages[each]
        if purged:
            where = {"channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
            self.emit(channel.guild, "MESSAGE_DELETE_BULK", where | {"ids": [*map(str, purged)]})
        return bool(purged)

    def click(self, user, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": 2}
        data |= {"component_type": 3, "values": values} if values else {}
        return self._interact(Interaction(user, message.channel, custom_id, message), 3, data)

    def submit(self, asked, answers):
        """Fill in the form with which an interaction was answered."""
        interaction = Interaction(asked.user, asked.channel, asked.form.custom_id, asked.message)
        return self._interact(interaction, 5, asked.form.submitted(answers))

    def command(self, user, channel, name, /, **given):
        return self._interact(Interaction(user, channel), 2, used(channel.guild, name, given))

    def _interact(self, interaction, kind, data):
        user, channel, guild = interaction.user, interaction.channel, interaction.channel.guild
        self.interactions[interaction.id] = interaction
        payload = {
            "id": str(interaction.id),
            "application_id": str(self.bot.id),
            "type": kind,
            "data": data,
            "token": str(interaction.id),
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "channel": channel.payload(),
        }
        if interaction.message:
            payload["message"] = interaction.message.payload(self.bot)
        if guild is None:
            self.gateway.emit("INTERACTION_CREATE", payload | {"user": user.payload()})
        elif (has := guild.permissions(user, channel)).view_channel:
            member = guild.member(user) | {"permissions": str(has.value)}
            payload["app_permissions"] = str(guild.permissions(self.bot, channel).value)
            self.emit(
                guild, "INTERACTION_CREATE", payload | {"guild_id": guild.id, "member": member}
            )
        return interaction

    def interaction(self, interaction_id, *, is_first_answer):
        found = self.interactions.get(interaction_id)
        age = time.time() - found.at if found else float("inf")
        if is_first_answer and found and found.answered_at:
            raise ApiError(400, 40060, "Interaction has already been acknowledged")
        if is_first_answer and age > ANSWER_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        if not is_first_answer and not (found and found.answered_at):
            raise ApiError(404, 10015, "Unknown Webhook")
        if age > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return found
