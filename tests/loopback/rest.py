"""The wire in front of the routes: latency, rate limits, and faults waiting for a request."""

import asyncio
import json
import zlib
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from random import Random
from time import monotonic

from aiohttp import web
from PIL import Image

from tests.loopback.model import ApiError
from tests.loopback.routes import ROUTES, Routes

TOKEN = "loopback.only.token"
GLOBAL_LIMIT = 50
"""In any one second, which is stricter than in each fixed one."""
BUCKET_LIMIT, BUCKET_SECONDS = 5, 5
"""Shared by everything that is done to a channel's messages."""
_ON_THE_WAY_THERE, _ON_THE_WAY_BACK = (0.02, 0.04), (0.03, 0.08)


@dataclass
class Fault:
    """A status to answer with, or with none a cut connection."""

    status: int | None
    takes_effect: bool = False
    matches: Callable[[str, str], bool] = lambda method, path: True
    then: Callable[[], object] = lambda: None
    struck: asyncio.Event = field(default_factory=asyncio.Event)


class Rest:
    def __init__(self, discord, seed, *, is_limited=True):
        self._routes, self._rng, self._is_limited = Routes(discord), Random(seed), is_limited
        self._last_second, self._buckets = deque(), {}
        self.faults = []
        self.counts = Counter()
        self.app = web.Application(client_max_size=10 << 20)
        self.app.router.add_get("/gateway", discord.gateway.serve)
        self.app.router.add_get("/cdn/avatars/{user}/{name}", _avatar)
        for (method, path), handler in ROUTES.items():
            self.app.router.add_route(method, f"/api{path}", partial(self._serve, path, handler))

    async def _serve(self, path, handler, request):
        try:
            body = await _body(request)
        except (ConnectionError, ValueError):  # The bot died in mid-request.
            return web.Response(status=400)
        await self._travel(_ON_THE_WAY_THERE)
        fault = next((f for f in self.faults if f.matches(request.method, path)), None)
        if fault:
            self.faults.remove(fault)
        response = None
        if not fault or fault.takes_effect:
            response = self._limited(path, handler, request, body)
            self.counts[response.status] += 1
        if fault:
            fault.then()
            fault.struck.set()
            response = _too_fast(0.5) if fault.status == 429 else _json({}, fault.status or 500)
            if fault.status is None and request.transport:
                request.transport.abort()
        await self._travel(_ON_THE_WAY_BACK)
        return response

    async def _travel(self, seconds):
        await asyncio.sleep(self._rng.uniform(*seconds) * self._is_limited)

    def _limited(self, path, handler, request, body):
        ids = {k: int(v) if v.isdigit() else v for k, v in request.match_info.items()}
        now, headers = monotonic(), {}
        if "token" in ids:
            self.counts["callback" if path.endswith("callback") else "by token"] += 1
        elif request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        elif self._is_limited:
            while self._last_second and self._last_second[0] <= now - 1:
                self._last_second.popleft()
            if len(self._last_second) >= GLOBAL_LIMIT:
                self.counts["global 429"] += 1
                return _too_fast(self._last_second[0] + 1 - now, is_global=True)
            self._last_second.append(now)
            self.counts["limited"] += 1
            if "/messages" in path and (headers := self._bucket(ids["channel"], now)) is None:
                return _too_fast(self._buckets[ids["channel"]][0] - now)
        try:
            result = handler(self._routes, body, **ids)
        except ApiError as error:
            return _json({"code": error.code, "message": error.message}, error.status, headers)
        return (
            web.Response(status=204, headers=headers)
            if result is None
            else _json(result, 200, headers)
        )

    def _bucket(self, channel_id, now):
        ends, used = self._buckets.get(channel_id, (0, 0))
        ends, used = (ends, used + 1) if now < ends else (now + BUCKET_SECONDS, 1)
        self._buckets[channel_id] = ends, used
        if used > BUCKET_LIMIT:
            return None
        return {
            "X-RateLimit-Bucket": "messages",
            "X-RateLimit-Limit": str(BUCKET_LIMIT),
            "X-RateLimit-Remaining": str(BUCKET_LIMIT - used),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }


async def _body(request):
    """With each file reduced to its name and a checksum."""
    if request.content_type == "application/json":
        given = await request.json()
        return given | {"files": []} if isinstance(given, dict) else given
    body, files = {}, []
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            if part.name == "payload_json":
                body = json.loads(await part.read())
            else:
                files.append((part.filename, zlib.crc32(await part.read())))
    return body | {"files": files}


def _json(payload, status=200, headers=None):
    # discord.py takes a content type with a charset for plain text.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


def _too_fast(seconds, *, is_global=False):
    # Without Via, discord.py takes it for a ban by Cloudflare.
    return _json(
        {"retry_after": seconds + 0.001, "global": is_global}, 429, {"Via": "1.1 loopback"}
    )


async def _avatar(request):
    """Blotches of colour, which cost as much to draw and to send as a photograph."""
    blotches = Image.frombytes("RGB", (8, 8), Random(request.match_info["user"]).randbytes(192))
    blotches.resize((64, 64), Image.Resampling.BICUBIC).save(encoded := BytesIO(), "PNG")
    return web.Response(body=encoded.getvalue(), content_type="image/png")
