"""One message: where it is, what it shows, and the next request that brings it up to date."""

import asyncio
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from hashlib import sha256

import discord
from discord.http import Route

from bot.delivery import components, retry
from bot.delivery.api import Api
from bot.delivery.components import SILENT, Attached, Json, Payload
from bot.delivery.dm_channels import DmChannels
from bot.delivery.message_spec import MessageSpec
from bot.delivery.rate_limiter import Priority, RateLimiter
from bot.delivery.render_pool import RenderPool
from bot.delivery.reply import Reply
from bot.screens.layout import Screen, as_text
from bot.services.scheduler import Alarm, Scheduler
from bot.store import Store
from bot.store.messages import Placed
from bot.tables.seat import Player

_UNKNOWN_MESSAGE = 10008
_ALERT_ONLY = "alert"
"""The digest of a plain notification that has yet to be edited into its full screen."""
_NEARLY_AN_HOUR = 55 * 60
_NOT_AGAIN_SECONDS = 600
"""How long to stop trying uploads, or new messages, after Discord refuses one."""
_LEFT_FOR_PROMPTS = {Priority.ROOM: 1, Priority.WAITING: 2, Priority.SLOW: 2}
"""How much of a channel's allowance a message of each priority must leave unused."""


class Reach(Enum):
    """How the latest attempt to write a message went."""

    WORKING = auto()
    FAILING = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Outlet:
    """The dependencies that all tracked messages share."""

    api: Api
    limiter: RateLimiter
    pool: RenderPool
    dms: DmChannels
    store: Store
    scheduler: Scheduler
    when_moved: Callable[["TrackedMessage", Placed | None], None]
    """Called with a message's old location when it is sent, replaced or removed."""


def message_route(method: str, placed: Placed) -> Route:
    path = "/channels/{channel_id}/messages/{message_id}"
    return Route(method, path, channel_id=placed.channel_id, message_id=placed.message_id)


