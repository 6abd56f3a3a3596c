"""Per-route rate limits, learnt from Discord's response headers and 429s."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

from discord.http import Route

_ANSWER_DUE_SECONDS = 0.1
"""The wait when requests in flight fill a bucket: their responses will update its count."""
_TIDY_SECONDS = 60

_Key = tuple[str, str]


@dataclass
class _Bucket:
    limit: float = inf
    remaining: float = inf
    resets_at: float = 0
    in_flight: int = 0


class Buckets:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        """Discord's name for each route's bucket. Routes that share a name share an allowance."""
        self._buckets: defaultdict[_Key, _Bucket] = defaultdict(_Bucket)
        self._held_until: dict[_Key, float] = {}
        self._tidied_at = 0.0

    def wait(self, route: Route, spare: int) -> float:
        """Seconds until the request may go: 0 while allowance is left, however long the window."""
        now, bucket = time.monotonic(), self._buckets.get(self._key(route))
        wait = self._held_until.get((route.key, route.major_parameters), 0) - now
        if bucket and now < bucket.resets_at and bucket.remaining - bucket.in_flight <= spare:
            return max(wait, bucket.resets_at - now)
        if bucket and bucket.in_flight >= bucket.limit:
            return max(wait, _ANSWER_DUE_SECONDS)
        return max(wait, 0)

    @contextmanager
    def in_flight(self, route: Route) -> Iterator[None]:
        self._tidy()
        bucket = self._buckets[self._key(route)]
        bucket.in_flight += 1
        try:
            yield
        finally:
            bucket.in_flight -= 1

    def observe(self, route: Route, headers: Mapping[str, str]) -> None:
        if "X-RateLimit-Remaining" not in headers or "X-RateLimit-Reset-After" not in headers:
            return
        self._names[route.key] = headers.get("X-RateLimit-Bucket", route.key)
        bucket, remaining = self._buckets[self._key(route)], int(headers["X-RateLimit-Remaining"])
        resets_at = time.monotonic() + float(headers["X-RateLimit-Reset-After"])
        # Responses can arrive out of order, so within one window the lowest count is the latest.
        is_same_window = abs(resets_at - bucket.resets_at) < 0.5
        bucket.remaining = min(bucket.remaining, remaining) if is_same_window else remaining
        bucket.limit, bucket.resets_at = int(headers.get("X-RateLimit-Limit", 1)), resets_at

    def hold(self, route: Route, seconds: float) -> None:
        """Block this route after a 429.

        The rest of its bucket stays open, since a limit that no header showed need not cover it.
        """
        key = route.key, route.major_parameters
        self._held_until[key] = max(self._held_until.get(key, 0), time.monotonic() + seconds)

    def _key(self, route: Route) -> _Key:
        return self._names.get(route.key, route.key), route.major_parameters

    def _tidy(self) -> None:
        if (now := time.monotonic()) > self._tidied_at + _TIDY_SECONDS:
            self._tidied_at = now
            self._held_until = {key: at for key, at in self._held_until.items() if at > now}
            for key, bucket in list(self._buckets.items()):
                if bucket.resets_at < now and not bucket.in_flight:
                    del self._buckets[key]
