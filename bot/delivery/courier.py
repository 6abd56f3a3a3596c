"""Keeping every message at its current state, with one write in flight for each.

There is no queue of edits: a write sends whatever the message should show at that moment, and is
repeated if that changed meanwhile. So an old screen can never land on top of a newer one.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import discord

from bot.clock import Clock
from bot.delivery.mailbox import UNKNOWN_MESSAGE, Mailbox
from bot.delivery.pacer import PATIENCE_SECONDS, Pacer, Priority
from bot.delivery.post import Post
from bot.delivery.reply import FAILURES, Reply
from bot.delivery.studio import Studio
from bot.delivery.traffic import Traffic
from bot.refusal import Refusal
from bot.screens.layout import Screen
from bot.store import Store
from bot.store.messages import Placed
from bot.tables.table import Player

log = logging.getLogger(__name__)

_RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 120, 300)
# Too many refusals get the bot's address banned, so a shut door is not tried on every card.
_SHUT_DM_SECONDS, _SHUT_CHANNEL_SECONDS = 600, 60
_ANSWER_SECONDS = 5
"""discord.py would retry an answer for 25 s, while the next prompt waited behind it."""
_OPENING_DMS_TOO_FAST, _NO_MUTUAL_SERVER = 40003, 50278


class Courier:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        clock: Clock,
        pacer: Pacer,
        traffic: Traffic,
        studio: Studio,
    ) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._pacer = pacer
        self._traffic = traffic
        self._studio = studio
        self._boxes: dict[str, dict[str, Mailbox]] = {}

    async def load(self) -> None:
        for subject, slot, placed in await self._store.messages.all():
            self._box(
                Post(subject=subject, revision=-1, slot=slot, to=None, screen=None)
            ).placed = placed

    def show(self, post: Post, *, redraw: bool = True) -> None:
        """Have the message brought up to date. Without `redraw`, it waits for a write."""
        if self._find(post.subject, post.slot) or (post.to is not None and post.screen):
            box = self._box(post)
            box.is_stale |= redraw
            self._wake(box)

    def move_down(self, subject: str, slot: str) -> None:
        """Send the message afresh, below whatever has buried it."""
        if box := self._find(subject, slot):
            box.is_buried = box.is_stale = True
            self._wake(box)

    def lost(self, subject: str, message_id: int) -> bool:
        """Whether a deleted message was one of these. If it is shown again, it is sent again."""
        if box := self._find(subject, self.slot_of(subject, message_id) or ""):
            box.shown = None
        return box is not None

    def part_from(self, player_id: int) -> None:
        """Whatever is still to be written to this person's DMs, nothing more is stored of them."""
        for box in (box for boxes in self._boxes.values() for box in boxes.values()):
            if isinstance(box.post.to, Player) and box.post.to.id == player_id:
                box.post = replace(box.post, is_last=True)

    def finish(self, subject: str) -> None:
        """Forget a subject's messages, each once it has nothing left to write."""
        for box in list(self._boxes.get(subject, {}).values()):
            box.post = replace(box.post, is_last=True)
            self._wake(box)

    def is_shut(self, subject: str, slot: str) -> bool:
        return (box := self._find(subject, slot)) is not None and box.shut_until is not None

    def has(self, subject: str, slot: str) -> bool:
        return self._find(subject, slot) is not None

    def slot_of(self, subject: str, message_id: int) -> str | None:
        boxes = self._boxes.get(subject, {}).items()
        return next(
            (s for s, box in boxes if box.placed and box.placed.message_id == message_id), None
        )

    @asynccontextmanager
    async def answering(self, reply: Reply, post: Post) -> AsyncIterator[None]:
        """Hold a clicked message while its table changes, then answer the click by updating it.

        If the body raises, the click is left to the caller to answer.
        """
        box, message = self._box(post), reply.interaction.message
        assert message is not None
        if (
            is_busy := box.holders > 0
        ):  # The answer must wait for that write, but the move need not.
            await reply.defer()
            yield
        async with self._holding(box):
            if not is_busy:
                yield
            await self._answer(box, reply, message.id)

    async def _answer(self, box: Mailbox, reply: Reply, message_id: int) -> None:
        post = box.post
        assert post.screen is not None
        screen, box.is_stale, box.shown = post.screen(), False, None
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await reply.edit(screen)
        except FAILURES as error:
            log.warning("%s: a click could not be answered: %s", post.subject, error)
            box.is_stale = True
        else:
            await self._adopt(box, post, screen, reply, message_id)

    @asynccontextmanager
    async def opening(self, reply: Reply, post: Post) -> AsyncIterator[None]:
        """As `answering`, but the answer is a new message, which replaces any in its slot."""
        box = self._box(post)
        reply.is_public = post.to is not None
        async with self._holding(box, forget_on_error=True):
            yield
            post, replaced = box.post, box.reply
            assert post.screen is not None
            screen, was_stale, box.is_stale = post.screen(), box.is_stale, False
            try:
                message_id = await reply.send(screen, public=reply.is_public, keep=True)
            except FAILURES as error:
                log.warning("%s: a screen could not be opened: %s", post.subject, error)
                box.is_stale |= was_stale
                return
            await self._adopt(box, post, screen, reply, message_id)
        if replaced and replaced.is_usable:
            await replaced.dismiss()

    @asynccontextmanager
    async def knocking(self, post: Post, greeting: Screen) -> AsyncIterator[None]:
        """Make sure of a player's DMs before the body seats them, by opening their screen there."""
        box = self._box(post)
        async with self._holding(box, forget_on_error=True):
            try:
                async with self._pacer.turn():
                    await box.send(greeting)
            except discord.HTTPException as error:
                if _is_shut(error):
                    raise Refusal("dms-closed") from None
                raise
            placed, box.shut_until = box.placed, None
            try:
                yield
            except Exception:
                await box.place(None)
                raise
            await self._store.messages.set(post.subject, post.slot, placed)

    async def _adopt(
        self, box: Mailbox, post: Post, screen: Screen, reply: Reply, message_id: int | None
    ) -> None:
        """The message that a person is looking at is the one to keep current."""
        box.shown, box.shut_until = screen, None
        if post.to is None:
            box.reply = reply
        elif reply.interaction.channel_id and message_id:
            await box.place(Placed(reply.interaction.channel_id, message_id, post.edition))
        if post.when_shown:
            self._clock.spawn(post.when_shown)

    def _find(self, subject: str, slot: str) -> Mailbox | None:
        return self._boxes.get(subject, {}).get(slot)

    def _box(self, post: Post) -> Mailbox:
        boxes = self._boxes.setdefault(post.subject, {})
        if (box := boxes.get(post.slot)) is None:
            box = boxes[post.slot] = Mailbox(self._client, self._store, self._studio, post)
        if post.revision >= box.post.revision:
            box.shut_until = box.shut_until if post.to == box.post.to else None
            box.post = post
        return box

    def _forget(self, box: Mailbox) -> None:
        boxes = self._boxes.get(box.post.subject, {})
        if boxes.get(box.post.slot) is box:
            del boxes[box.post.slot]
        if not boxes:
            self._boxes.pop(box.post.subject, None)

    @asynccontextmanager
    async def _holding(self, box: Mailbox, *, forget_on_error: bool = False) -> AsyncIterator[None]:
        box.holders += 1
        try:
            async with box.lock:
                yield
        except Exception:
            if forget_on_error and not (box.placed or box.reply or box.is_stale):
                self._forget(box)
            raise
        finally:
            box.holders -= 1
            self._wake(box)

    def _wake(self, box: Mailbox) -> None:
        if box.holders:
            return
        if not box.is_stale or self._clock.now() < (box.shut_until or 0):
            if box.post.is_last:
                self._forget(box)
        elif box.post.to is None:  # Edits through an interaction's token are exempt from the limit.
            self._clock.spawn(partial(self._write, box))
        else:
            # A new message is news, such as being marked away, and must not starve with the edits.
            is_news = box.post.priority is Priority.WAITING and not box.is_current
            priority = Priority.ERRAND if is_news else box.post.priority
            self._pacer.submit(box, priority, partial(self._write, box))

    async def _write(self, box: Mailbox) -> None:
        if box.holders or not box.is_stale:
            return
        is_spare = box.post.priority is Priority.WAITING
        if box.placed and is_spare and (wait := self._traffic.scarce_for(box.placed.channel_id)):
            self._retry_in(box, wait)
            return
        async with self._holding(box):
            post, placed, box.is_stale = box.post, box.placed, False
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await box.write()
            except Exception as error:
                self._failed(box, error)
            else:
                box.failures, box.shut_until = 0, None
                if post.when_shown and box.shown:
                    self._clock.spawn(post.when_shown)
                if post.when_sent and box.placed != placed:
                    self._clock.spawn(post.when_sent)

    def _failed(self, box: Mailbox, error: Exception) -> None:
        post = box.post
        if post.to is None and isinstance(error, discord.HTTPException) and error.status < 500:
            box.reply = box.shown = None  # Dismissed, or its token has run out.
        elif isinstance(error, discord.HTTPException) and _is_shut(error):
            log.info("%s: %s is shut to us (%s)", post.subject, post.slot, error)
            wait = _SHUT_DM_SECONDS if isinstance(post.to, Player) else _SHUT_CHANNEL_SECONDS
            box.shut_until = self._clock.now() + wait
            box.failures += 1
            if not post.is_last and box.failures <= len(_RETRY_SECONDS):
                self._retry_in(box, wait + 1)
            if post.when_shut:
                self._clock.spawn(post.when_shut)
        else:
            trace = None if isinstance(error, FAILURES) else error
            log.warning("%s: %s failed: %r", post.subject, post.slot, error, exc_info=trace)
            box.failures += 1
            if box.failures <= len(_RETRY_SECONDS) or not post.is_last:
                self._retry_in(box, _RETRY_SECONDS[min(box.failures, len(_RETRY_SECONDS)) - 1])

    def _retry_in(self, box: Mailbox, seconds: float) -> None:
        if box.retry:
            box.retry.cancel()
        box.retry = self._clock.later(seconds, partial(self._retry, box))

    async def _retry(self, box: Mailbox) -> None:
        if box.failures or box.is_stale:
            box.is_stale = True
            self._wake(box)


def _is_shut(error: discord.HTTPException) -> bool:
    refused = error.status in (403, 404) or error.code == _NO_MUTUAL_SERVER
    return refused and error.code not in (_OPENING_DMS_TOO_FAST, UNKNOWN_MESSAGE)
