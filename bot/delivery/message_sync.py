"""Keeping every message at its current state, with one write in flight for each.

There is no queue of edits: a write sends whatever the message should show at that moment, and is
repeated if that changed meanwhile. So an old screen can never land on top of a newer one.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import discord

from bot import retry
from bot.clock import Clock
from bot.delivery.api import Api
from bot.delivery.dm_channels import DmChannels
from bot.delivery.message_spec import MessageSpec
from bot.delivery.rate_limiter import Priority, RateLimiter
from bot.delivery.render_pool import RenderPool
from bot.delivery.reply import Reply, Sent
from bot.delivery.token_edits import TokenEdits
from bot.delivery.tracked_message import Outlet, TrackedMessage, message_route
from bot.refusal import Refusal
from bot.retry import FAILURES
from bot.screens.layout import Screen
from bot.services.outages import Cause, Outages
from bot.store import Store
from bot.store.messages import Placed
from bot.tables.table import Player

log = logging.getLogger(__name__)

_MOST_RETRIES = 10
"""Of a message that is refused or is the last in its slot. Others are retried for ever."""
_ORDINARY_WAIT_SECONDS = 6
"""A busy channel has to wait for its allowance now and then, and that is no failure."""
_TOKEN_SECONDS = 5
"""The most that a message is held for a request through a token, before it goes the usual way."""


class Reach(Enum):
    """How the latest attempt to write a message went."""

    WORKING = auto()
    FAILING = auto()
    REFUSED = auto()


class MessageSync:
    def __init__(
        self,
        api: Api,
        limiter: RateLimiter,
        tokens: TokenEdits,
        pool: RenderPool,
        dms: DmChannels,
        store: Store,
        clock: Clock,
        outages: Outages,
    ) -> None:
        self._outlet = Outlet(api, limiter, pool, dms, store, clock, self._moved)
        self._tokens = tokens
        self._clock = clock
        self._outages = outages
        self._tracked: dict[str, dict[str, TrackedMessage]] = {}
        self._by_id: dict[int, TrackedMessage] = {}
        self._refusing: set[int] = set()

    async def load(self) -> None:
        for subject, slot, placed in await self._outlet.store.messages.all():
            message = self._by_id[placed.message_id] = self._track(_unknown(subject, slot))
            message.placed = placed

    def presume_refused(self, subject: str, slot: str) -> None:
        """Until it is sent anew, or its reader taps it."""
        self._track(_unknown(subject, slot)).missed_alert = True

    def doubt(self, subject: str, slot: str) -> None:
        """It may have been deleted without our hearing of it, so its next write is not skipped."""
        if message := self._find(subject, slot):
            message.forget_what_it_shows()

    def show(self, spec: MessageSpec, *, redraw: bool = True) -> None:
        """Have the message brought up to date. Without `redraw`, it waits for a write."""
        if self.has(spec.subject, spec.slot) or (spec.to is not None and spec.screen):
            message = self._track(spec)
            message.is_stale |= redraw
            self._wake(message)

    def move_down(self, subject: str, slot: str) -> None:
        """Send the message afresh, below whatever has buried it."""
        if (message := self._find(subject, slot)) and message.spec.screen:
            message.is_buried = message.is_stale = True
            self._wake(message)

    def deleted(self, message_ids: Iterable[int]) -> None:
        """Someone has deleted these. Any that people still need is sent again."""
        for message in filter(None, map(self._by_id.get, message_ids)):
            message.is_deleted = True
            if message.spec.is_live and message.spec.screen and not message.spec.send_once:
                message.is_stale = True
                self._wake(message)

    def retry_failures(self) -> None:
        """An outage has ended, and whatever failed meanwhile says nothing of its destination."""
        for message in self._every():
            if message.error and not retry.is_refusal(message.error):
                self._note(message, None)
                self._retry_in(message, 0)

    def retry_in_channels(self, channel_ids: Collection[int]) -> None:
        """Our permissions there have changed."""
        self._refusing.difference_update(channel_ids)
        for message in self._every():
            if message.error and isinstance(to := message.spec.to, int) and to in channel_ids:
                self._retry_in(message, 0)

    def part_from(self, player_id: int) -> None:
        """Whatever is still to be written to this person's DMs, nothing more is stored of them."""
        for message in self._every():
            if isinstance(message.spec.to, Player) and message.spec.to.id == player_id:
                message.spec = replace(message.spec, is_last=True)

    def finish(self, subject: str) -> None:
        """Forget a subject's messages, each once it has nothing left to write."""
        for message in list(self._tracked.get(subject, {}).values()):
            message.spec = replace(message.spec, is_last=True)
            self._wake(message)

    def has(self, subject: str, slot: str) -> bool:
        return self._find(subject, slot) is not None

    def is_delivered(self, subject: str, slot: str) -> bool:
        """Whether people have some version of it to look at."""
        if (message := self._find(subject, slot)) is None:
            return False
        if message.spec.to is None:
            return message.reply is not None and message.reply.is_usable
        return message.is_current and not message.is_deleted and not message.is_alert_only

    def reach(self, subject: str, slot: str) -> Reach:
        """While every request is failing, another way to the same people would do no better."""
        reach = _reach(message) if (message := self._find(subject, slot)) else Reach.WORKING
        return Reach.WORKING if reach is Reach.FAILING and self._outages.has(Cause.API) else reach

    def refuses(self, channel_id: int) -> bool:
        """Whether a write to this channel of a server was refused, and nothing sent there since."""
        return channel_id in self._refusing

    def has_written_since(self, moment: float) -> bool:
        """Whether any message at all has been written, other than in answer to a click."""
        return self._outlet.api.wrote_at >= moment

    def slot_of(self, subject: str, message_id: int) -> str | None:
        message = self._by_id.get(message_id)
        return message.spec.slot if message and message.spec.subject == subject else None

    @asynccontextmanager
    async def answering(self, reply: Reply, spec: MessageSpec) -> AsyncIterator[None]:
        """Hold a clicked message while its table changes, then answer the click by updating it.

        If the body raises, the click is left to the caller to answer.
        """
        message = self._track(spec)
        is_busy = message.holders > 0
        if is_busy:  # The answer must wait for that write, but the move need not.
            await reply.defer()
            yield
        async with self._holding(message):
            if not is_busy:
                yield
            await self._answer(message, reply)

    async def _answer(self, message: TrackedMessage, reply: Reply) -> None:
        spec, clicked = message.spec, reply.interaction.message
        assert spec.screen is not None
        assert clicked is not None
        attached = message.forget_what_it_shows()
        if self._by_id.get(clicked.id) is not message:
            attached = {}
        screen, message.is_stale = spec.screen(), False
        try:
            async with asyncio.timeout(_TOKEN_SECONDS):
                sent = await reply.edit(screen, attached)
        except FAILURES as error:
            log.warning("%s: a click could not be answered: %r", spec.subject, error)
            message.is_stale = True
        else:
            await self._adopt(message, spec, screen, reply, sent._replace(message_id=clicked.id))

    @asynccontextmanager
    async def opening(self, reply: Reply, spec: MessageSpec) -> AsyncIterator[None]:
        """As `answering`, but the answer is a new message, which replaces any in its slot."""
        message = self._track(spec)
        reply.is_public = spec.to is not None
        async with self._holding(message, forget_on_error=True):
            yield
            spec, replaced = message.spec, message.reply if message.spec.to is None else None
            assert spec.screen is not None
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
        """Make sure of a player's DMs before the body seats them, by opening their screen there."""
        message = self._track(spec)
        async with self._holding(message, forget_on_error=True):
            try:
                await message.open_with(greeting)
            except FAILURES as error:
                raise Refusal("dms-closed" if retry.is_refusal(error) else "dms-failing") from None
            self._note(message, None)
            try:
                yield
            except Exception:
                await message.place(None)
                raise

    async def _adopt(
        self, message: TrackedMessage, spec: MessageSpec, screen: Screen, reply: Reply, sent: Sent
    ) -> None:
        """The message that a person is looking at is the one to keep current."""
        reach, channel_id = _reach(message), reply.interaction.channel_id
        message.shown, message.attached, message.reply = screen, sent.attached, reply
        message.missed_alert = False
        if spec.to is not None and channel_id and sent.message_id:
            digest = message.digest(screen)
            await message.place(Placed(channel_id, sent.message_id, spec.resend_key, digest))
        self._note(message, None, was=reach)
        if spec.when_shown:
            self._clock.spawn(spec.when_shown)

    def _every(self) -> Iterator[TrackedMessage]:
        return (message for slots in self._tracked.values() for message in slots.values())

    def _find(self, subject: str, slot: str) -> TrackedMessage | None:
        return slots.get(slot) if (slots := self._tracked.get(subject)) else None

    def _track(self, spec: MessageSpec) -> TrackedMessage:
        slots = self._tracked.setdefault(spec.subject, {})
        if (message := slots.get(spec.slot)) is None:
            message = slots[spec.slot] = TrackedMessage(self._outlet, spec)
        if spec.revision >= message.spec.revision:
            if message.error and spec.to != message.spec.to:
                message.error, message.failures = None, 0
            message.spec = spec
        return message

    def _forget(self, message: TrackedMessage) -> None:
        slots = self._tracked.get(message.spec.subject, {})
        if slots.get(message.spec.slot) is message:
            del slots[message.spec.slot]
        if not slots:
            self._tracked.pop(message.spec.subject, None)
        if message.placed:
            self._by_id.pop(message.placed.message_id, None)

    def _moved(self, message: TrackedMessage, old: Placed | None) -> None:
        if message.placed:
            self._by_id[message.placed.message_id] = message
        if old:
            self._by_id.pop(old.message_id, None)
            if not message.spec.send_once and not message.is_deleted:
                what = f"{message.spec.subject}: deleting an old message"
                self._clock.spawn(partial(self._clock.retry, what, partial(self._delete, old)))

    async def _delete(self, placed: Placed) -> None:
        """Its reader may tap it meanwhile, which makes it the current message again."""
        if placed.message_id in self._by_id:
            return
        try:
            await self._outlet.api.request(message_route("DELETE", placed))
        except discord.HTTPException as error:
            if not retry.is_refusal(error):
                raise
        self.deleted([placed.message_id])

    @asynccontextmanager
    async def _holding(
        self, message: TrackedMessage, *, forget_on_error: bool = False
    ) -> AsyncIterator[None]:
        message.holders += 1
        try:
            async with message.lock:
                yield
        except Exception:
            if forget_on_error and not (message.placed or message.reply or message.is_stale):
                self._forget(message)
            raise
        finally:
            message.holders -= 1
            self._wake(message)

    def _wake(self, message: TrackedMessage) -> None:
        spec = message.spec
        if message.holders:
            return
        is_barred = message.retry is not None and retry.is_refusal(message.error)
        if not message.is_stale or (is_barred and spec.screen):
            if spec.is_last and (is_barred or not message.retry):
                self._forget(message)
        elif spec.to is None or spec.screen is None:  # Neither counts towards the global limit.
            self._clock.spawn(partial(self._write, message))
        elif self._may_use_token(message):
            self._clock.spawn(partial(self._write_by_token, message))
        else:
            self._outlet.limiter.submit(message, _priority(message), partial(self._write, message))

    def _may_use_token(self, message: TrackedMessage) -> bool:
        spec, reply = message.spec, message.reply
        if spec.priority is not Priority.PROMPT or not isinstance(spec.to, Player):
            return False
        is_editable = reply is not None and reply.is_usable and not message.needs_sending
        return is_editable and self._tokens.take()

    async def _write_by_token(self, message: TrackedMessage) -> None:
        """Whatever goes wrong, the message is left stale with no token, to go the usual way."""
        if message.holders or not message.is_stale:
            return
        async with self._holding(message):
            spec, placed, message.is_stale = message.spec, message.placed, False
            try:
                async with asyncio.timeout(_TOKEN_SECONDS / 2):
                    is_done = await message.step(by_token=True)
            except Exception as error:
                self._tokens.failed(error)
                message.reply, message.is_stale = None, True
            else:
                self._written(message, spec, placed, _reach(message), is_done=is_done)

    async def _write(self, message: TrackedMessage) -> None:
        if message.holders or not message.is_stale:
            return
        async with self._holding(message):
            spec, placed, reach = message.spec, message.placed, _reach(message)
            message.is_stale = False
            try:
                is_done = await message.step()
            except Exception as error:
                self._failed(message, spec, error)
            else:
                self._written(message, spec, placed, reach, is_done=is_done)

    def _written(
        self,
        message: TrackedMessage,
        spec: MessageSpec,
        before: Placed | None,
        was: Reach,
        *,
        is_done: bool,
    ) -> None:
        is_new = message.placed and (not before or before.message_id != message.placed.message_id)
        if is_new and isinstance(spec.to, int):
            self._refusing.discard(spec.to)
        if is_new and spec.when_sent:
            self._clock.spawn(spec.when_sent)
        if not is_done:
            message.is_stale = True
            return
        if message.missed_alert and isinstance(spec.to, int):
            self._refusing.add(spec.to)
        self._note(message, None, was=was)
        if spec.when_shown and message.shown and not message.missed_alert:
            self._clock.spawn(spec.when_shown)

    def _failed(self, message: TrackedMessage, spec: MessageSpec, error: Exception) -> None:
        if spec.to is None and isinstance(error, discord.HTTPException) and error.status < 500:
            message.reply = message.shown = None  # Dismissed, or its token has run out.
            return
        if spec.to != message.spec.to:  # It has been sent elsewhere meanwhile.
            message.is_stale = True
            return
        wait = retry.wait_after(error, message.failures + 1)
        if isinstance(error, discord.RateLimited) and wait <= _ORDINARY_WAIT_SECONDS:
            self._retry_in(message, wait)
            return
        is_refusal = retry.is_refusal(error)
        if is_refusal and isinstance(spec.to, int):
            self._refusing.add(spec.to)
        trace = None if isinstance(error, FAILURES) else error
        level = logging.INFO if is_refusal or (message.failures and not trace) else logging.WARNING
        log.log(level, "%s: %s failed: %r", spec.subject, spec.slot, error, exc_info=trace)
        self._note(message, error)
        if message.failures <= _MOST_RETRIES or not (is_refusal or spec.is_last):
            self._retry_in(message, wait)
        elif not spec.is_last:  # Only a change to the message will have it tried again.
            message.retry = self._clock.later(wait, partial(self._lift_bar, message))

    def _note(
        self, message: TrackedMessage, error: Exception | None, was: Reach | None = None
    ) -> None:
        was = was or _reach(message)
        message.error, message.failures = error, message.failures + 1 if error else 0
        if message.retry:
            message.retry.cancel()
            message.retry = None
        if _reach(message) is not was and message.spec.when_reach_changes:
            self._clock.spawn(message.spec.when_reach_changes)

    def _retry_in(self, message: TrackedMessage, seconds: float) -> None:
        async def again() -> None:
            message.is_stale = True
            await self._lift_bar(message)

        if message.retry:
            message.retry.cancel()
        message.retry = self._clock.later(seconds, again)

    async def _lift_bar(self, message: TrackedMessage) -> None:
        message.retry = None
        self._wake(message)


def _unknown(subject: str, slot: str) -> MessageSpec:
    return MessageSpec(subject=subject, revision=-1, slot=slot, to=None, screen=None)


def _reach(message: TrackedMessage) -> Reach:
    if retry.is_refusal(message.error) or message.missed_alert:
        return Reach.REFUSED
    return Reach.FAILING if message.error else Reach.WORKING


def _priority(message: TrackedMessage) -> Priority:
    if message.is_alert_only:  # Whoever was notified may be looking at it already.
        return Priority.PROMPT
    # A new message is news, such as being marked away, and must not starve with the edits.
    is_news = message.spec.priority > Priority.ROOM and not message.is_current
    return Priority.BACKGROUND if is_news else message.spec.priority
