"""Sends requests to Discord through the rate limiter, retries them, and detects API outages."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from typing import Any

import discord
from discord.http import HTTPClient, Route

from bot.delivery import retry
from bot.delivery.rate_limiter import RateLimiter, is_exempt
from bot.delivery.retry import FAILURES
from bot.services.outages import Cause, Outages
from bot.services.scheduler import Scheduler

_PATIENCE_SECONDS, _ATTEMPTS = 15, 3
_OUTAGE_SECONDS = 3
"""A global wait that is longer than this counts as an outage."""
_LONGEST_UNCHECKED_SECONDS = 60


class Api:
    _send: Callable[..., Awaitable[Any]]

    def __init__(self, scheduler: Scheduler, limiter: RateLimiter, outages: Outages) -> None:
        self._scheduler = scheduler
        self._limiter = limiter
        self._outages = outages
        self._answered_at = 0.0
        self._is_checking = False
        self.wrote_at = 0.0
        """When a write to a channel last succeeded."""

    def intercept(self, http: HTTPClient) -> None:
        """Route discord.py's own requests through `request`."""
        self._send = http.request
        http.request = self.request  # type: ignore[method-assign]

    async def request(self, route: Route, patience: float = _PATIENCE_SECONDS, **given: Any) -> Any:
        """Make a request, retrying while the waits add up to at most `patience` seconds."""
        is_starting, failures = self._outages.has(Cause.STARTING), 0
        while True:
            try:
                return await self.request_once(route, **given)
            except FAILURES as error:
                is_told_to_wait = isinstance(error, discord.RateLimited)
                failures += not is_told_to_wait
                wait = retry.wait_after(error, failures)
                # Failing to log in would only restart the process into the same rate limit.
                if is_starting and is_told_to_wait and not is_exempt(route):
                    patience = inf
                is_hopeless = failures >= _ATTEMPTS or (failures and self._outages.has(Cause.API))
                if (
                    wait > patience
                    or is_hopeless
                    or retry.is_refusal(error)
                    or _is_unauthorised(error)
                ):
                    raise
            patience -= wait
            await asyncio.sleep(wait)

    async def request_once(self, route: Route, **given: Any) -> Any:
        """Make one attempt at a request, for a caller that schedules its own retries."""
        try:
            async with self._limiter.sending(route):
                answer = await self._send(route, **given)
        except FAILURES as error:
            self._failed(route, error)
            raise
        self._answered(route)
        if route.channel_id and route.method != "GET":
            self.wrote_at = self._answered_at
        return answer

    async def check(self, fresh_seconds: float) -> None:
        """Probe the API, unless it answered within `fresh_seconds`. A failure begins an outage."""
        now = self._scheduler.now()
        if not 0 <= now - self._answered_at <= fresh_seconds and not await self._probe():
            self._down(max(self._answered_at, now - _LONGEST_UNCHECKED_SECONDS))

    def _answered(self, route: Route) -> None:
        if not is_exempt(route) and self._limiter.held_for <= _OUTAGE_SECONDS:
            self._answered_at = self._scheduler.now()
            self._outages.end(Cause.API)

    def _failed(self, route: Route, error: Exception) -> None:
        if isinstance(error, discord.RateLimited):
            if self._limiter.held_for > _OUTAGE_SECONDS:
                self._down(self._scheduler.now())
        elif retry.is_refusal(error):
            self._answered(route)
        elif not (self._is_checking or self._outages.has(Cause.API)):
            self._is_checking = True
            self._scheduler.spawn(self._confirm_failure)

    async def _confirm_failure(self) -> None:
        """After a failed request, begin an outage only if a probe fails too."""
        began = self._scheduler.now()
        try:
            if not await self._probe() and self._answered_at <= began:
                self._down(began)
        finally:
            self._is_checking = False

    def _down(self, since: float) -> None:
        self._outages.begin(Cause.API, since=since)
        self._outages.probe(Cause.API, self._probe)

    async def _probe(self) -> bool:
        with suppress(*FAILURES):
            await self.request_once(Route("GET", "/users/@me"))
            return True
        return False


def _is_unauthorised(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status == 401