@dataclass(eq=False, slots=True)
class TrackedMessage:
    outlet: Outlet
    spec: MessageSpec
    placed: Placed | None = None
    reply: Reply | None = None
    """The latest interaction whose token can edit it, which is the only way if it is ephemeral."""
    shown: Screen | None = None
    attached: Attached = field(default_factory=dict)
    is_stale: bool = False
    is_buried: bool = False
    is_deleted: bool = False
    missed_alert: bool = False
    """A notification was refused, so the old message was edited, and its reader does not know."""
    error: Exception | None = None
    """Why the latest attempt failed."""
    failures: int = 0
    retry: Alarm | None = None
    holders: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _no_files_until: float = 0
    _no_sends_until: float = 0
    _dm_channel_id: int | None = None
    """The DM channel's id, kept here because the store drops it for a forgotten player."""
    _nonce: tuple[int, str] | None = None
    """Reused until a send succeeds, so that Discord drops a retry whose first response was lost."""

    @property
    def is_current(self) -> bool:
        """Whether it has been sent for this resend key, to where it belongs now."""
        placed, to = self.placed, self.spec.to
        if placed is None or (isinstance(to, int) and to != placed.channel_id):
            return False
        return placed.resend_key == self.spec.resend_key

    @property
    def reach(self) -> Reach:
        if retry.is_refusal(self.error) or self.missed_alert:
            return Reach.REFUSED
        return Reach.FAILING if self.error else Reach.WORKING

    @property
    def is_alert_only(self) -> bool:
        return self.placed is not None and self.placed.digest == _ALERT_ONLY

    @property
    def needs_sending(self) -> bool:
        if self.placed is None or not self.is_current or self.is_buried or self.is_deleted:
            return True
        age = (
            self.outlet.scheduler.now()
            - discord.utils.snowflake_time(self.placed.message_id).timestamp()
        )
        return self.spec.is_busy and age > _NEARLY_AN_HOUR

    async def step(self, *, by_token: bool = False) -> bool:
        """Make at most one request, and say whether that is all that the message needs."""
        spec = self.spec
        if spec.screen is None:
            self.shown, self.missed_alert = None, False
            await self.place(None)
        elif spec.to is None:
            await self._edit_ephemeral(spec.screen)
        elif (spec.send_once and self.is_current and not self.is_alert_only) or self._is_too_late():
            pass
        elif self.needs_sending and not self._must_make_do():
            return await self._send_or_make_do(spec.screen)
        else:
            return await self._edit(spec.screen, by_token=by_token)
        return True

    async def open_with(self, greeting: Screen) -> None:
        """Send `greeting` to the player's DMs now, as a notification. Raises if that fails."""
        assert isinstance(self.spec.to, Player)
        dms, player = self.outlet.dms, self.spec.to
        channel_id = await dms.find(player) or await dms.open(player)
        payload, _ = components.notifying(greeting)
        payload.body |= {"nonce": secrets.token_hex(12), "enforce_nonce": True}
        message = await self.outlet.api.request(_send_route(channel_id), json=payload.body)
        self.shown, self.attached = greeting, {}
        await self.place(Placed(channel_id, int(message["id"]), self.spec.resend_key))

    def digest(self, screen: Screen) -> str:
        return "" if self.spec.is_busy else components.digest(screen)

    def forget_what_it_shows(self) -> Attached:
        """Clear the cached content, and return the files that the message had.

        Call this before an edit, which may take effect even if it reports failure.
        """
        attached, self.shown, self.attached = self.attached, None, {}
        if self.placed and not self.is_alert_only:
            self.placed = self.placed._replace(digest="")
        return attached

    async def place(self, placed: Placed | None) -> None:
        """Note where the message is now, and what it shows."""
        old, self.placed = self.placed, placed
        if placed == old:
            return
        if not (old and placed and old.message_id == placed.message_id):
            self.outlet.when_moved(self, old)
            self.is_buried = self.is_deleted = False
        if not self.spec.is_last:
            await self.outlet.store.messages.set(self.spec.subject, self.spec.slot, placed)

    async def _edit_ephemeral(self, build: Callable[[], Screen]) -> None:
        if self.reply is None or not self.reply.is_usable:
            self.reply = self.shown = None
        elif (screen := build()) != self.shown:
            attached = self.forget_what_it_shows()
            self.attached = (await self.reply.edit(screen, attached, patience=0)).attached
            self.shown = screen

    async def _edit(self, build: Callable[[], Screen], *, by_token: bool) -> bool:
        assert self.placed is not None
        spec, route = self.spec, message_route("PATCH", self.placed)
        if not by_token:
            self._check(route)
        screen = build()
        digest = self.digest(screen)
        if self.shown is None and digest and digest == self.placed.digest:
            self.shown = screen  # As the last process left it.
        if screen != self.shown:
            attached = self.forget_what_it_shows()
            try:
                if by_token and self.reply:
                    self.attached = (await self.reply.edit(screen, attached, patience=0)).attached
                elif not await self._request(route, await self._laid_out(screen, attached)):
                    return False
            except discord.HTTPException as error:
                if error.code != _UNKNOWN_MESSAGE and not (attached and error.status == 400):
                    raise
                # It has been deleted; or else a file that we meant to keep is no longer there.
                self.is_deleted |= error.code == _UNKNOWN_MESSAGE
                return False
            self.shown = screen
        self.missed_alert |= spec.notifies and self.placed.resend_key != spec.resend_key
        await self.place(self.placed._replace(resend_key=spec.resend_key, digest=digest))
        return True

    def _is_too_late(self) -> bool:
        return self.needs_sending and self.outlet.scheduler.now() > self.spec.send_by

    def _can_be_edited(self) -> bool:
        placed, to = self.placed, self.spec.to
        if placed is None or self.is_deleted or self.spec.send_once:
            return False
        return isinstance(to, Player) or to == placed.channel_id

    def _must_make_do(self) -> bool:
        return time.monotonic() < self._no_sends_until and self._can_be_edited()

    async def _send_or_make_do(self, build: Callable[[], Screen]) -> bool:
        """Send a new message, or fall back to editing the old one if that is refused.

        An existing DM can still be edited after its reader closes their DMs.
        """
        to, dms = self.spec.to, self.outlet.dms
        assert to is not None
        channel_id = to if isinstance(to, int) else self._dm_channel_id or await dms.find(to)
        if channel_id is None:
            assert isinstance(to, Player)
            self._dm_channel_id = await dms.open(to)
            return False
        try:
            return await self._send(channel_id, build)
        except discord.HTTPException as error:
            if not retry.is_refusal(error):
                raise
            self._nonce = None  # It was not sent; or it was, and has since been deleted.
            if not self._can_be_edited():
                raise
            self._no_sends_until = time.monotonic() + _NOT_AGAIN_SECONDS
            return False

    async def _send(self, channel_id: int, build: Callable[[], Screen]) -> bool:
        spec, route = self.spec, _send_route(channel_id)
        if spec.screen is not build:  # It changed while we looked for the channel.
            return False
        self._check(route)
        screen, is_whole = build(), True
        if spec.notifies and not self.is_current:
            payload, is_whole = components.notifying(screen)
        else:
            payload = await self._laid_out(screen, None)
            payload.body["flags"] |= SILENT
        is_retry = self._nonce is not None and self._nonce[0] == spec.resend_key
        if self._nonce is None or not is_retry:
            self._nonce = spec.resend_key, self._new_nonce()
        payload.body |= {"nonce": self._nonce[1], "enforce_nonce": True}
        if (message := await self._request(route, payload)) is None:
            return False
        self._nonce, self.reply, self.missed_alert = None, None, False
        digest = self.digest(screen) if is_whole else _ALERT_ONLY
        self.shown = screen
        if is_retry or not is_whole:  # A retry may return an earlier attempt's older screen.
            self.shown, self.attached, digest = None, {}, "" if is_whole else digest
        await self.place(Placed(channel_id, int(message["id"]), spec.resend_key, digest))
        return self.shown is not None

    def _new_nonce(self) -> str:
        """A nonce for a send.

        With `send_once` it is the same after a restart, so that no result is posted twice.
        """
        spec = self.spec
        identity = repr((spec.subject, spec.slot, spec.resend_key, self.placed)).encode()
        return sha256(identity).hexdigest()[:24] if spec.send_once else secrets.token_hex(12)

    def _check(self, route: Route) -> None:
        """Before drawing anything, raise RateLimited if it could not be sent."""
        is_news = self.is_alert_only or not self.is_current
        spare = 0 if is_news else _LEFT_FOR_PROMPTS.get(self.spec.priority, 0)
        self.outlet.limiter.check(route, spare=spare)

    async def _laid_out(self, screen: Screen, attached: Attached | None) -> Payload:
        shown = as_text(screen) if time.monotonic() < self._no_files_until else screen
        return await components.laid_out(shown, self.outlet.pool, self.spec.subject, attached)

    async def _request(self, route: Route, payload: Payload) -> Json | None:
        """Make the request and return the message, or None if it must be resent without files."""
        try:
            message: Json = await self.outlet.api.request_once(
                route, **payload.arguments(payload.body)
            )
        except discord.HTTPException as error:
            is_news = retry.is_refusal(error) and error.code != _UNKNOWN_MESSAGE
            if is_news and self.spec.when_refused and isinstance(self.spec.to, int):
                self.spec.when_refused(self.spec.to, error)
            if not payload.was_refused_for_its_files(error):
                raise
            self._no_files_until, self._nonce = time.monotonic() + _NOT_AGAIN_SECONDS, None
            return None
        self.attached = payload.attached(message)
        return message


def _send_route(channel_id: int) -> Route:
    return Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
