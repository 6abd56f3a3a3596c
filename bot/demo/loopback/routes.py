"""What each REST request does. Every route that the bot uses is here, and no other."""

import time
from collections.abc import Callable

from discord import Permissions

from bot.delivery.components import Json
from bot.demo.loopback.basics import ApiError, invalid
from bot.demo.loopback.content import EPHEMERAL, SILENT, Content
from bot.demo.loopback.discord import Discord
from bot.demo.loopback.modal import Modal
from bot.demo.loopback.model import Channel, Guild, GuildRole, Interaction, Message, User

_NEW_MESSAGE, _THINKING, _UPDATE, _SUGGESTIONS, _MODAL = 4, 5, 7, 8, 9
_OVERWRITES_TO_A_CHANNEL = 1000
_NONCE_SECONDS = 120

Handler = Callable[..., Json | list[Json] | None]
ROUTES: dict[tuple[str, str], Handler] = {}


def route(method: str, path: str) -> Callable[[Handler], Handler]:
    return lambda handler: ROUTES.setdefault((method, path), handler)


class Routes:
    def __init__(self, discord: Discord) -> None:
        self.discord = discord
        self._nonces: dict[str, tuple[Message, float]] = {}

    @route("GET", "/users/@me")
    def me(self, body: Json) -> Json:
        return self.discord.bot.payload()

    @route("GET", "/oauth2/applications/@me")
    def application(self, body: Json) -> Json:
        bot = self.discord.bot.payload()
        blank = dict.fromkeys(("description", "icon", "verify_key"), "")
        return {
            "id": bot["id"],
            "name": "Baithak",
            "owner": bot,
            **blank,
            **self.discord.application,
        }

    @route("GET", "/gateway/bot")
    def gateway(self, body: Json) -> Json:
        limit = self.discord.gateway.session_start_limit()
        return {"url": self.discord.gateway.url, "shards": 1, "session_start_limit": limit}

    @route("GET", "/applications/{_}/commands")
    def commands(self, body: Json, _: int) -> list[Json]:
        return list(self.discord.commands.registered.values())

    @route("PUT", "/applications/{_}/commands")
    def replace_commands(self, body: list[Json], _: int) -> list[Json]:
        self.discord.commands.replace(body)
        return list(self.discord.commands.registered.values())

    @route("POST", "/users/@me/channels")
    def open_dm(self, body: Json) -> Json:
        user = self.discord.users[int(body["recipient_id"])]
        if user.opening_dm_fails_with:
            raise ApiError(400, user.opening_dm_fails_with, "The DM cannot be opened")
        return user.dm.payload()

    @route("GET", "/guilds/{guild}/members/{user}")
    def member(self, body: Json, guild: int, user: int) -> Json:
        found = self.discord.guilds[guild]
        self.discord.require(found)
        return found.member(_member(found, user))

    @route("PUT", "/guilds/{guild}/members/{user}/roles/{role}")
    def give_role(self, body: Json, guild: int, user: int, role: int) -> None:
        self._role(guild, role).holders.add(_member(self.discord.guilds[guild], user))

    @route("DELETE", "/guilds/{guild}/members/{user}/roles/{role}")
    def take_role(self, body: Json, guild: int, user: int, role: int) -> None:
        self._role(guild, role).holders.discard(_member(self.discord.guilds[guild], user))

    @route("POST", "/guilds/{guild}/channels")
    def create_channel(self, body: Json, guild: int) -> Json:
        found = self.discord.guilds[guild]
        self.discord.require(found, manage_channels=True)
        return self.discord.add_channel(
            found,
            body["name"],
            kind=body["type"],
            parent_id=body.get("parent_id") and int(body["parent_id"]),
            topic=body.get("topic"),
            overwrites=self._grantable(found, body.get("permission_overwrites", [])),
            is_the_bots=True,
        ).payload()

    @route("GET", "/channels/{channel}")
    def channel(self, body: Json, channel: int) -> Json:
        return self._channel(channel).payload()

    @route("PATCH", "/channels/{channel}")
    def edit_channel(self, body: Json, channel: int) -> Json:
        given = body.get("permission_overwrites")
        found = self._channel(channel, manage_channels=True, manage_roles=given is not None)
        overwrites = found.overwrites if given is None else self._grantable(found.guild, given)
        self.discord.set_overwrites(found, overwrites)
        return found.payload()

    @route("PUT", "/channels/{channel}/permissions/{target}")
    def set_overwrite(self, body: Json, channel: int, target: int) -> None:
        found = self._channel(channel, manage_roles=True)
        others = [each for each in found.overwrites if int(each["id"]) != target]
        if len(others) >= _OVERWRITES_TO_A_CHANNEL:
            raise ApiError(400, 30060, "Maximum number of channel permission overwrites reached")
        added = self._grantable(found.guild, [body | {"id": target}])
        self.discord.set_overwrites(found, others + added)

    @route("DELETE", "/channels/{channel}/permissions/{target}")
    def delete_overwrite(self, body: Json, channel: int, target: int) -> None:
        found = self._channel(channel, manage_roles=True)
        others = [each for each in found.overwrites if int(each["id"]) != target]
        self.discord.set_overwrites(found, others)

    @route("DELETE", "/channels/{channel}")
    def delete_channel(self, body: Json, channel: int) -> Json:
        found = self._channel(channel, manage_channels=True)
        self.discord.delete_channel(found)
        return found.payload()

    @route("POST", "/channels/{channel}/messages")
    def send(self, body: Json, channel: int) -> Json:
        found = self._channel(channel)
        content = _changed(Content(), body, found)
        self.discord.check_may_send(found, content)
        if len(nonce := str(body.get("nonce", ""))) > 25:
            raise invalid("the nonce is too long")
        message, until = self._nonces.get(nonce, (None, 0))
        if not (message and nonce and body.get("enforce_nonce") and time.time() < until):
            message = self._post(found, content, body)
            self._nonces[nonce] = message, time.time() + _NONCE_SECONDS
        return self._payload(message)

    @route("PATCH", "/channels/{channel}/messages/{message}")
    def edit(self, body: Json, channel: int, message: int) -> Json:
        found = self._message(self._channel(channel, attach_files=bool(body["files"])), message)
        return self._payload(self._edit(found, body))

    @route("DELETE", "/channels/{channel}/messages/{message}")
    def delete(self, body: Json, channel: int, message: int) -> None:
        self.discord.delete(self._message(self._channel(channel), message))

    @route("POST", "/interactions/{_}/{token}/callback")
    def answer(self, body: Json, _: int, token: int) -> Json:
        interaction, kind = self.discord.interaction(token, is_first_answer=True), body["type"]
        data = (body.get("data") or {}) | {"files": body["files"]}
        if kind in (_NEW_MESSAGE, _THINKING):
            interaction.message = self._say(interaction, data, is_thinking=kind == _THINKING)
        elif kind == _UPDATE:
            interaction.screen = self._edit(_sent_through(interaction), data).content
        elif kind == _SUGGESTIONS:
            interaction.suggestions = data["choices"]
        elif kind == _MODAL:
            interaction.form = Modal(data)
            interaction.has_news.set()
        interaction.answered_at = time.time()
        interaction.is_answered.set()
        about, resource = {"id": str(token), "type": 3 if interaction.custom_id else 2}, {}
        if kind in (_NEW_MESSAGE, _THINKING, _UPDATE):
            about["response_message_id"] = str(_sent_through(interaction).id)
        if kind in (_NEW_MESSAGE, _UPDATE):
            resource["message"] = self._payload(_sent_through(interaction))
            interaction.has_news.set()
        return {"interaction": about, "resource": {"type": kind, **resource}}

    @route("POST", "/webhooks/{_}/{token}")
    def follow_up(self, body: Json, _: int, token: int) -> Json:
        interaction = self.discord.interaction(token, is_first_answer=False)
        message = self._say(interaction, body)
        interaction.has_news.set()
        return self._payload(message)

    @route("GET", "/webhooks/{_}/{token}/messages/{message}")
    def get_by_token(self, body: Json, _: int, token: int, message: int | str) -> Json:
        interaction = self.discord.interaction(token, is_first_answer=False)
        return self._payload(_sent_through(interaction, message))

    @route("PATCH", "/webhooks/{_}/{token}/messages/{message}")
    def edit_by_token(self, body: Json, _: int, token: int, message: int | str) -> Json:
        interaction = self.discord.interaction(token, is_first_answer=False)
        found = _sent_through(interaction, message)
        interaction.screen = self._edit(found, body).content
        interaction.has_news.set()
        return self._payload(found)

    @route("DELETE", "/webhooks/{_}/{token}/messages/{message}")
    def delete_by_token(self, body: Json, _: int, token: int, message: int | str) -> None:
        interaction = self.discord.interaction(token, is_first_answer=False)
        self.discord.delete(_sent_through(interaction, message))
        interaction.has_news.set()

    def _say(self, interaction: Interaction, data: Json, *, is_thinking: bool = False) -> Message:
        channel = interaction.channel
        only_for = interaction.user if (data.get("flags") or 0) & EPHEMERAL else None
        if is_thinking:
            message = self.discord.post(channel, Content(), only_for, is_silent=True)
        else:
            content = _changed(Content(), data, channel)
            message = self._post(channel, content, data, only_for)
        interaction.said = interaction.said or message
        return message

    def _post(
        self, channel: Channel, content: Content, body: Json, only_for: User | None = None
    ) -> Message:
        is_silent, allowed = bool((body.get("flags") or 0) & SILENT), body.get("allowed_mentions")
        return self.discord.post(
            channel, content, only_for, is_silent=is_silent, allowed_mentions=allowed
        )

    def _edit(self, message: Message, body: Json) -> Message:
        return self.discord.edit(message, _changed(message.content, body, message.channel))

    def _role(self, guild_id: int, role_id: int) -> GuildRole:
        guild = self.discord.guilds[guild_id]
        self.discord.require(guild, manage_roles=True)
        if role_id not in guild.other_roles:
            raise ApiError(404, 10011, "Unknown Role")
        return guild.other_roles[role_id]

    def _channel(self, channel_id: int, **needed: bool) -> Channel:
        if (channel := self.discord.channels.get(channel_id)) is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if channel.guild:
            self.discord.require(channel.guild, channel, **needed)
        return channel

    @staticmethod
    def _message(channel: Channel, message_id: int) -> Message:
        if (message := channel.messages.get(message_id)) is None or message.only_for:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def _grantable(self, guild: Guild | None, overwrites: list[Json]) -> list[Json]:
        """A bot can allow or deny only what it holds itself."""
        if guild is None:
            raise ApiError(400, 50003, "Cannot execute action on a DM channel")
        held, granted = guild.permissions(self.discord.bot), []
        for each in overwrites:
            allow, deny = int(each.get("allow") or 0), int(each.get("deny") or 0)
            if not held >= Permissions(allow | deny):
                raise ApiError(403, 50013, "Missing Permissions")
            bits = {"allow": str(allow), "deny": str(deny)}
            granted.append({"id": str(each["id"]), "type": each["type"], **bits})
        return granted

    def _payload(self, message: Message) -> Json:
        return message.payload(self.discord.bot)


def _changed(content: Content, body: Json, channel: Channel) -> Content:
    if body["files"] and channel.guild and channel.guild.has_uploads_limited:
        raise ApiError(403, 400001, "Access to file uploads has been limited for this guild")
    return content.changed_by(body)


def _member(guild: Guild, user_id: int) -> User:
    if user_id not in guild.members:
        raise ApiError(404, 10007, "Unknown Member")
    return guild.members[user_id]


def _sent_through(interaction: Interaction, message_id: int | str = "@original") -> Message:
    is_original = message_id == "@original"
    found = (
        interaction.message if is_original else interaction.channel.messages.get(int(message_id))
    )
    if found is None:
        raise ApiError(404, 10008, "Unknown Message")
    return found
