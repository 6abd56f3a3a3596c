"""One attempt at one request to Discord, in place of discord.py's `HTTPClient.request`.

That method has a rate limiter and retries of its own, which cannot be turned off. It refuses a
route whose window is long, however much allowance is left; and if it is cancelled during a global
429, no request ever leaves again.
"""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

import aiohttp
import discord
from discord.http import HTTPClient, Route, json_or_text

from bot.delivery.rate_limiter import RateLimiter, is_exempt

_TIMEOUT = aiohttp.ClientTimeout(total=15)
_UNSTATED_WAIT_SECONDS = 5
_ERRORS = {403: discord.Forbidden, 404: discord.NotFound}


class Transport:
    def __init__(self, http: HTTPClient, limiter: RateLimiter) -> None:
        self._http = http
        self._limiter = limiter
        self._session: aiohttp.ClientSession | None = None

    async def request(self, route: Route, **given: Any) -> Any:
        """Make a request, with discord.py's arguments and exceptions. Any 429 is RateLimited."""
        if not route.url.startswith(Route.BASE):  # A route copies the base URL when it is created.
            raise ValueError(f"{route.key} was made before the API's address was set")
        headers = {"User-Agent": self._http.user_agent}
        if not is_exempt(route):
            headers["Authorization"] = f"Bot {self._http.token}"
        if reason := given.get("reason"):
            headers["X-Audit-Log-Reason"] = quote(reason, safe="/ ")
        body: bytes | str | None = None
        if form := given.get("form"):
            boundary = secrets.token_hex(16)
            body = b"".join(_multipart(form, boundary))
            headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
        elif "json" in given:
            body, headers["Content-Type"] = json.dumps(given["json"]), "application/json"
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        async with self._session.request(
            route.method,
            route.url,
            data=body,
            headers=headers,
            params=given.get("params"),
            timeout=_TIMEOUT,
        ) as response:
            answer = await json_or_text(response)
        self._limiter.observe(route, response.headers)
        if response.status == 429:
            raise discord.RateLimited(self._hold(route, response.headers, answer))
        if response.status >= 300:
            raise _ERRORS.get(response.status, discord.HTTPException)(response, answer)
        return answer

    def _hold(
        self, route: Route, headers: Mapping[str, str], answer: dict[str, Any] | str
    ) -> float:
        """Tell the limiter of a 429, and return its wait.

        One that did not come from Discord itself is a Cloudflare ban.
        """
        said = answer if isinstance(answer, dict) else {}
        wait = float(said.get("retry_after") or headers.get("Retry-After", _UNSTATED_WAIT_SECONDS))
        is_ban = not said or "Via" not in headers
        if is_ban or (said.get("global") and not is_exempt(route)):
            self._limiter.hold_all(wait, is_ban=is_ban)
        else:
            self._limiter.hold_route(route, wait)
        return wait

    async def close(self) -> None:
        if self._session:
            await self._session.close()


def _multipart(fields: Iterable[Mapping[str, Any]], boundary: str) -> Iterator[bytes]:
    """Encode a multipart body, since aiohttp's own takes a dozen writes to the socket.

    Field and file names are the bot's own, so they are not escaped.
    """
    for field in fields:
        value, heading = field["value"], f'form-data; name="{field["name"]}"'
        if "filename" in field:
            heading += f'; filename="{field["filename"]}"\r\nContent-Type: {field["content_type"]}'
        yield f"--{boundary}\r\nContent-Disposition: {heading}\r\n\r\n".encode()
        yield value.encode() if isinstance(value, str) else value.getvalue()
        yield b"\r\n"
    yield f"--{boundary}--\r\n".encode()
