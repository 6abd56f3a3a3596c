"""Discord's things, and their payloads."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import Permissions

from bot.delivery.components import Json
from bot.demo.loopback.basics import snowflake
from bot.demo.loopback.content import EPHEMERAL, SILENT, V2, Content
from bot.demo.loopback.modal import Modal

TEXT_CHANNEL, DM, CATEGORY, THREAD, PRIVATE_THREAD = 0, 1, 4, 11, 12
EVERYONE_MAY = Permissions(view_channel=True, send_messages=True, read_message_history=True)
_SOME_DAY = "2026-01-01T00:00:00+00:00"


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    is_bot: bool = False
    dms_are_open: bool = True
    opening_dm_fails_with: int | None = None
    """An error code, such as 40003 or 50007."""
    avatar: str | None = None
    dm: "Channel" = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.dm = Channel(self.name, kind=DM, recipient=self)

    def payload(self) -> Json:
        names = {"username": self.name.lower(), "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), **names, "avatar": self.avatar, "bot": self.is_bot}


@dataclass(eq=False)
class GuildRole:
    name: str
    may: Permissions
    position: int = 1
    id: int = field(default_factory=snowflake)
    holders: set[User] = field(default_factory=set)
    is_mentionable: bool = False

    def payload(self) -> Json:
        about = {"name": self.name, "permissions": str(self.may.value), "position": self.position}
        return {"id": str(self.id), "mentionable": self.is_mentionable, **about}


def overwrite(target: "User | GuildRole | Guild", **permissions: bool) -> Json:
    """For a user, a role, or a server's @everyone. True allows, and False denies."""
    allow, deny = (
        Permissions(**{name: given is wanted for name, given in permissions.items()})
        for wanted in (True, False)
    )
    kind = int(isinstance(target, User))
    return {"id": str(target.id), "type": kind, "allow": str(allow.value), "deny": str(deny.value)}


@dataclass(eq=False)
class Guild:
    name: str
    owner: User
    bot_may: Permissions
    everyone_may: Permissions = field(default_factory=lambda: Permissions(EVERYONE_MAY.value))
    id: int = field(default_factory=snowflake)
    bot_role: int = field(default_factory=snowflake)
    members: dict[int, User] = field(default_factory=dict)
    channels: dict[int, "Channel"] = field(default_factory=dict)
    threads: dict[int, "Channel"] = field(default_factory=dict)
    other_roles: dict[int, GuildRole] = field(default_factory=dict)
    is_available: bool = True
    demands_two_factor: bool = False
    has_uploads_limited: bool = False

    def permissions(self, user: User, channel: "Channel | None" = None) -> Permissions:
        if user is self.owner:
            return Permissions.all()
        held, bits = self._role_ids(user), self.everyone_may.value
        for role in self.roles():
            bits |= role.may.value * (role.id in held)
        if channel and channel.is_thread and channel.parent_id:
            channel = self.channels[channel.parent_id]
        overwrites = channel.overwrites if channel else []
        for targets in ({self.id}, held, {user.id}):
            found = [each for each in overwrites if int(each["id"]) in targets]
            for each in found:
                bits &= ~int(each["deny"])
            for each in found:
                bits |= int(each["allow"])
        return Permissions(bits * (user.id in self.members))

    def _role_ids(self, user: User) -> set[int]:
        held = {role.id for role in self.other_roles.values() if user in role.holders}
        return held | {self.bot_role} if user.is_bot else held

    def member(self, user: User) -> Json:
        roles = list(map(str, self._role_ids(user)))
        return {"user": user.payload(), "roles": roles, "joined_at": _SOME_DAY, "flags": 0}

    def roles(self) -> list[GuildRole]:
        everyone = GuildRole("@everyone", self.everyone_may, 0, self.id)
        bots = GuildRole("Baithak", self.bot_may, 2, self.bot_role)
        return [everyone, bots, *self.other_roles.values()]

    def payload(self, bot: User, channel_payload: Callable[["Channel"], Json]) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "roles": [role.payload() for role in self.roles()],
            "members": [self.member(bot)],
            "channels": list(map(channel_payload, self.channels.values())),
            "threads": [each.payload() for each in self.threads.values() if not each.is_archived],
        }


@dataclass(eq=False)
class Channel:
    name: str
    guild: Guild | None = None
    kind: int = TEXT_CHANNEL
    recipient: User | None = None
    parent_id: int | None = None
    topic: str | None = None
    overwrites: list[Json] = field(default_factory=list)
    is_the_bots: bool = False
    is_archived: bool = False
    id: int = field(default_factory=snowflake)
    messages: dict[int, "Message"] = field(default_factory=dict)

    @property
    def is_thread(self) -> bool:
        return self.kind in (THREAD, PRIVATE_THREAD)

    def payload(self) -> Json:
        if self.recipient:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.payload()]}
        assert self.guild
        common: Json = {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "parent_id": self.parent_id and str(self.parent_id),
        }
        if self.is_thread:
            archiving = {"auto_archive_duration": 60, "archive_timestamp": _SOME_DAY}
            return common | {
                "owner_id": str(self.guild.owner.id),
                "message_count": len(self.messages),
                "member_count": 1,
                "thread_metadata": {"archived": self.is_archived, **archiving},
            }
        return common | {
            "position": 0,
            "topic": self.topic,
            "permission_overwrites": self.overwrites,
        }


@dataclass(eq=False)
class Message:
    channel: Channel
    content: Content
    only_for: User | None = None
    """Who sees it, if it is ephemeral."""
    is_silent: bool = False
    id: int = field(default_factory=snowflake)

    @property
    def reader(self) -> User | None:
        """The one person who can see it, if there is only one."""
        return self.only_for or self.channel.recipient

    @property
    def exists(self) -> bool:
        return self.id in self.channel.messages

    def payload(self, bot: User) -> Json:
        guild, content = self.channel.guild, self.content
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            **({"guild_id": str(guild.id)} if guild else {}),
            "author": bot.payload(),
            "type": 0,
            "content": content.words,
            "timestamp": _SOME_DAY,
            "edited_timestamp": None,
            "flags": V2 * content.is_v2 | EPHEMERAL * bool(self.only_for) | SILENT * self.is_silent,
            "components": content.components_payload,
            "attachments": [each.payload() for each in content.attachments],
            **dict.fromkeys(("embeds", "mentions", "mention_roles"), ()),
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        }


class Notification(NamedTuple):
    """A new message that is not silent, as a phone shows it."""

    message: Message
    words: str
    """Empty for Components V2."""
    to: frozenset[User]
    """The users whom it is pushed to."""
    at: float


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
    is_answered: asyncio.Event = field(default_factory=asyncio.Event)
    said: Message | None = None
    """The first new message that came in answer. A newcomer's is followed by an offer."""
    form: Modal | None = None
    """The modal that came in answer."""
    suggestions: list[Json] | None = None
    """The choices that came in answer to an argument that was being typed."""
    screen: Content | None = None
    """What the clicked message was changed to, in answer."""
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when an answer has shown the person something."""
