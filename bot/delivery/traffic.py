"""Every request as it really leaves, discord.py's retries included, and what Discord says of it."""

import asyncio
import re
import time

import aiohttp

from bot.delivery.pacer import Pacer

_KEPT_FOR_PROMPTS = 2
"""Of a channel's allowance. discord.py also stalls whichever request uses the last one."""


class Traffic:
    def __init__(self, pacer: Pacer, per_second: float) -> None:
        self._pacer = pacer
        # A little faster than the pacer, so that the queue, which has priorities, forms there.
        self._interval = 1 / (per_second * 1.02)
        self._gate = asyncio.Lock()
        self._clear_at = 0.0
        self._scarce_until: dict[int, float] = {}

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._leaving)
        trace.on_request_end.append(self._answered)

    def scarce_for(self, channel_id: int) -> float:
        """How many seconds this channel's allowance should be left to prompts."""
        return max(0, self._scarce_until.get(channel_id, 0) - time.monotonic())

    async def _leaving(self, _: object, __: object, sent: aiohttp.TraceRequestStartParams) -> None:
        """Spaced out here, since work that was let go in turn can bunch up on its way."""
        if "Authorization" not in sent.headers:  # Answers to interactions are exempt.
            return
        with self._pacer.leaving():
            async with self._gate:
                if (wait := self._clear_at - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                self._clear_at = max(self._clear_at + self._interval, time.monotonic())

    async def _answered(self, _: object, __: object, got: aiohttp.TraceRequestEndParams) -> None:
        headers, now = got.response.headers, time.monotonic()
        channel = re.search(r"/channels/(\d+)/messages", got.url.path)
        left, reset = headers.get("X-RateLimit-Remaining"), headers.get("X-RateLimit-Reset-After")
        if channel and left and reset and int(left) <= _KEPT_FOR_PROMPTS:
            self._scarce_until = {each: at for each, at in self._scarce_until.items() if at > now}
            self._scarce_until[int(channel[1])] = now + float(reset)
