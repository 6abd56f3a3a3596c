"""The wire in front of the routes: latency, outages, and faults waiting for a request."""

import asyncio
import math
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from random import Random

from aiohttp import web
from PIL import Image

from bot.demo.loopback.api import (
    MAX_REQUEST_BYTES,
    RestServer,
    ids_in,
    json_response,
    read_body,
    refusal,
)
from bot.demo.loopback.basics import ApiError, invalid
from bot.demo.loopback.content import Attachment
from tests.loopback.limiter import BAN, GLOBAL, Limiter, Request, TooFast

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


class Rest(RestServer):
    def __init__(self, discord, seed, *, has_latency=True):
        super().__init__(discord, TOKEN)
        self._rng, self._has_latency = Random(seed), has_latency
        self.limiter = Limiter(discord)
        self.faults = []
        self.is_down = False
        """Whether every request is answered with 503."""
        self.requests = []
        self.counts = Counter()
        """Of answers by status, and of "limited", "global 429", "callback" and "by token"."""
        self.uploads, self.uploaded_bytes = Counter(), Counter()
        """By file name."""
        self.app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        self.add_to(self.app)
        self.app.router.add_get("/cdn/avatars/{user}/{name}", _avatar)

    def ban(self, seconds):
        """As Cloudflare does: every request gets a 429 in plain text."""
        self.limiter.impose(BAN, seconds)

    async def serve(self, path, handler, raw):
        try:
            body = await read_body(raw, _checksummed)
        except (ConnectionError, ValueError):  # The bot died in mid-request.
            return web.Response(status=400)
        await self._travel(_ON_THE_WAY_THERE)
        request = Request(raw.method, path, ids_in(raw))
        try:
            response = self._answer(request, handler, raw, body)
        except TooFast as wait:
            request.code, response = wait.code, _too_fast(wait)
            self.counts["global 429"] += wait.scope == GLOBAL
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
        return json_response({}, fault.status or 500)

    def _handle(self, request, handler, raw, body):
        headers = {}
        try:
            self.authorise(raw)
            is_callback = request.path.endswith("callback")
            self.counts[
                "callback" if is_callback else "by token" if request.is_by_token else "limited"
            ] += 1
            headers = self.limiter.admit(request)
            self._check_overwrites(body)
            channel = self.discord.channels.get(request.ids.get("channel"))
            response = self.run(handler, raw, body)
            if (request.method, request.path) == ("DELETE", "/channels/{channel}"):
                self.discord.deleted_by_bot.append(channel)
        except ApiError as error:
            request.code, response = error.code, refusal(error)
        response.headers.update(headers)
        return response

    def _check_overwrites(self, body):
        most = self.discord.limits.overwrites_in_a_request
        if most and isinstance(body, dict) and len(body.get("permission_overwrites", ())) > most:
            raise invalid(f"permission_overwrites must be {most} or fewer in length")


def _checksummed(name, data):
    """A checksum tells files apart, and a long run could not keep them all."""
    return Attachment(name, len(data), zlib.crc32(data).to_bytes(4))


def _too_fast(wait):
    headers, is_global = {"Retry-After": str(math.ceil(wait.seconds))}, wait.scope == GLOBAL
    if wait.scope == BAN:
        return web.Response(status=429, text="error code: 1015", headers=headers)
    # Without Via, discord.py takes it for a ban by Cloudflare.
    headers |= {"Via": "1.1 loopback", "X-RateLimit-Scope": "global" if is_global else "user"}
    headers |= {"X-RateLimit-Global": "true"} if is_global else {}
    said = {"message": "You are being rate limited.", "retry_after": wait.seconds + 0.001}
    said |= {"global": is_global} | ({"code": wait.code} if wait.code else {})
    return json_response(said, 429, headers)


async def _avatar(request):
    """Blotches of colour, which cost as much to draw and to send as a photograph."""
    blotches = Image.frombytes("RGB", (8, 8), Random(request.match_info["user"]).randbytes(192))
    blotches.resize((64, 64), Image.Resampling.BICUBIC).save(encoded := BytesIO(), "PNG")
    return web.Response(body=encoded.getvalue(), content_type="image/png")
