"""Answering an interaction, always within its three seconds."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

import aiohttp
import discord

from bot.clock import Clock
from bot.delivery import wire
from bot.delivery.studio import Studio
from bot.screens.layout import Form, Screen, as_text
from bot.screens.routes import Route

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""What a request to Discord can raise."""

_DEFER_SECONDS = 2
_TOKEN_SECONDS = 14 * 60


class Reply:
    """As a context manager, it defers an answer that is slow in coming, or that never comes."""

    def __init__(self, interaction: discord.Interaction, clock: Clock, studio: Studio) -> None:
        self.interaction = interaction
        self._clock = clock
        self._studio = studio
        self._began = clock.now()
        self._answering = asyncio.Lock()
        self._is_thinking = False
        self.is_public = False
        """Whether a command's answer is for everyone. It must be known before a deferral."""
        self.is_text_only = False
        self._followup: discord.WebhookMessage | None = None

    async def __aenter__(self) -> Self:
        self._clock.adopt(asyncio.current_task())
        self._watchdog = self._clock.later(_DEFER_SECONDS, self.defer)
        return self

    async def __aexit__(self, raised: object, *_: object) -> None:
        self._watchdog.cancel()
        if raised is not asyncio.CancelledError:
            await self.defer()

    @property
    def subject(self) -> str:
        """For the log, so without the button's argument, which may be a card."""
        data: Mapping[str, Any] = self.interaction.data or {}
        if route := Route.parse(data.get("custom_id", "")):
            return f"Table or league {route.table}: the {route.verb} button"
        command = self.interaction.command
        return f"/{command.qualified_name}" if command else "An interaction"

    @property
    def is_usable(self) -> bool:
        return self._clock.now() - self._began < _TOKEN_SECONDS

    async def defer(self) -> None:
        async with self._answering:
            if not self.interaction.response.is_done():
                self._is_thinking = self.interaction.message is None
                with suppress(*FAILURES):
                    await self.interaction.response.defer(
                        thinking=self._is_thinking, ephemeral=not self.is_public
                    )

    async def send(self, screen: Screen, *, public: bool = False, keep: bool = False) -> int | None:
        """Answer with a new message, ephemeral unless `public`, and give its id.

        With `keep`, it is the message that `edit` replaces from then on.
        """
        packed = await self._pack(screen, is_public=public)
        async with self._answering:
            if not self.interaction.response.is_done():
                sent = await self.interaction.response.send_message(
                    **packed.as_new, ephemeral=not public
                )
                return sent.message_id
            if self._is_thinking:
                self._is_thinking = False
                return (await self.interaction.edit_original_response(**packed.as_edit)).id
            followup = await self.interaction.followup.send(
                **packed.as_new, ephemeral=not public, wait=True
            )
            self._followup = followup if keep else self._followup
            return followup.id

    async def edit(self, screen: Screen) -> None:
        """Replace the message that was clicked, or the one that was sent to keep."""
        clicked = self.interaction.message
        is_public = bool(self.interaction.guild_id and clicked and not clicked.flags.ephemeral)
        packed = await self._pack(screen, is_public=is_public)
        async with self._answering:
            if self._followup:
                await self._followup.edit(**packed.as_edit)
            elif self.interaction.response.is_done():
                await self.interaction.edit_original_response(**packed.as_edit)
            else:
                await self.interaction.response.edit_message(**packed.as_edit)

    async def _pack(self, screen: Screen, *, is_public: bool) -> wire.Packed:
        in_words = self.is_text_only and not is_public
        return await wire.pack(as_text(screen) if in_words else screen, self._studio, self.subject)

    async def ask(self, form: Form) -> None:
        async with self._answering:
            await self.interaction.response.send_modal(wire.modal(form))

    async def dismiss(self) -> None:
        """Take away the ephemeral message that `edit` would replace."""
        await self.defer()
        with suppress(*FAILURES):
            await (
                self._followup.delete()
                if self._followup
                else self.interaction.delete_original_response()
            )
