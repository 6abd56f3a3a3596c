"""Decides when to edit a prompt by interaction token, which bypasses the global rate limit.

The token is that of the player's last click. Discord has an undocumented limit on such edits. So
they are used only while ordinary requests cannot keep the rooms up to date, at a rate that the host
sets, and not at all for a while after a 429.
"""

import time
from collections import deque

import discord

from bot.delivery.rate_limiter import Priority, RateLimiter

_BACKLOG_SECONDS = {Priority.PROMPT: 0.4, Priority.BACKGROUND: 6, Priority.ROOM: 8}
"""The queue delays at which tokens are used. Past these, a room may fall over a trick behind."""
_REST_SECONDS = 60


class TokenEdits:
    def __init__(self, limiter: RateLimiter, per_second: int) -> None:
        self._limiter = limiter
        self._per_second = per_second
        self._recent: deque[float] = deque()
        self._resting_until = 0.0

    def take(self) -> bool:
        """Whether the next prompt should go by token. If so, it is counted."""
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if now < self._resting_until or len(self._recent) >= self._per_second:
            return False
        if all(self._limiter.backlog(level) < most for level, most in _BACKLOG_SECONDS.items()):
            return False
        self._recent.append(now)
        return True

    def failed(self, error: Exception) -> None:
        if isinstance(error, discord.RateLimited):
            self._resting_until = time.monotonic() + max(error.retry_after, _REST_SECONDS)
