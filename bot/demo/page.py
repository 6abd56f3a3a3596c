"""simcord's preview page, made to run in real time.

The page is meant for still pictures and has no public hooks, so this reaches into it, and simcord
is pinned. The browser test shows whether a new version still fits.
"""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import simcord
from aiohttp import web
from simcord.builders import UserHandle

_TICK_SECONDS = 0.2

# Discord's clients count a timestamp down by themselves. The page draws it once.
_COUNTDOWN = rb"""
setInterval(() => {
  for (const stamp of document.querySelectorAll("time")) {
    const left = stamp.textContent.replace("1 minute", "60 seconds").match(/^in (\d+) second/);
    if (left) stamp.textContent = left[1] > 1 ? `in ${left[1] - 1} seconds` : "now";
  }
}, 1000);
"""


class LivePage:
    def __init__(self, env: simcord.Env, player: UserHandle) -> None:
        self._env = env
        self._busy = asyncio.Lock()
        self.preview = env.preview(
            player.dm_channel,
            viewers=[player],
            layout="channel",
            display="fixed",
            width=390,
            height=780,
        )
        self._act, self._serve = self.preview._action, self.preview._server._static
        self.preview._action = self._action  # type: ignore[method-assign]
        self.preview._server._static = self._static  # type: ignore[method-assign]

    async def keep_time(self) -> None:
        """Advance simulated time in step with real time, until the page is closed."""
        env, closed = self._env, asyncio.create_task(self.preview.wait_closed())
        began, simulated_from = time.perf_counter(), env.now()
        while not (await asyncio.wait([closed], timeout=_TICK_SECONDS))[0]:
            async with self._busy:
                requests = len(env.http_requests)
                behind = time.perf_counter() - began - (env.now() - simulated_from).total_seconds()
                with suppress(simcord.SetupError):  # The page is closing.
                    await env.advance_time(max(0, behind))
                    self.preview._advance_presentation_time()
                    if len(env.http_requests) > requests:
                        await self.preview.refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Run a page action between ticks.

        simcord drops a click that overlaps a tick, and freezes if a resize does.
        """
        async with self._busy:
            if body.get("kind") == "configure_presentation":
                body = {**body, "published_revision": self.preview._get_page(context_id).revision}
            return await self._act(context_id, body)

    async def _static(self, request: web.Request) -> Any:
        response = await self._serve(request)
        if request.path.endswith("/app.js"):
            response.body += _COUNTDOWN
        return response
