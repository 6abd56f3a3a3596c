"""Discord's state and its rules. People act on it directly, and the bot through `routes`."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from discord import Permissions

from bot.delivery.components import Json
from bot.delivery.permissions import NEEDED
from bot.demo.loopback.basics import ApiError, invalid, snowflake
from bot.demo.loopback.commands import Argument, CommandRegistry, used
from bot.demo.loopback.content import BUTTON, SELECT, Content
from bot.demo.loopback.gateway import GatewayServer
from bot.demo.loopback.model import (
    CATEGORY,
    Channel,
    Guild,
    GuildRole,
    Interaction,
    Message,
    Notification,
    User,
)

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
CHANNELS_TO_A_SERVER, CHANNELS_TO_A_CATEGORY = 500, 50
_COMMAND, _CLICK, _AUTOCOMPLETE, _SUBMIT = 2, 3, 4, 5


class Discord:
    def __init__(self) -> None:
        self.bot = User("Baithak", is_bot=True)
        self.application: Json = {"bot_public": True, "bot_require_code_grant": False}
        """Its settings in the developer portal."""
        self.commands, self.gateway = CommandRegistry(self.bot.id), GatewayServer(self)
        self.users: dict[int, User] = {}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[int, Interaction] = {}
        self.notifications: list[Notification] = []
        self.watchers: list[Callable[[Message], None]] = []
        """Each is called with every message as it is sent or edited."""
        self.age_of_new_messages = 0.0
        """Seconds by which their ids are backdated, so that nobody need wait for an old one."""

    def add_user(self, name: str, guild: Guild | None = None) -> User:
        user = User(name)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        if guild:
            guild.members[user.id] = user
        return user

    def add_guild(
        self, name: str, bot_may: Permissions = NEEDED, owner: User | None = None
    ) -> Guild:
        """The bot has the permissions that its invite link asks for, and no more."""
        guild = Guild(name, owner or self.add_user(f"Owner of {name}"), Permissions(bot_may.value))
        guild.members |= {guild.owner.id: guild.owner, self.bot.id: self.bot}
        self.guilds[guild.id] = guild
        return guild

    def add_role(
        self, guild: Guild, name: str, *holders: User, is_mentionable: bool = True, **may: bool
    ) -> GuildRole:
        role = GuildRole(
            name, Permissions(**may), holders=set(holders), is_mentionable=is_mentionable
        )
        guild.other_roles[role.id] = role
        self.emit(guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role.payload()})
        return role

    def add_channel(self, guild: Guild, name: str, **more: Any) -> Channel:
        channel = Channel(name, guild, **more)
        siblings = [each for each in guild.channels.values() if each.parent_id == channel.parent_id]
        if len(guild.channels) >= CHANNELS_TO_A_SERVER:
            raise ApiError(400, 30013, "Maximum number of guild channels reached (500)")
        if channel.parent_id and (
            channel.parent_id not in guild.channels or len(siblings) >= CHANNELS_TO_A_CATEGORY
        ):
            raise invalid("the category is full, or does not exist")
        self.channels[channel.id] = guild.channels[channel.id] = channel
        self.emit(guild, "CHANNEL_CREATE", self._as_the_bot_sees(channel))
        return channel

    def set_overwrites(self, channel: Channel, overwrites: list[Json]) -> None:
        channel.overwrites = overwrites
        self.emit(channel.guild, "CHANNEL_UPDATE", self._as_the_bot_sees(channel))

    def delete_channel(self, channel: Channel) -> None:
        assert channel.guild
        del self.channels[channel.id], channel.guild.channels[channel.id]
        channel.messages.clear()
        self.emit(channel.guild, "CHANNEL_DELETE", self._as_the_bot_sees(channel))
        for child in channel.guild.channels.values() if channel.kind == CATEGORY else ():
            if child.parent_id == channel.id:
                child.parent_id = None
                self.emit(channel.guild, "CHANNEL_UPDATE", self._as_the_bot_sees(child))

    def _as_the_bot_sees(self, channel: Channel) -> Json:
        return channel.payload()

    def guild_payload(self, guild: Guild) -> Json:
        return guild.payload(self.bot, self._as_the_bot_sees)

    def invite_bot(self, guild: Guild) -> None:
        guild.members[self.bot.id] = self.bot
        self.emit(guild, "GUILD_CREATE", self.guild_payload(guild))

    def emit(self, guild: Guild | None, event: str, data: Json) -> None:
        if guild and guild.is_available and self.bot.id in guild.members:
            self.gateway.emit(event, data)

    def require(self, guild: Guild, channel: Channel | None = None, **needed: bool) -> None:
        has = guild.permissions(self.bot, channel)
        if not guild.is_available:
            raise ApiError(503, 0, "Service Unavailable")
        if not has.view_channel:
            raise ApiError(403, 50001, "Missing Access")
        if not has >= Permissions(**needed):
            raise ApiError(403, 50013, "Missing Permissions")
        if guild.demands_two_factor and needed.keys() & {"manage_channels", "manage_roles"}:
            raise ApiError(403, 60003, "Two factor is required for this operation")

    def check_may_send(self, channel: Channel, content: Content) -> None:
        if channel.guild:
            to_send = "send_messages_in_threads" if channel.is_thread else "send_messages"
            needed = {to_send: True, "attach_files": bool(content.attachments)}
            self.require(channel.guild, channel, **needed)
        if not (user := channel.recipient):
            return
        if not any({self.bot.id, user.id} <= each.members.keys() for each in self.guilds.values()):
            raise ApiError(403, 50278, "No mutual guilds")
        if not user.dms_are_open:
            raise ApiError(403, 50007, "Cannot send messages to this user")

    def post(
        self,
        channel: Channel,
        content: Content,
        only_for: User | None = None,
        *,
        is_silent: bool = False,
        allowed_mentions: Json | None = None,
    ) -> Message:
        made = snowflake(self.age_of_new_messages)
        message = Message(channel, content, only_for, is_silent, made)
        if channel.id not in self.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        channel.messages[message.id] = message
        if not (only_for or is_silent):
            to = frozenset(self._notified(message, allowed_mentions))
            self.notifications.append(Notification(message, content.words, to, time.time()))
        return self._shown(message, "MESSAGE_CREATE")

    @staticmethod
    def _notified(message: Message, allowed: Json | None) -> list[User]:
        content, channel, guild = message.content, message.channel, message.channel.guild
        if guild is None:
            return [channel.recipient] if channel.recipient else []
        named = set(filter(None, map(guild.members.get, content.mentions("users", allowed))))
        for role in map(guild.other_roles.get, content.mentions("roles", allowed)):
            named |= role.holders if role and role.is_mentionable else set()
        return [user for user in named if guild.permissions(user, channel).view_channel]

    def edit(self, message: Message, content: Content) -> Message:
        if not message.exists:
            raise ApiError(404, 10008, "Unknown Message")
        if message.channel.is_archived:
            raise ApiError(400, 50083, "Thread is archived")
        message.content = content
        return self._shown(message, "MESSAGE_UPDATE")

    def _shown(self, message: Message, event: str) -> Message:
        message.content.at = time.time()
        if not message.reader:
            self.emit(message.channel.guild, event, message.payload(self.bot))
        for watcher in self.watchers:
            watcher(message)
        return message

    def delete(self, message: Message) -> None:
        channel = message.channel
        if channel.messages.pop(message.id, None) is None:
            raise ApiError(404, 10008, "Unknown Message")
        if channel.guild and not message.reader:
            ids = {"id": message.id, "channel_id": channel.id, "guild_id": channel.guild.id}
            self.emit(channel.guild, "MESSAGE_DELETE", ids)

    def click(
        self, user: User, message: Message, custom_id: str, values: list[str] | None = None
    ) -> Interaction:
        """Tap a button or, given `values`, pick from a select."""
        picked = {} if values is None else {"component_type": SELECT, "values": values}
        data = {"custom_id": custom_id, "component_type": BUTTON, **picked}
        return self._interact(Interaction(user, message.channel, custom_id, message), _CLICK, data)

    def submit(self, asked: Interaction, answers: Mapping[str, str]) -> Interaction:
        """Fill in the form with which an interaction was answered."""
        assert asked.form
        interaction = Interaction(asked.user, asked.channel, asked.form.custom_id, asked.message)
        return self._interact(interaction, _SUBMIT, asked.form.submitted(answers))

    def command(self, user: User, channel: Channel, name: str, /, **given: Argument) -> Interaction:
        return self._interact(
            Interaction(user, channel), _COMMAND, used(channel.guild, name, given)
        )

    def autocomplete(
        self, user: User, channel: Channel, name: str, given: Mapping[str, Argument], focused: str
    ) -> Interaction:
        data = used(channel.guild, name, given, focused)
        return self._interact(Interaction(user, channel), _AUTOCOMPLETE, data)

    def _interact(self, interaction: Interaction, kind: int, data: Json) -> Interaction:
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

    def interaction(self, interaction_id: int, *, is_first_answer: bool) -> Interaction:
        found = self.interactions.get(interaction_id)
        age = time.time() - found.at if found else float("inf")
        if is_first_answer and found and found.answered_at:
            raise ApiError(400, 40060, "Interaction has already been acknowledged")
        if is_first_answer and age > ANSWER_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        if not is_first_answer and not (found and found.answered_at):
            raise ApiError(404, 10015, "Unknown Webhook")
        if found is None or age > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return found
