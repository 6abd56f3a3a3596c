"""The wire in front of the routes: latency, outages, and faults waiting for a request."""

import asyncio
import json
import math
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from random import Random

from aiohttp import web
from PIL import Image

from tests.loopback.basics import ApiError
from tests.loopback.content import Attachment
from tests.loopback.limiter import BAN, GLOBAL, Limiter, Request, TooFast
from tests.loopback.routes import ROUTES, Routes

TOKEN = "loopback.only.token"
_ON_THE_WAY_THERE, _ON_THE_WAY_BACK = (0.02, 0.04), (0.03, 0.08)


def making_a_channel(method, path):
    return (method, path) == ("POST", "/guilds/{guild}/channels")


def sending(method, path):
    return (method, path) == ("POST", "/channels/{channel}/messages")


@dataclass(eq=False)
class Fault:
    """A status to answer one request with, or with none a cut connection."""

    status: int | None
    takes_effect: bool = False
    matches: Callable[[str, str], bool] = lambda method, path: True
    then: Callable[[], object] = lambda: None
    seconds: float = 0.5
    """The wait that a 429 asks for. Requests that come sooner are refused too."""
    is_global: bool = False
    struck: asyncio.Event = field(default_factory=asyncio.Event)

    def fits(self, request):
        is_exempt = self.is_global and request.is_by_token
        return not is_exempt and self.matches(request.method, request.path)


class Rest:
    def __init__(self, discord, seed, *, has_latency=True):
        self._routes, self._rng, self._has_latency = Routes(discord), Random(seed), has_latency
        self.limiter = Limiter(discord)
        self.faults = []
        self.is_down = False
        """Whether every request is answered with 503."""
        self.requests = []
        self.counts = Counter()
        """Of answers by status, and of "limited", "global 429", "callback" and "by token"."""
        self.uploads, self.uploaded_bytes = Counter(), Counter()
        """By file name."""
        self.app = web.Application(client_max_size=10 << 20)
        self.app.router.add_get("/gateway", discord.gateway.serve)
        self.app.router.add_get("/cdn/avatars/{user}/{name}", _avatar)
        for (method, path), handler in ROUTES.items():
            self.app.router.add_route(method, f"/api{path}", partial(self._serve, path, handler))

    def ban(self, seconds):
        """As Cloudflare does: every request gets a 429 in plain text."""
        self.limiter.impose(BAN, seconds)

    async def _serve(self, path, handler, raw):
        try:
            body = await _body(raw)
        except (ConnectionError, ValueError):  # The bot died in mid-request.
            return web.Response(status=400)
        await self._travel(_ON_THE_WAY_THERE)
        ids = {k: int(v) if v.isdigit() else v for k, v in raw.match_info.items()}
        request = Request(raw.method, path, ids)
        try:
            response = self._answer(request, handler, raw, body)
        except TooFast as refusal:
            request.code, response = refusal.code, _too_fast(refusal)
            self.counts["global 429"] += refusal.scope == GLOBAL
        self._record(request, response.status, body)
        await self._travel(_ON_THE_WAY_BACK)
        return response

    async def _travel(self, seconds):
        await asyncio.sleep(self._rng.uniform(*seconds) * self._has_latency)

    def _record(self, request, status, body):
        request.status = status
        self.requests.append(request)
        self.counts[status] += 1
        self.limiter.count_answer(status)
        for file in body["files"] if isinstance(body, dict) else ():
            self.uploads[file.name] += 1
            self.uploaded_bytes[file.name] += file.size

    def _answer(self, request, handler, raw, body):
        self.limiter.check_waits(request)
        if self.is_down:
            return web.Response(status=503, text="upstream connect error")
        if not (fault := next((each for each in self.faults if each.fits(request)), None)):
            return self._handle(request, handler, raw, body)
        self.faults.remove(fault)
        if fault.takes_effect:
            with suppress(TooFast):
                self._handle(request, handler, raw, body)
        fault.then()
        fault.struck.set()
        if fault.status == 429:
            self.limiter.refuse(GLOBAL if fault.is_global else request.route, fault.seconds)
        if fault.status is None and raw.transport:
            raw.transport.abort()
        return _json({}, fault.status or 500)

    def _handle(self, request, handler, raw, body):
        is_callback, headers = request.path.endswith("callback"), {}
        if request.is_by_token:
            self.counts["callback" if is_callback else "by token"] += 1
        elif raw.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        else:
            self.counts["limited"] += 1
        try:
            headers = self.limiter.admit(request)
            result = handler(self._routes, body, **request.ids)
        except ApiError as error:
            request.code = error.code
            return _json({"code": error.code, "message": error.message}, error.status, headers)
        is_unwanted = is_callback and raw.query.get("with_response") not in ("true", "True", "1")
        if result is None or is_unwanted:
            return web.Response(status=204, headers=headers)
        return _json(result, 200, headers)


async def _body(request):
    """With its uploads under "files"."""
    if request.content_type == "application/json":
        given = await request.json()
        return given | {"files": []} if isinstance(given, dict) else given
    body, files = {}, []
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            data = await part.read()
            if part.name == "payload_json":
                body = json.loads(data)
            else:
                files.append(Attachment(part.filename, zlib.crc32(data), len(data)))
    return body | {"files": files}


def _json(payload, status=200, headers=None):
    # discord.py takes a content type with a charset for plain text.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


def _too_fast(refusal):
    headers, is_global = {"Retry-After": str(math.ceil(refusal.seconds))}, refusal.scope == GLOBAL
    if refusal.scope == BAN:
        return web.Response(status=429, text="error code: 1015", headers=headers)
    # Without Via, discord.py takes it for a ban by Cloudflare.
    headers |= {"Via": "1.1 loopback", "X-RateLimit-Scope": "global" if is_global else "user"}
    headers |= {"X-RateLimit-Global": "true"} if is_global else {}
    said = {"message": "You are being rate limited.", "retry_after": refusal.seconds + 0.001}
    said |= {"global": is_global} | ({"code": refusal.code} if refusal.code else {})
    return _json(said, 429, headers)


async def _avatar(request):
    """Blotches of colour, which cost as much to draw and to send as a photograph."""
    blotches = Image.frombytes("RGB", (8, 8), Random(request.match_info["user"]).randbytes(192))
    blotches.resize((64, 64), Image.Resampling.BICUBIC).save(encoded := BytesIO(), "PNG")
    return web.Response(body=encoded.getvalue(), content_type="image/png")
