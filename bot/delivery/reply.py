"""Answering an interaction, always within its three seconds."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

import discord
from discord import InteractionResponseType as Answer
from discord.http import Route as Request

from bot.delivery import components
from bot.delivery.api import Api
from bot.delivery.components import EPHEMERAL, SILENT, Attached, Json, Payload
from bot.delivery.render_pool import RenderPool
from bot.delivery.retry import FAILURES, is_refusal
from bot.refusal import Refusal
from bot.screens.layout import ChoiceForm, Download, Form, Screen, as_text
from bot.screens.routes import Route
from bot.services.scheduler import Scheduler

_DEFER_SECONDS = 2
_TOKEN_SECONDS = 14 * 60
_PATIENCE_SECONDS = 2
"""The retry budget. It is short, since the next prompt may be waiting for the same message."""
_ALREADY_ANSWERED = 40060


class Sent(NamedTuple):
    message_id: int | None
    attached: Attached


class Reply:
    """The response to one interaction.

    As a context manager, it defers the interaction if no answer has been sent within 2 s, or by the
    end of the body.
    """

    def __init__(
        self, interaction: discord.Interaction, api: Api, scheduler: Scheduler, pool: RenderPool
    ) -> None:
        self.interaction = interaction
        self._api = api
        self._scheduler = scheduler
        self._pool = pool
        self._began = time.monotonic()
        self._answering = asyncio.Lock()
        self._is_answered = self._is_thinking = False
        self._is_in_doubt = False
        """Whether an initial response failed in such a way that it may have arrived."""
        self.is_private_placeholder = False
        """Whether a command was deferred before it was known to be public, which is for good."""
        self._kept: str | None = None
        """The id of the follow-up that `edit` replaces, if it is not the first answer's message."""
        self.is_public = False
        """Whether a command's answer is for everyone. It must be known before a deferral."""
        self.is_text_only = False
        self.can_follow_up = True
        """False after a modal; and after an answer that failed, which a follow-up might replace."""

    async def __aenter__(self) -> Self:
        self._scheduler.adopt(asyncio.current_task())
        self._watchdog = self._scheduler.later(_DEFER_SECONDS, self.defer)
        return self

    async def __aexit__(self, raised: object, *_: object) -> None:
        self._watchdog.cancel()
        if raised is not asyncio.CancelledError:
            await self.defer()

    @property
    def subject(self) -> str:
        """A description for the log. It omits the button's argument, which may be a card."""
        data: Mapping[str, Any] = self.interaction.data or {}
        if route := Route.parse(data.get("custom_id", "")):
            return f"Table or league {route.subject_id}: the {route.verb} button"
        return f"/{data['name']}" if "name" in data else "An interaction"

    @property
    def is_usable(self) -> bool:
        return time.monotonic() - self._began < _TOKEN_SECONDS

    async def defer(self) -> None:
        async with self._answering:
            if not self._is_answered:
                with suppress(*FAILURES):
                    await self._defer()

    async def _defer(self) -> None:
        if self.interaction.message:
            await self._callback(Answer.deferred_message_update)
        else:
            self._is_thinking = True
            self.is_private_placeholder |= not self.is_public
            flags = Payload({"flags": SILENT if self.is_public else EPHEMERAL})
            await self._callback(Answer.deferred_channel_message, flags)

    async def send(self, screen: Screen, *, public: bool = False, keep: bool = False) -> Sent:
        """Answer with a new message, which is ephemeral unless `public`, and notifies nobody.

        With `keep`, it is the message that `edit` replaces from then on.
        """

        async def request(payload: Payload) -> Json | None:
            if self._is_answered and self._is_thinking:
                self._is_thinking = False
                return await self._by_token("PATCH", payload)
            payload.body["flags"] |= SILENT if public else EPHEMERAL
            if not self._is_answered:
                self._is_thinking = False
                return await self._callback(Answer.channel_message, payload)
            followup = await self._by_token("POST", payload)
            self._kept = followup["id"] if keep else self._kept
            return followup

        return await self._show(screen, request, None, is_public=public)

    async def edit(
        self,
        screen: Screen,
        attached: Attached | None = None,
        *,
        patience: float = _PATIENCE_SECONDS,
    ) -> Sent:
        """Edit the message that was clicked, or the one that was sent with `keep`."""

        async def request(payload: Payload) -> Json | None:
            if self._is_answered:
                return await self._by_token("PATCH", payload, patience)
            return await self._callback(Answer.message_update, payload)

        clicked = self.interaction.message
        is_public = bool(self.interaction.guild_id and clicked and not clicked.flags.ephemeral)
        return await self._show(screen, request, attached or {}, is_public=is_public)

    async def ask(self, form: Form | ChoiceForm) -> None:
        self.can_follow_up = False
        async with self._answering:
            await self._callback(Answer.modal, Payload(components.modal(form)))

    async def dismiss(self) -> None:
        """Delete the ephemeral message that `edit` would replace."""
        await self.defer()
        with suppress(*FAILURES):
            await self._api.request(self._token_route("DELETE"))
            self._is_thinking = False

    async def _show(
        self,
        screen: Screen,
        request: Callable[[Payload], Awaitable[Json | None]],
        attached: Attached | None,
        *,
        is_public: bool,
    ) -> Sent:
        """Send a screen, falling back to text if Discord refuses its pictures."""
        shown = as_text(screen) if self.is_text_only and not is_public else screen
        payload = await components.laid_out(shown, self._pool, self.subject, attached)
        try:
            async with self._answering:
                was_thinking = self._is_thinking
                if self._is_in_doubt and not self._is_answered:
                    # Or "already answered" would pass for this answer, and the message that was
                    # tapped for a hand would be taken for the one that shows it.
                    await self._defer()
                message = await request(payload)
        except FAILURES as error:
            self._is_thinking = was_thinking
            if not (
                isinstance(error, discord.HTTPException)
                and payload.was_refused_for_its_files(error)
            ):
                self.can_follow_up = False
                raise
            if any(isinstance(part, Download) for part in screen.parts):
                raise Refusal("uploads") from None
            return await self._show(as_text(screen), request, attached, is_public=is_public)
        return Sent(int(message["id"]) if message else None, payload.attached(message))

    async def _callback(self, kind: Answer, payload: Payload | None = None) -> Json | None:
        """Send the initial response, and return the message that it made or changed, if any."""
        route = Request(
            "POST",
            "/interactions/{webhook_id}/{webhook_token}/callback",
            webhook_id=self.interaction.id,
            webhook_token=self.interaction.token,
        )
        body = {"type": kind.value} | ({"data": payload.body} if payload else {})
        arguments = payload.arguments(body) if payload else {"json": body}
        try:
            answer = await self._api.request(
                route, _PATIENCE_SECONDS, params={"with_response": "true"}, **arguments
            )
        except FAILURES as error:
            if not (isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED):
                self._is_in_doubt |= not is_refusal(error)
                raise
            # An attempt that seemed to fail had taken effect.
            self._is_answered = True
            is_new = kind is Answer.channel_message
            return await self._by_token("GET") if is_new else None
        self._is_answered = True
        message: Json | None = (answer or {}).get("resource", {}).get("message")
        return message

    async def _by_token(
        self, method: str, payload: Payload | None = None, patience: float = _PATIENCE_SECONDS
    ) -> Json:
        arguments = payload.arguments(payload.body) if payload else {}
        message: Json = await self._api.request(self._token_route(method), patience, **arguments)
        return message

    def _token_route(self, method: str) -> Request:
        message = "/messages/{message_id}" if self._kept else "/messages/@original"
        return Request(
            method,
            "/webhooks/{webhook_id}/{webhook_token}" + ("" if method == "POST" else message),
            webhook_id=self.interaction.application_id,
            webhook_token=self.interaction.token,
            message_id=self._kept,
        )
