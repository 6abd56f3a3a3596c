"""The HTTP side of the REST API: it reads a request, checks its token and runs its route."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from aiohttp import BodyPartReader, web

from bot.demo.loopback.basics import ApiError
from bot.demo.loopback.content import Attachment
from bot.demo.loopback.discord import Discord
from bot.demo.loopback.routes import ROUTES, Handler, Routes

MAX_REQUEST_BYTES = 10 << 20
Ids = dict[str, int | str]


class RestServer:
    def __init__(self, discord: Discord, token: str) -> None:
        self.discord, self._token, self._routes = discord, token, Routes(discord)

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/gateway", self.discord.gateway.serve)
        for (method, path), handler in ROUTES.items():
            app.router.add_route(method, f"/api{path}", partial(self.serve, path, handler))

    async def serve(self, path: str, handler: Handler, request: web.Request) -> web.Response:
        body = await read_body(request, Attachment.of)
        try:
            self.authorise(request)
            return self.run(handler, request, body)
        except ApiError as error:
            return refusal(error)

    def authorise(self, request: web.Request) -> None:
        """An interaction's own token, in the path, stands in for the bot's."""
        is_bots = request.headers.get("Authorization") == f"Bot {self._token}"
        if not (is_bots or "token" in request.match_info):
            raise ApiError(401, 0, "401: Unauthorized")

    def run(self, handler: Handler, request: web.Request, body: Any) -> web.Response:
        result = handler(self._routes, body, **ids_in(request))
        is_asked_for = request.query.get("with_response") in ("true", "True", "1")
        if result is None or (request.path.endswith("callback") and not is_asked_for):
            return web.Response(status=204)
        return json_response(result)


def ids_in(request: web.Request) -> Ids:
    return {
        name: int(each) if each.isdigit() else each for name, each in request.match_info.items()
    }


async def read_body(request: web.Request, attach: Callable[[str, bytes], Attachment]) -> Any:
    """The request's JSON, with its uploads under "files"."""
    if request.content_type == "application/json":
        given = await request.json()
        return given | {"files": []} if isinstance(given, dict) else given
    body, files = {}, []
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            data = bytes(await part.read())
            if part.filename:
                files.append(attach(part.filename, data))
            else:
                body = json.loads(data)
    return body | {"files": files}


def refusal(error: ApiError) -> web.Response:
    return json_response({"code": error.code, "message": error.message}, error.status)


def json_response(
    payload: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> web.Response:
    # discord.py takes a content type with a charset for plain text.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)
