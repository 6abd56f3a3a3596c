"""Every request as it really leaves, discord.py's retries included, and what Discord says of it."""

import asyncio
import re
import time
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace

import aiohttp

from bot.delivery.pacer import Pacer

_KEPT_FOR_PROMPTS = 2
"""Of a channel's allowance. discord.py also stalls whichever request uses the last one."""
_LATEST_ARRIVAL_SECONDS = 1


@dataclass
class _Flight:
    left_at: float
    answered_at: float | None = None

    def arrival(self, usual_trip: float, now: float) -> float:
        """An answer that is late may mean a request that was, and is counted in a later second."""
        delay = (self.answered_at or now) - self.left_at - usual_trip
        return self.left_at + min(max(delay, 0), _LATEST_ARRIVAL_SECONDS)


class Traffic:
    def __init__(self, pacer: Pacer, per_second: float) -> None:
        self._pacer = pacer
        # A little freer than the pacer, so that the queue, which has priorities, forms there.
        self._interval, self._most_in_a_second = 1 / (per_second * 1.02), per_second * 1.05
        self._gate = asyncio.Lock()
        self._clear_at = self._usual_trip = 0.0
        self._flights: deque[_Flight] = deque()
        self._scarce_until: dict[int, float] = {}

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._leaving)
        trace.on_request_end.append(self._answered)

    def scarce_for(self, channel_id: int) -> float:
        """How many seconds this channel's allowance should be left to prompts."""
        return max(0, self._scarce_until.get(channel_id, 0) - time.monotonic())

    async def _leaving(
        self, _: object, context: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        """Spaced out here, since work that was let go in turn can bunch up on its way."""
        if "Authorization" not in sent.headers:  # Answers to interactions are exempt.
            return
        with self._pacer.leaving():
            async with self._gate:
                while (wait := self._wait(now := time.monotonic())) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(wait)
                self._clear_at = max(self._clear_at + self._interval, now)
                context.flight = _Flight(now)
                self._flights.append(context.flight)

    def _wait(self, now: float) -> float:
        while self._flights and self._flights[0].left_at < now - 1 - _LATEST_ARRIVAL_SECONDS:
            self._flights.popleft()
        counted = sum(each.arrival(self._usual_trip, now) > now - 1 for each in self._flights)
        return self._interval / 2 if counted >= self._most_in_a_second else self._clear_at - now

    async def _answered(
        self, _: object, context: SimpleNamespace, got: aiohttp.TraceRequestEndParams
    ) -> None:
        headers, now = got.response.headers, time.monotonic()
        if flight := getattr(context, "flight", None):
            flight.answered_at = now
            self._usual_trip += (now - flight.left_at - self._usual_trip) / 200
        channel = re.search(r"/channels/(\d+)/messages", got.url.path)
        left, reset = headers.get("X-RateLimit-Remaining"), headers.get("X-RateLimit-Reset-After")
        if channel and left and reset and int(left) <= _KEPT_FOR_PROMPTS:
            self._scarce_until = {each: at for each, at in self._scarce_until.items() if at > now}
            self._scarce_until[int(channel[1])] = now + float(reset)
