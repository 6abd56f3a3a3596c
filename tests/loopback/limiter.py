"""Rate limits: counting requests, asking for waits, and noting requests that ignore them."""

import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

from bot.demo.loopback.basics import ApiError, age_of

BAN, GLOBAL = "ban", "global"
OLD_SECONDS = 3600
_IN_FLIGHT_SECONDS = 1
"""A request that arrives this soon after a wait was asked for may have left before it."""


@dataclass
class Request:
    method: str
    path: str
    """As the route is written, such as /channels/{channel}."""
    ids: dict
    at: float = field(default_factory=time.time)
    status: int | None = None
    code: int | None = None

    @property
    def is_by_token(self):
        return "token" in self.ids

    @property
    def route(self):
        """What a wait that is not global applies to."""
        major = self.ids.get("channel") or self.ids.get("guild") or self.ids.get("token")
        return self.method, self.path, major

    @property
    def scopes(self):
        return (BAN, self.route) if self.is_by_token else (BAN, GLOBAL, self.route)


class TooFast(Exception):
    def __init__(self, scope, seconds, code=None):
        self.scope, self.seconds, self.code = scope, seconds, code


@dataclass
class Wait:
    ends: float
    asked_at: float | None = None


class Early(NamedTuple):
    """A request that was sent into a wait."""

    request: Request
    scope: object
    asked_at: float


class Limiter:
    def __init__(self, discord):
        self._discord = discord
        self._recent, self._windows, self._waits = defaultdict(deque), {}, {}
        self.early = []

    def impose(self, scope, seconds):
        """Answer 429 for a while: to everything (BAN), to all but interactions, or on a route."""
        self._waits[scope] = Wait(monotonic() + seconds)

    def lift(self, scope):
        self._waits.pop(scope, None)

    def check_waits(self, request):
        for scope in request.scopes:
            if (wait := self._waits.get(scope)) and (left := wait.ends - monotonic()) > 0:
                wait.asked_at = wait.asked_at or time.time()
                if request.at - wait.asked_at > _IN_FLIGHT_SECONDS:
                    self.early.append(Early(request, scope, wait.asked_at))
                raise TooFast(scope, left)

    def refuse(self, scope, seconds):
        self._waits[scope] = Wait(monotonic() + seconds, time.time())
        raise TooFast(scope, seconds)

    def admit(self, request):
        """The headers for a request that is within every limit."""
        limits, (method, path, major) = self._discord.limits, request.route
        if request.is_by_token:
            if method != "PATCH":
                return {}
            if wait := self._wait_for(limits.all_token_edits, "token edits"):
                self.refuse(request.route, wait)
            return self._bucket(request, limits.token_edits, "token")
        if wait := self._wait_for(limits.requests, GLOBAL):
            self.refuse(GLOBAL, wait)
        if path == "/users/@me/channels" and self._wait_for(limits.new_dms, "DMs"):
            raise ApiError(400, 40003, "You are opening direct messages too fast")
        if path == "/guilds/{guild}/channels":
            return self._bucket(request, limits.new_channels, "channels")
        if "/messages" not in path:
            return {}
        is_old = method == "PATCH" and age_of(request.ids["message"]) > OLD_SECONDS
        if is_old and (wait := self._wait_for(limits.old_edits, ("old edits", major))):
            raise TooFast(request.route, wait, 30046)
        return self._bucket(request, limits.channel_writes, "messages")

    def count_answer(self, status):
        rate = self._discord.limits.refusals
        if status in (401, 403, 429) and self._wait_for(rate, "refusals"):
            self._recent["refusals"].clear()
            self.impose(BAN, rate.seconds)

    def _wait_for(self, rate, key):
        """A sliding window. If there is room in it, the request is counted and the wait is 0."""
        if rate is None:
            return 0
        now, recent = monotonic(), self._recent[key]
        while recent and recent[0] <= now - rate.seconds:
            recent.popleft()
        if len(recent) >= rate.count:
            return recent[0] + rate.seconds - now
        recent.append(now)
        return 0

    def _bucket(self, request, rate, name):
        """A fixed window, which begins at its first request and is shown in the headers."""
        if rate is None:
            return {}
        now, key = monotonic(), (name, request.route[-1])
        ends, used = self._windows.get(key, (0, 0))
        ends, used = self._windows[key] = (
            (ends, used + 1) if now < ends else (now + rate.seconds, 1)
        )
        if used > rate.count:
            self.refuse(request.route, ends - now)
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(rate.count),
            "X-RateLimit-Remaining": str(rate.count - used),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
