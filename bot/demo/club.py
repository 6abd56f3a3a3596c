"""The demo's little server: its four members, and what each of them can see."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from weakref import WeakValueDictionary

from bot.delivery.components import Json
from bot.demo.loopback.commands import SUBCOMMAND
from bot.demo.loopback.content import Attachment, Content
from bot.demo.loopback.discord import TOKEN_SECONDS, Discord
from bot.demo.loopback.model import CATEGORY, Channel, Message, Notification, User
from bot.screens.routes import Verb

MEMBERS = ("Layla", "Omar", "Priya", "Oksana")
"""The first owns the server."""
_ROLES = ("Organisers", "Champions")
_TURN_VERBS = (Verb.MOVE, Verb.CONSIDER, Verb.UNCOVER)
_IN_DMS = 1


class Club:
    def __init__(self) -> None:
        discord = self.discord = Discord()
        self.members = {name: discord.add_user(name) for name in MEMBERS}
        guild = self.guild = discord.add_guild("Card Club", owner=self.members[MEMBERS[0]])
        guild.members |= {each.id: each for each in self.members.values()}
        del guild.members[discord.bot.id]  # It is invited once it is running, and says hello.
        self.channel = discord.add_channel(guild, "cards")
        for name in _ROLES:
            discord.add_role(guild, name)
        self.files = WeakValueDictionary[int, Attachment]()
        """Those that a message, or a tab that has yet to catch up, still shows."""
        self._uploads = deque[Attachment](maxlen=len(MEMBERS))
        self.listeners: set[asyncio.Event] = set()
        """Each is set whenever anything may have changed."""
        self._read_until: dict[tuple[User, Channel], float] = {}
        discord.watchers.append(self._keep_files)

    def _keep_files(self, message: Message) -> None:
        self.files.update({each.id: each for each in message.content.attachments})

    def upload(self, file: Attachment) -> Attachment:
        """Keep a member's file for the bot to download."""
        self._uploads.append(file)
        self.files[file.id] = file
        return file

    def changed(self) -> None:
        for listener in self.listeners:
            listener.set()
        interactions, expired = self.discord.interactions, time.time() - TOKEN_SECONDS
        while (oldest := next(iter(interactions.values()), None)) and oldest.at < expired:
            del interactions[oldest.id]  # It holds a screen's pictures.

    def places(self, member: User) -> list[Channel]:
        """The channel, the member's DMs, and each room that they may view."""
        channel, *rooms = (
            each
            for each in self.guild.channels.values()
            if each.kind != CATEGORY and self.guild.permissions(member, each).view_channel
        )
        return [channel, member.dm, *rooms]

    def messages(self, member: User, place: Channel) -> list[Message]:
        return [each for each in place.messages.values() if each.only_for in (None, member)]

    def turns(self, member: User) -> list[Message]:
        """The screens that are waiting for this member's move or vote, the latest last."""
        found = (
            message
            for place in self.places(member)
            for message in place.messages.values()
            if message.reader is member and _asks(message.content)
        )
        return sorted(found, key=lambda message: message.content.at)

    def notifications(self, member: User) -> list[Notification]:
        return [each for each in self.discord.notifications if member in each.to]

    def unread(self, member: User) -> list[Notification]:
        return [
            each
            for each in self.notifications(member)
            if each.message.exists
            and each.at > self._read_until.get((member, each.message.channel), 0)
        ]

    def mark_read(self, member: User, place: Channel) -> None:
        self._read_until[member, place] = time.time()
        self.changed()

    def commands(self, member: User) -> Iterator[Json]:
        """The slash commands that Discord would offer this member, each subcommand by itself."""
        held = self.guild.permissions(member).value
        for root in self.discord.commands.registered.values():
            if int(root.get("default_member_permissions", 0)) & ~held:
                continue
            subcommands = [each for each in root.get("options", ()) if each["type"] == SUBCOMMAND]
            for each in subcommands or [root]:
                yield {
                    "name": f"{root['name']} {each['name']}" if subcommands else root["name"],
                    "description": each["description"],
                    "options": each.get("options", []),
                    "worksInDms": _IN_DMS in root["contexts"],
                }


def _asks(content: Content) -> bool:
    return any(map(content.button, _TURN_VERBS)) or bool(content.button(Verb.ANSWER, ".* yes"))
