"""Discord's state and its rules. People act on it directly, and the bot through `rest`."""

import time

from discord import Permissions

from bot.delivery.permissions import NEEDED
from tests.loopback.gateway import Gateway
from tests.loopback.model import (
    CATEGORY,
    DM,
    ApiError,
    Channel,
    Guild,
    Interaction,
    Message,
    User,
)

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
CHANNELS_TO_A_SERVER, CHANNELS_TO_A_CATEGORY = 500, 50
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class Discord:
    def __init__(self):
        self.bot = User("Baithak", is_bot=True)
        self.users, self.guilds, self.channels, self.interactions = {}, {}, {}, {}
        self.gateway, self.gateway_url = Gateway(self), ""
        self.watchers = []
        """Each is called with every message as it is sent or edited."""
        self.deleted_by_bot = []

    def add_user(self, name, guild=None):
        user = User(name)
        user.dm = Channel(name, kind=DM, recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        if guild:
            guild.members[user.id] = user
        return user

    def add_guild(self, name):
        """The bot has the permissions that its invite link asks for, and no more."""
        guild = Guild(name, self.add_user(f"Owner of {name}"), NEEDED)
        guild.members |= {guild.owner.id: guild.owner, self.bot.id: self.bot}
        self.guilds[guild.id] = guild
        return guild

    def add_channel(self, guild, name, **more):
        channel = Channel(name, guild, **more)
        siblings = [each for each in guild.channels.values() if each.parent_id == channel.parent_id]
        if len(guild.channels) >= CHANNELS_TO_A_SERVER:
            raise ApiError(400, 30013, "Maximum number of guild channels reached (500)")
        if channel.parent_id and (
            channel.parent_id not in guild.channels or len(siblings) >= CHANNELS_TO_A_CATEGORY
        ):
            raise ApiError(400, 50035, "The category is full, or does not exist")
        self.channels[channel.id] = guild.channels[channel.id] = channel
        self.emit(guild, "CHANNEL_CREATE", channel.payload())
        return channel

    def delete_channel(self, channel):
        del self.channels[channel.id], channel.guild.channels[channel.id]
        channel.messages.clear()
        self.emit(channel.guild, "CHANNEL_DELETE", channel.payload())
        for child in channel.guild.channels.values() if channel.kind == CATEGORY else ():
            if child.parent_id == channel.id:
                child.parent_id = None
                self.emit(channel.guild, "CHANNEL_UPDATE", child.payload())

    def set_bot_permissions(self, guild, permissions):
        guild.bot_may = permissions
        self.emit(guild, "GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": guild.roles()[1]})

    def remove_bot(self, guild):
        self.emit(guild, "GUILD_DELETE", {"id": str(guild.id)})
        del guild.members[self.bot.id]

    def invite_bot(self, guild):
        guild.members[self.bot.id] = self.bot
        self.emit(guild, "GUILD_CREATE", guild.payload(self.bot))

    def emit(self, guild, event, data):
        if guild and self.bot.id in guild.members:
            self.gateway.emit(event, data)

    def require(self, guild, channel=None, **needed):
        has = guild.permissions(self.bot, channel)
        if not has.view_channel:
            raise ApiError(403, 50001, "Missing Access")
        if not has >= Permissions(**needed):
            raise ApiError(403, 50013, "Missing Permissions")

    def check_may_send(self, channel, content):
        if channel.guild:
            self.require(
                channel.guild, channel, send_messages=True, attach_files=bool(content.files)
            )
        elif not any(
            {self.bot.id, channel.recipient.id} <= g.members.keys() for g in self.guilds.values()
        ):
            raise ApiError(403, 50278, "No mutual guilds")
        elif not channel.recipient.dms_are_open:
            raise ApiError(403, 50007, "Cannot send messages to this user")

    def post(self, channel, content, only_for=None):
        message = Message(channel, content, only_for)
        if channel.id not in self.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        content.check()
        channel.messages[message.id] = message
        return self._shown(message, "MESSAGE_CREATE")

    def edit(self, message, content):
        if not message.exists:
            raise ApiError(404, 10008, "Unknown Message")
        content.check()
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

    def click(self, user, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": 2}
        data |= {"component_type": 3, "values": values} if values else {}
        return self._interact(Interaction(user, message.channel, custom_id, message), 3, data)

    def command(self, user, channel, name, /, **given):
        options = [
            {"name": k, "type": _OPTION_TYPES[type(v)], "value": v} for k, v in given.items()
        ]
        root, _, sub = name.partition(" ")
        options = [{"name": sub, "type": 1, "options": options}] if sub else options
        data = {"id": "1", "name": root, "type": 1, "options": options}
        return self._interact(Interaction(user, channel), 2, data)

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
