"""Keeping every message at its current state, with one write in flight for each.

There is no queue of edits: a write sends whatever the message should show at that moment, and is
repeated if that changed meanwhile. So an old screen can never land on top of a newer one.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import retry
from bot.delivery.api import Api
from bot.delivery.dm_channels import DmChannels
from bot.delivery.message_index import MessageIndex
from bot.delivery.message_spec import MessageSpec
from bot.delivery.message_writer import TOKEN_SECONDS, MessageWriter
from bot.delivery.rate_limiter import RateLimiter
from bot.delivery.render_pool import RenderPool
from bot.delivery.reply import Reply, Sent
from bot.delivery.retry import FAILURES
from bot.delivery.token_edits import TokenEdits
from bot.delivery.tracked_message import Outlet, Reach, TrackedMessage, message_route
from bot.refusal import Refusal
from bot.screens.layout import Screen
from bot.services.outages import Cause, Outages
from bot.services.scheduler import Scheduler
from bot.store import Store
from bot.store.messages import Placed
from bot.subject import Subject
from bot.tables.seat import Player

log = logging.getLogger(__name__)


class MessageSync:
    def __init__(
        self,
        api: Api,
        limiter: RateLimiter,
        tokens: TokenEdits,
        pool: RenderPool,
        dms: DmChannels,
        store: Store,
        scheduler: Scheduler,
        outages: Outages,
    ) -> None:
        self._outlet = Outlet(api, limiter, pool, dms, store, scheduler, self._moved)
        self._index = MessageIndex(self._outlet)
        self._writer = MessageWriter(self._index, limiter, tokens, scheduler)
        self._scheduler = scheduler
        self._outages = outages

    async def load(self) -> None:
        for subject, slot, placed in await self._outlet.store.messages.all():
            message = self._index.track(_unknown(subject, slot))
            self._index.by_id[placed.message_id], message.placed = message, placed

    def presume_refused(self, subject: Subject, slot: str) -> None:
        """Mark a message as refused by Discord, until it is sent anew or its reader taps it."""
        self._index.track(_unknown(subject, slot)).missed_alert = True

    def doubt(self, subject: Subject, slot: str) -> None:
        """Force a message's next write, since it may have been deleted while events were missed."""
        if message := self._index.find(subject, slot):
            message.forget_what_it_shows()

    def show(self, spec: MessageSpec, *, redraw: bool = True) -> None:
        """Set a message's desired state and schedule a write.

        Without `redraw`, the spec is only recorded for the next write.
        """
        if self.has(spec.subject, spec.slot) or (spec.to is not None and spec.screen):
            message = self._index.track(spec)
            message.is_stale |= redraw
            self._writer.wake(message)

    def move_down(self, subject: Subject, slot: str) -> None:
        """Resend the message at the bottom of its channel."""
        if (message := self._index.find(subject, slot)) and message.spec.screen:
            message.is_buried = message.is_stale = True
            self._writer.wake(message)

    def deleted(self, message_ids: Iterable[int]) -> None:
        """Record that these messages were deleted, and resend any that are still needed."""
        for message in filter(None, map(self._index.by_id.get, message_ids)):
            message.is_deleted = True
            if message.spec.is_live and message.spec.screen and not message.spec.send_once:
                message.is_stale = True
                self._writer.wake(message)

    def retry_failures(self) -> None:
        """After an outage, retry every failed write but the refusals, and reset its back-off."""
        for message in self._index:
            if message.error and not retry.is_refusal(message.error):
                self._writer.note(message, None)
                self._writer.retry_in(message, 0)

    def retry_in_channels(self, channel_ids: Collection[int]) -> None:
        """Retry the failed writes to these channels, where the bot's permissions have changed."""
        self._writer.refusing.difference_update(channel_ids)
        for message in self._index:
            if message.error and isinstance(to := message.spec.to, int) and to in channel_ids:
                self._writer.retry_in(message, 0)

    def stop_storing_dms(self, player_id: int) -> None:
        """Stop storing the ids of this player's DMs. Pending writes are still sent."""
        for message in self._index:
            if isinstance(message.spec.to, Player) and message.spec.to.id == player_id:
                message.spec = replace(message.spec, is_last=True)

    def finish(self, subject: Subject) -> None:
        """Forget a subject's messages, each once it has nothing left to write."""
        for message in self._index.about(subject):
            message.spec = replace(message.spec, is_last=True)
            self._writer.wake(message)

    def has(self, subject: Subject, slot: str) -> bool:
        return self._index.find(subject, slot) is not None

    def is_in_use(self, subject: Subject, slot: str) -> bool:
        """Whether the slot has a message, or one on its way."""
        message = self._index.find(subject, slot)
        return message is not None and bool(message.placed or message.spec.screen)

    def is_delivered(self, subject: Subject, slot: str) -> bool:
        """Whether some version of the message is visible, even if it is out of date."""
        if (message := self._index.find(subject, slot)) is None:
            return False
        if message.spec.to is None:
            return message.reply is not None and message.reply.is_usable
        return message.is_current and not message.is_deleted and not message.is_alert_only

    def reach(self, subject: Subject, slot: str) -> Reach:
        """How the latest write of a message went.

        A failure during an API outage counts as working, since a fallback would fail too.
        """
        reach = message.reach if (message := self._index.find(subject, slot)) else Reach.WORKING
        return Reach.WORKING if reach is Reach.FAILING and self._outages.has(Cause.API) else reach

    def refuses(self, channel_id: int) -> bool:
        """Whether a write to this channel of a server was refused, and nothing sent there since."""
        return channel_id in self._writer.refusing

    def has_written_since(self, moment: float) -> bool:
        """Whether any message at all has been written, other than in answer to a click."""
        return self._outlet.api.wrote_at >= moment

    def slot_of(self, subject: Subject, message_id: int) -> str | None:
        message = self._index.by_id.get(message_id)
        return message.spec.slot if message and message.spec.subject == subject else None

    @asynccontextmanager
    async def answering(self, reply: Reply, spec: MessageSpec) -> AsyncIterator[None]:
        """Lock a clicked message while its table changes, then answer the click by updating it.

        If the body raises, the click is left to the caller to answer.
        """
        message = self._index.track(spec)
        is_busy = message.holders > 0
        if is_busy:  # The answer must wait for that write, but the move need not.
            await reply.defer()
            yield
        async with self._writer.holding(message):
            if not is_busy:
                yield
            await self._answer(message, reply)

    async def _answer(self, message: TrackedMessage, reply: Reply) -> None:
        spec, clicked = message.spec, reply.interaction.message
        assert clicked is not None
        if spec.screen is None:  # The click has made the message needless, and it is to be deleted.
            await reply.defer()
            return
        attached = message.forget_what_it_shows()
        if self._index.by_id.get(clicked.id) is not message:
            attached = {}
        screen, message.is_stale = spec.screen(), False
        try:
            async with asyncio.timeout(TOKEN_SECONDS):
                sent = await reply.edit(screen, attached)
        except FAILURES as error:
            log.warning("%s: a click could not be answered: %r", spec.subject, error)
            message.is_stale = True
        else:
            await self._adopt(message, spec, screen, reply, sent._replace(message_id=clicked.id))

    @asynccontextmanager
    async def opening(self, reply: Reply, spec: MessageSpec) -> AsyncIterator[None]:
        """As `answering`, but the answer is a new message, which replaces any in its slot."""
        message = self._index.track(spec)
        reply.is_public = spec.to is not None
        async with self._writer.holding(message, forget_on_error=True):
            yield
            spec, replaced = message.spec, message.reply if message.spec.to is None else None
            assert spec.screen is not None
            if reply.is_public and reply.is_private_placeholder:
                message.is_stale = True  # It is posted in the ordinary way instead.
                await reply.dismiss()
                return
            screen, was_stale, message.is_stale = spec.screen(), message.is_stale, False
            try:
                sent = await reply.send(screen, public=reply.is_public, keep=True)
            except FAILURES as error:
                log.warning("%s: a screen could not be opened: %r", spec.subject, error)
                message.is_stale |= was_stale
                self._outages.faltered(spec.subject)
                return
            await self._adopt(message, spec, screen, reply, sent)
        if replaced and replaced.is_usable:
            await replaced.dismiss()

    @asynccontextmanager
    async def checking_dms(self, spec: MessageSpec, greeting: Screen) -> AsyncIterator[None]:
        """Check that a player's DMs are open, by sending `greeting`, before the body seats them."""
        message = self._index.track(spec)
        async with self._writer.holding(message, forget_on_error=True):
            try:
                await message.open_with(greeting)
            except FAILURES as error:
                raise Refusal("dms-closed" if retry.is_refusal(error) else "dms-failing") from None
            self._writer.note(message, None)
            try:
                yield
            except Exception:
                await message.place(None)
                raise

    async def _adopt(
        self, message: TrackedMessage, spec: MessageSpec, screen: Screen, reply: Reply, sent: Sent
    ) -> None:
        """Track the message that a reply has just written, in place of any other in its slot."""
        reach, channel_id = message.reach, reply.interaction.channel_id
        message.shown, message.attached, message.reply = screen, sent.attached, reply
        message.missed_alert = False
        if spec.to is not None and channel_id and sent.message_id:
            digest = message.digest(screen)
            await message.place(Placed(channel_id, sent.message_id, spec.resend_key, digest))
        self._writer.note(message, None, was=reach)
        if spec.when_shown:
            self._scheduler.spawn(spec.when_shown)

    def _moved(self, message: TrackedMessage, old: Placed | None) -> None:
        if message.placed:
            self._index.by_id[message.placed.message_id] = message
        if old:
            self._index.by_id.pop(old.message_id, None)
            if not message.spec.send_once and not message.is_deleted:
                what = f"{message.spec.subject}: deleting an old message"
                self._scheduler.spawn(
                    partial(self._scheduler.retry, what, partial(self._delete, old))
                )

    async def _delete(self, placed: Placed) -> None:
        """Delete a replaced message, unless a tap has since made it the current one again."""
        if placed.message_id in self._index.by_id:
            return
        try:
            await self._outlet.api.request(message_route("DELETE", placed))
        except discord.HTTPException as error:
            if not retry.is_refusal(error):
                raise
        self.deleted([placed.message_id])


def _unknown(subject: Subject, slot: str) -> MessageSpec:
    return MessageSpec(subject=subject, revision=-1, slot=slot, to=None, screen=None)
