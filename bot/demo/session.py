"""One person's DMs with the bot, served on loopback, with time passing as it does outside."""

import asyncio
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.client import Baithak
from bot.demo.clock import SimulatedClock
from bot.settings import Settings
from bot.tables.setup import Mode

_TICK_SECONDS = 0.25


async def serve(settings: Settings, game: str, *, open_browser: bool) -> None:
    with TemporaryDirectory() as folder:
        own = {"database": Path(folder) / "demo.db", "requests_per_second": 1000}
        clock = SimulatedClock()
        bot = Baithak(settings.model_copy(update=own), clock)
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=30) as env:
                clock.env = env
                player = env.create_user("you", global_name="Guest")
                await player.slash("play", game=game, mode=Mode.COMPUTER.value, speed="60")
                async with env.preview(
                    player.dm_channel, viewers=[player], layout="channel"
                ) as page:
                    print(f"The demo is at {page.url}\nCtrl+C stops it.", flush=True)
                    if open_browser:
                        webbrowser.open(page.url)
                    await _keep_time(env, page)
        finally:
            await bot.app.close()


async def _keep_time(env: simcord.Env, page: Preview) -> None:
    closed = asyncio.create_task(page.wait_closed())
    began, simulated_from = time.perf_counter(), env.now()
    shown = len(env.http_requests), 0
    while not closed.done():
        await asyncio.sleep(_TICK_SECONDS)
        elapsed = time.perf_counter() - began
        with suppress(simcord.SetupError):  # A click is being handled: catch up at the next tick.
            await env.advance_time(max(0, elapsed - (env.now() - simulated_from).total_seconds()))
            if (state := (len(env.http_requests), int(elapsed))) != shown:
                await page.refresh()
                shown = state
