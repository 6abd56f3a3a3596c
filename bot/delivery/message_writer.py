"""Scheduling each message's writes, one at a time, and retrying those that fail."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.delivery import retry
from bot.delivery.message_index import MessageIndex
from bot.delivery.message_spec import MessageSpec
from bot.delivery.rate_limiter import Priority, RateLimiter
from bot.delivery.retry import FAILURES
from bot.delivery.token_edits import TokenEdits
from bot.delivery.tracked_message import Reach, TrackedMessage
from bot.services.scheduler import Scheduler
from bot.store.messages import Placed
from bot.tables.seat import Player

log = logging.getLogger(__name__)

_MOST_RETRIES = 10
"""The retry limit for a refused message, or the last in its slot. Others are retried for ever."""
_ORDINARY_WAIT_SECONDS = 6
"""A rate-limit wait up to this long is normal in a busy channel, and is not a failure."""
TOKEN_SECONDS = 5
"""The timeout for an edit by interaction token, after which an ordinary request is used."""


class MessageWriter:
    def __init__(
        self, index: MessageIndex, limiter: RateLimiter, tokens: TokenEdits, scheduler: Scheduler
    ) -> None:
        self._index = index
        self._limiter = limiter
        self._tokens = tokens
        self._scheduler = scheduler
        self.refusing: set[int] = set()
        """Servers' channels that have refused a write, and taken no new message since."""

    @asynccontextmanager
    async def holding(
        self, message: TrackedMessage, *, forget_on_error: bool = False
    ) -> AsyncIterator[None]:
        """Lock the message, so that no other write to it starts until the body ends."""
        message.holders += 1
        try:
            async with message.lock:
                yield
        except Exception:
            if forget_on_error and not (message.placed or message.reply or message.is_stale):
                self._index.forget(message)
            raise
        finally:
            message.holders -= 1
            self.wake(message)

    def wake(self, message: TrackedMessage) -> None:
        """Schedule a write if the message needs one, or forget it if it never will."""
        spec = message.spec
        if message.holders:
            return
        is_barred = message.retry is not None and retry.is_refusal(message.error)
        if not message.is_stale or (is_barred and spec.screen):
            if spec.is_last and (is_barred or not message.retry):
                self._index.forget(message)
        elif spec.to is None or spec.screen is None:  # Neither counts towards the global limit.
            self._scheduler.spawn(partial(self._write, message))
        elif self._may_use_token(message):
            self._scheduler.spawn(partial(self._write_by_token, message))
        else:
            self._limiter.submit(message, _priority(message), partial(self._write, message))

    def _may_use_token(self, message: TrackedMessage) -> bool:
        spec, reply = message.spec, message.reply
        if spec.priority is not Priority.PROMPT or not isinstance(spec.to, Player):
            return False
        is_editable = reply is not None and reply.is_usable and not message.needs_sending
        return is_editable and self._tokens.take()

    async def _write_by_token(self, message: TrackedMessage) -> None:
        """Edit by interaction token. On any error, drop the token and use an ordinary request."""
        if message.holders or not message.is_stale:
            return
        async with self.holding(message):
            spec, placed, message.is_stale = message.spec, message.placed, False
            try:
                async with asyncio.timeout(TOKEN_SECONDS / 2):
                    is_done = await message.step(by_token=True)
            except Exception as error:
                self._tokens.failed(error)
                message.reply, message.is_stale = None, True
            else:
                self._written(message, spec, placed, message.reach, is_done=is_done)

    async def _write(self, message: TrackedMessage) -> None:
        if message.holders or not message.is_stale:
            return
        async with self.holding(message):
            spec, placed, reach = message.spec, message.placed, message.reach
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
            self.refusing.discard(spec.to)
        if is_new and spec.when_sent:
            self._scheduler.spawn(spec.when_sent)
        if not is_done:
            message.is_stale = True
            return
        if message.missed_alert and isinstance(spec.to, int):
            self.refusing.add(spec.to)
        self.note(message, None, was=was)
        if spec.when_shown and message.shown and not message.missed_alert:
            self._scheduler.spawn(spec.when_shown)

    def _failed(self, message: TrackedMessage, spec: MessageSpec, error: Exception) -> None:
        if spec.to is None and isinstance(error, discord.HTTPException) and error.status < 500:
            message.reply = message.shown = None  # Dismissed, or its token has run out.
            return
        if spec.to != message.spec.to:  # Its destination changed during the write.
            message.is_stale = True
            return
        wait = retry.wait_after(error, message.failures + 1)
        if isinstance(error, discord.RateLimited) and wait <= _ORDINARY_WAIT_SECONDS:
            self.retry_in(message, wait)
            return
        is_refusal = retry.is_refusal(error)
        if is_refusal and isinstance(spec.to, int):
            self.refusing.add(spec.to)
        trace = None if isinstance(error, FAILURES) else error
        level = logging.INFO if is_refusal or (message.failures and not trace) else logging.WARNING
        log.log(level, "%s: %s failed: %r", spec.subject, spec.slot, error, exc_info=trace)
        self.note(message, error)
        if message.failures <= _MOST_RETRIES or not (is_refusal or spec.is_last):
            self.retry_in(message, wait)
        elif not spec.is_last:  # From now on, retry only when the message changes.
            message.retry = self._scheduler.later(wait, partial(self._lift_bar, message))

    def note(
        self, message: TrackedMessage, error: Exception | None, was: Reach | None = None
    ) -> None:
        """Record how an attempt went. `was` is the message's reach before that attempt."""
        was = was or message.reach
        message.error, message.failures = error, message.failures + 1 if error else 0
        if message.retry:
            message.retry.cancel()
            message.retry = None
        if message.reach is not was and message.spec.when_reach_changes:
            self._scheduler.spawn(message.spec.when_reach_changes)

    def retry_in(self, message: TrackedMessage, seconds: float) -> None:
        async def again() -> None:
            message.is_stale = True
            await self._lift_bar(message)

        if message.retry:
            message.retry.cancel()
        message.retry = self._scheduler.later(seconds, again)

    async def _lift_bar(self, message: TrackedMessage) -> None:
        message.retry = None
        self.wake(message)


def _priority(message: TrackedMessage) -> Priority:
    if message.is_alert_only:  # Whoever was notified may be looking at it already.
        return Priority.PROMPT
    # A new message, such as an away notice, must not starve among low-priority edits.
    is_news = message.spec.priority > Priority.ROOM and not message.is_current
    return Priority.BACKGROUND if is_news else message.spec.priority
