"""One message: where it is, what it shows, and the requests that bring it up to date."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256

import discord

from bot.clock import Alarm
from bot.delivery import wire
from bot.delivery.post import Post
from bot.delivery.reply import FAILURES, Reply
from bot.delivery.studio import Studio
from bot.screens.layout import Screen
from bot.store import Store
from bot.store.messages import Placed
from bot.tables.table import Player

UNKNOWN_MESSAGE = 10008


@dataclass(eq=False)
class Mailbox:
    client: discord.Client
    store: Store
    studio: Studio
    post: Post
    placed: Placed | None = None
    reply: Reply | None = None
    """The way to an ephemeral message."""
    shown: Screen | None = None
    is_stale: bool = False
    is_buried: bool = False
    shut_until: float | None = None
    failures: int = 0
    retry: Alarm | None = None
    holders: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _nonce: tuple[int, str] | None = None
    """Kept until an edition is sent, so that Discord drops the double if its answer is lost."""

    @property
    def is_current(self) -> bool:
        """Whether this edition has been sent, to where it belongs now."""
        placed, to = self.placed, self.post.to
        if placed is None or (isinstance(to, int) and to != placed.channel_id):
            return False
        return placed.edition == self.post.edition

    async def write(self) -> None:
        post = self.post
        if post.screen is None:
            self.shown = None
            return await self.place(None)
        if post.is_keepsake and self.is_current:
            return None
        screen = post.screen()
        if post.to is None:
            await self._edit_ephemeral(screen)
        elif not self.is_current or self.is_buried or not await self._edit(screen):
            await self._send_or_edit(screen)
        return None

    async def _send_or_edit(self, screen: Screen) -> None:
        """Someone who has closed their DMs can still be shown things in the message they have."""
        try:
            await self.send(screen)
        except discord.Forbidden:
            if self.placed is None or self.post.is_keepsake or not await self._edit(screen):
                raise
            self.is_buried = False
            await self.place(self.placed._replace(edition=self.post.edition))

    async def _edit_ephemeral(self, screen: Screen) -> None:
        if self.reply is None or not self.reply.is_usable:
            self.shown = None
        elif screen != self.shown:
            await self.reply.edit(screen)
            self.shown = screen

    async def _edit(self, screen: Screen) -> bool:
        """False if the message has been deleted."""
        assert self.placed is not None
        if screen != self.shown:
            packed = await wire.pack(screen, self.studio, self.post.subject)
            self.shown = None  # If the request fails, it may yet have taken effect.
            try:
                await self._message(self.placed).edit(**packed.as_edit)
            except discord.NotFound as error:
                if error.code == UNKNOWN_MESSAGE:
                    return False
                raise
            self.shown = screen
        return True

    async def send(self, screen: Screen) -> None:
        post = self.post
        assert post.to is not None
        channel_id = await self._dm_channel(post.to) if isinstance(post.to, Player) else post.to
        if self._nonce is None or self._nonce[0] != post.edition:
            self._nonce = post.edition, self._new_nonce()
        packed, nonce = await wire.pack(screen, self.studio, self.post.subject), self._nonce[1]
        try:
            message = await self.client.get_partial_messageable(channel_id).send(
                **packed.as_new, nonce=nonce, silent=post.is_silent
            )
        except discord.NotFound:  # The message that this nonce made has been deleted.
            self._nonce = None
            raise
        self._nonce = None
        self.shown, self.is_buried = screen, False
        if self.failures:  # Then we may have been handed an earlier attempt, with an older screen.
            self.shown, self.is_stale = None, True
        await self.place(Placed(channel_id, message.id, post.edition))

    def _new_nonce(self) -> str:
        """A keepsake's is the same after a restart, so that a crash cannot post a result twice."""
        post = self.post
        identity = repr((post.subject, post.slot, post.edition, self.placed)).encode()
        return sha256(identity).hexdigest()[:24] if post.is_keepsake else secrets.token_hex(12)

    async def place(self, placed: Placed | None) -> None:
        """Note where the message is now, and delete the one that it replaces."""
        old, self.placed = self.placed, placed
        if placed == old:
            return
        try:
            if not self.post.is_last:
                await self.store.messages.set(self.post.subject, self.post.slot, placed)
        finally:
            if old and not self.post.is_keepsake and not (placed and placed[:2] == old[:2]):
                with suppress(*FAILURES):
                    await self._message(old).delete()

    def _message(self, placed: Placed) -> discord.PartialMessage:
        channel = self.client.get_partial_messageable(placed.channel_id)
        return channel.get_partial_message(placed.message_id)

    async def _dm_channel(self, player: Player) -> int:
        """Kept for good, since Discord limits how fast DMs may be opened."""
        if (channel_id := await self.store.players.dm_channel(player.id)) is None:
            channel_id = (await self.client.create_dm(discord.Object(player.user_id))).id
            await self.store.players.set_dm_channel(player.id, channel_id)
        return channel_id
