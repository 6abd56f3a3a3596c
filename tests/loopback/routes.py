"""What each REST request does. Every route that the bot uses is here, and no other."""

import time

from discord import Permissions

from tests.loopback.model import EPHEMERAL, ApiError, Content

_NEW_MESSAGE, _THINKING, _DEFERRED, _UPDATE = 4, 5, 6, 7
_NONCE_SECONDS = 120
ROUTES = {}


def route(method, path):
    return lambda handler: ROUTES.setdefault((method, path), handler)


class Routes:
    def __init__(self, discord):
        self.discord = discord
        self._nonces = {}

    @route("GET", "/users/@me")
    def me(self, body):
        return self.discord.bot.payload()

    @route("GET", "/oauth2/applications/@me")
    def application(self, body):
        bot = self.discord.bot.payload()
        blank = dict.fromkeys(("description", "icon", "verify_key", "bot_require_code_grant"), "")
        return {"id": bot["id"], "name": "Baithak", "bot_public": True, "owner": bot, **blank}

    @route("GET", "/gateway/bot")
    def gateway(self, body):
        return {"url": self.discord.gateway_url, "shards": 1, "session_start_limit": {}}

    @route("PUT", "/applications/{_}/commands")
    def commands(self, body, _):
        return []

    @route("POST", "/users/@me/channels")
    def open_dm(self, body):
        return self.discord.users[int(body["recipient_id"])].dm.payload()

    @route("GET", "/guilds/{guild}/members/{user}")
    def member(self, body, guild, user):
        if user not in self.discord.guilds[guild].members:
            raise ApiError(404, 10007, "Unknown Member")
        return self.discord.guilds[guild].member(self.discord.users[user])

    @route("POST", "/guilds/{guild}/channels")
    def create_channel(self, body, guild):
        guild = self.discord.guilds[guild]
        self.discord.require(guild, manage_channels=True)
        return self.discord.add_channel(
            guild,
            body["name"],
            kind=body["type"],
            parent_id=body.get("parent_id") and int(body["parent_id"]),
            topic=body.get("topic"),
            overwrites=self._grantable(guild, body),
            is_the_bots=True,
        ).payload()

    @route("GET", "/channels/{channel}")
    def channel(self, body, channel):
        return self._channel(channel).payload()

    @route("PATCH", "/channels/{channel}")
    def edit_channel(self, body, channel):
        channel = self._channel(channel, manage_channels=True, manage_roles=True)
        channel.overwrites = self._grantable(channel.guild, body)
        self.discord.emit(channel.guild, "CHANNEL_UPDATE", channel.payload())
        return channel.payload()

    @route("DELETE", "/channels/{channel}")
    def delete_channel(self, body, channel):
        channel = self._channel(channel, manage_channels=True)
        self.discord.deleted_by_bot.append(channel)
        self.discord.delete_channel(channel)
        return channel.payload()

    @route("POST", "/channels/{channel}/messages")
    def send(self, body, channel):
        channel, content = self._channel(channel), _content(body)
        self.discord.check_may_send(channel, content)
        if len(nonce := str(body.get("nonce", ""))) > 25:
            raise ApiError(400, 50035, "Invalid Form Body")
        message, until = self._nonces.get(nonce, (None, 0))
        if not (body.get("enforce_nonce") and time.time() < until):
            message = self.discord.post(channel, content)
            self._nonces[nonce] = message, time.time() + _NONCE_SECONDS
        return self._payload(message)

    @route("PATCH", "/channels/{channel}/messages/{message}")
    def edit(self, body, channel, message):
        found = self._message(self._channel(channel, attach_files=bool(body["files"])), message)
        return self._payload(self.discord.edit(found, _content(body)))

    @route("DELETE", "/channels/{channel}/messages/{message}")
    def delete(self, body, channel, message):
        self.discord.delete(self._message(self._channel(channel), message))

    @route("POST", "/interactions/{_}/{token}/callback")
    def answer(self, body, _, token):
        interaction, kind = self.discord.interaction(token, is_first_answer=True), body["type"]
        data = body.get("data", {}) | {"files": body["files"]}
        if kind in (_NEW_MESSAGE, _THINKING):
            interaction.message = self._say(interaction, data)
        elif kind == _UPDATE:
            interaction.screen = self.discord.edit(interaction.message, _content(data)).content
        interaction.answered_at = time.time()
        if kind in (_NEW_MESSAGE, _UPDATE):
            interaction.has_news.set()
        about = {"id": str(token), "response_message_id": str(interaction.message.id)}
        resource = {"type": kind, "message": self._payload(interaction.message)}
        return {"interaction": about} | ({} if kind == _DEFERRED else {"resource": resource})

    @route("POST", "/webhooks/{_}/{token}")
    def follow_up(self, body, _, token):
        interaction = self.discord.interaction(token, is_first_answer=False)
        message = self._say(interaction, body)
        interaction.has_news.set()
        return self._payload(message)

    @route("PATCH", "/webhooks/{_}/{token}/messages/{message}")
    def edit_by_token(self, body, _, token, message):
        interaction = self.discord.interaction(token, is_first_answer=False)
        found = interaction.message if message == "@original" else interaction.said
        interaction.screen = self.discord.edit(found, _content(body)).content
        interaction.has_news.set()
        return self._payload(found)

    @route("DELETE", "/webhooks/{_}/{token}/messages/{message}")
    def delete_by_token(self, body, _, token, message):
        interaction = self.discord.interaction(token, is_first_answer=False)
        self.discord.delete(interaction.message if message == "@original" else interaction.said)
        interaction.has_news.set()

    def _say(self, interaction, data):
        only_for = interaction.user if data.get("flags", 0) & EPHEMERAL else None
        interaction.said = self.discord.post(interaction.channel, _content(data), only_for)
        return interaction.said

    def _channel(self, channel_id, **needed):
        if (channel := self.discord.channels.get(channel_id)) is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if channel.guild:
            self.discord.require(channel.guild, channel, **needed)
        return channel

    @staticmethod
    def _message(channel, message_id):
        if (message := channel.messages.get(message_id)) is None or message.only_for:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def _grantable(self, guild, body):
        """A bot can allow or deny only what it holds itself."""
        overwrites = body.get("permission_overwrites", [])
        for each in overwrites:
            if not guild.permissions(self.discord.bot) >= Permissions(
                int(each["allow"]) | int(each["deny"])
            ):
                raise ApiError(403, 50013, "Missing Permissions")
        return overwrites

    def _payload(self, message):
        return message.payload(self.discord.bot)


def _content(body):
    return Content(body.get("components", ()), body["files"])
