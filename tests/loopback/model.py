"""Discord's things, and their payloads."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from discord import Permissions

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12
TEXT_CHANNEL, DM, CATEGORY = 0, 1, 4
EPHEMERAL = 64
_EPOCH, _SOME_DAY = 1_420_070_400, "2026-01-01T00:00:00+00:00"
_serial = count()


def snowflake():
    return (int((time.time() - _EPOCH) * 1000) << 22) + next(_serial) % (1 << 22)


class ApiError(Exception):
    def __init__(self, status, code, message):
        self.status, self.code, self.message = status, code, message


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    is_bot: bool = False
    dms_are_open: bool = True
    dm: "Channel | None" = None

    def payload(self):
        names = {"username": self.name.lower(), "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), **names, "avatar": f"{self.id:032x}", "bot": self.is_bot}


@dataclass(eq=False)
class Guild:
    name: str
    owner: User
    bot_may: Permissions
    id: int = field(default_factory=snowflake)
    bot_role: int = field(default_factory=snowflake)
    members: dict = field(default_factory=dict)
    channels: dict = field(default_factory=dict)

    def permissions(self, user, channel=None):
        if user is self.owner:
            return Permissions.all()
        bits = Permissions(view_channel=True, send_messages=True).value
        bits |= self.bot_may.value * user.is_bot
        for target in (self.id, self.bot_role * user.is_bot, user.id):
            for each in channel.overwrites if channel else ():
                if int(each["id"]) == target:
                    bits = bits & ~int(each["deny"]) | int(each["allow"])
        return Permissions(bits * (user.id in self.members))

    def member(self, user):
        roles = [str(self.bot_role)] * user.is_bot
        return {"user": user.payload(), "roles": roles, "joined_at": _SOME_DAY, "flags": 0}

    def roles(self):
        everyone = Permissions(view_channel=True, send_messages=True)
        return [
            {"id": str(role), "name": str(role), "permissions": str(may.value), "position": at}
            for at, (role, may) in enumerate([(self.id, everyone), (self.bot_role, self.bot_may)])
        ]

    def payload(self, bot):
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "roles": self.roles(),
            "members": [self.member(bot)],
            "channels": [channel.payload() for channel in self.channels.values()],
        }


@dataclass(eq=False)
class Channel:
    name: str
    guild: Guild | None = None
    kind: int = TEXT_CHANNEL
    recipient: User | None = None
    parent_id: int | None = None
    topic: str | None = None
    overwrites: list = field(default_factory=list)
    is_the_bots: bool = False
    id: int = field(default_factory=snowflake)
    messages: dict = field(default_factory=dict)

    def payload(self):
        if self.recipient:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.payload()]}
        return {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "parent_id": self.parent_id and str(self.parent_id),
            "topic": self.topic,
            "permission_overwrites": self.overwrites,
        }


class Content:
    """What a message shows at one moment."""

    def __init__(self, components=(), files=()):
        self.components, self.files = list(components), files
        self.at = time.time()

    @cached_property
    def parts(self):
        def walk(components):
            for each in components:
                yield each
                yield from walk(
                    [*each.get("components", ()), *filter(None, [each.get("accessory")])]
                )

        return list(walk(self.components))

    @cached_property
    def text(self):
        return "\n".join(part["content"] for part in self.parts if part["type"] == TEXT)

    @cached_property
    def alt(self):
        galleries = (part["items"] for part in self.parts if part["type"] == GALLERY)
        return " ".join(item["description"] for items in galleries for item in items)

    @cached_property
    def buttons(self):
        """Ids by label."""
        found = (part for part in self.parts if part["type"] == BUTTON)
        return {each["label"]: each["custom_id"] for each in found if not each.get("disabled")}

    def check(self):
        ids = [part["custom_id"] for part in self.parts if "custom_id" in part]
        if len(self.parts) > 40 or len(self.text) > 4000 or len(set(ids)) < len(ids):
            raise ApiError(400, 50035, "Invalid Form Body")


@dataclass(eq=False)
class Message:
    channel: Channel
    content: Content
    only_for: User | None = None
    """Who sees it, if it is ephemeral."""
    id: int = field(default_factory=snowflake)

    @property
    def reader(self):
        """The one person who can see it, if there is only one."""
        return self.only_for or self.channel.recipient

    @property
    def exists(self):
        return self.id in self.channel.messages

    def payload(self, bot):
        guild = self.channel.guild
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            **({"guild_id": str(guild.id)} if guild else {}),
            "author": bot.payload(),
            "type": 0,
            "content": "",
            "timestamp": _SOME_DAY,
            "edited_timestamp": None,
            "flags": 1 << 15 | EPHEMERAL * bool(self.only_for),
            "components": self.content.components,
            **dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ()),
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        }


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel
    custom_id: str = ""
    message: Message | None = None
    """The one that was clicked; and after an answer, the one that the token edits."""
    id: int = field(default_factory=snowflake)
    at: float = field(default_factory=time.time)
    answered_at: float | None = None
    said: Message | None = None
    """The latest new message that came in answer."""
    screen: Content | None = None
    """What the clicked message was changed to, in answer."""
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when an answer has shown the person something."""
