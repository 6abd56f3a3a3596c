"""The demo's web server: the page for the browser, and Discord's API for the bot."""

import mimetypes
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot.demo.club import Club
from bot.demo.loopback.api import MAX_REQUEST_BYTES, RestServer
from bot.demo.loopback.listening import HOST
from bot.demo.tab import Tab

_PAGE = Path(__file__).with_name("page")
_PICTURES = ("image/png", "image/gif", "image/webp")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
"""Not left to `mimetypes`: on Windows that may call a script plain text, which no browser runs."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def application(club: Club, token: str) -> web.Application:
    async def page(request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if (path := {each.name: each for each in _PAGE.iterdir()}.get(name)) is None:
            raise web.HTTPNotFound
        kind = _TYPES[path.suffix]
        return web.Response(text=path.read_text("utf-8"), content_type=kind, headers=_HEADERS)

    async def file(request: web.Request) -> web.Response:
        if (found := club.files.get(int(request.match_info["id"]))) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(found.name)[0]
        return web.Response(
            body=found.data,
            content_type=kind if kind in _PICTURES else "application/octet-stream",
            headers=_HEADERS | {"Cache-Control": "private, max-age=3600, immutable"},
        )

    async def tab(request: web.Request) -> web.WebSocketResponse:
        if (member := club.members.get(request.match_info["member"])) is None:
            raise web.HTTPNotFound
        socket = web.WebSocketResponse(max_msg_size=2 * MAX_REQUEST_BYTES, compress=False)
        await socket.prepare(request)
        await Tab(club, member, socket, f"http://{HOST}:{request.url.port}").run()
        return socket

    middlewares = _only_from_the_page, _telling(club)
    app = web.Application(client_max_size=MAX_REQUEST_BYTES, middlewares=middlewares)
    RestServer(club.discord, token).add_to(app)
    app.router.add_get("/members/{member}", tab)
    app.router.add_get(r"/files/{id:\d{1,20}}", file)
    app.router.add_get("/{name:[^/]*}", page)
    return app


@web.middleware
async def _only_from_the_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse other sites, which a browser would otherwise let reach a loopback port."""
    own = f"http://{request.host}"
    if request.url.host not in (HOST, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    return await handler(request)


def _telling(club: Club) -> Middleware:
    @web.middleware
    async def tell(request: web.Request, handler: Handler) -> web.StreamResponse:
        response = await handler(request)
        if request.method != "GET":
            club.changed()
        return response

    return tell
