"""`baithak demo`: starts the little server and the bot in it, and keeps nothing afterwards."""

import asyncio
import secrets
import threading
import webbrowser
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import AnyHttpUrl, AnyWebsocketUrl

from bot.client import Baithak
from bot.demo import site
from bot.demo.club import Club
from bot.demo.loopback.listening import listening
from bot.hosting.service import point_at, stop_signal
from bot.settings import Settings
from bot.tables.setup import Mode


async def serve(settings: Settings, game: str | None, *, open_browser: bool) -> None:
    club, token, stopping = Club(), secrets.token_hex(), stop_signal()
    with TemporaryDirectory() as folder:
        async with listening(site.application(club, token)) as address:
            club.discord.gateway.url = f"ws://{address}/gateway"
            settings = _for_the_demo(settings, Path(folder), address)
            point_at(settings)
            async with Baithak(settings) as bot, asyncio.TaskGroup() as tasks:
                running = tasks.create_task(bot.start(token))
                await bot.app.is_ready.wait()
                await _open(club, game)
                url = f"http://{address}/" + (f"#{club.guild.owner.name}/dms" if game else "")
                print(f"The demo is at {url}\nCtrl+C stops it. Nothing is kept.", flush=True)
                if open_browser:  # A browser in the terminal does not return until it is closed.
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await stopping.wait()
                running.cancel()


def _for_the_demo(settings: Settings, folder: Path, address: str) -> Settings:
    """The host's pace and limits apply, but none of their data, servers or addresses."""
    own: dict[str, object] = {
        "token": None,
        "database": folder / "demo.db",
        "backup_folder": None,
        "servers": frozenset(),
        "requests_per_second": inf,
        "api_url": AnyHttpUrl(f"http://{address}/api"),
        "gateway_url": AnyWebsocketUrl(f"ws://{address}/gateway"),
        "cdn_url": AnyHttpUrl(f"http://{address}/cdn"),
    }
    return settings.model_copy(update=own)


async def _open(club: Club, game: str | None) -> None:
    discord, owner = club.discord, club.guild.owner
    await discord.commands.are_registered.wait()
    discord.invite_bot(club.guild)
    if game:
        discord.command(owner, owner.dm, "play", game=game, mode=Mode.COMPUTER.value)
