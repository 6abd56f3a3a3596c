"""`baithak run`: one process to a database, which tends it, and stops cleanly when told to."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import discord
import filelock
import yarl

from bot.app import App
from bot.client import Baithak
from bot.hosting.failure import Failure
from bot.settings import Settings

log = logging.getLogger(__name__)

PULSE_SECONDS = 15
_BACKUP_CHECK_SECONDS = 3600
_LAST_ANSWERS_SECONDS = 1
_GIL_TURN_SECONDS = 0.001
"""The database's threads wait this long for the GIL several times a move. Python's own is 5 ms."""


async def serve(settings: Settings, token: str) -> None:
    _point_at(settings)
    sys.setswitchinterval(_GIL_TURN_SECONDS)
    with _sole_use_of(settings.database):
        async with Baithak(settings) as bot:
            stopping, loop = asyncio.Event(), asyncio.get_running_loop()
            for stop in (signal.SIGTERM, signal.SIGINT):
                with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels us instead.
                    loop.add_signal_handler(stop, stopping.set)
            running = asyncio.create_task(bot.start(token))
            stopped = asyncio.create_task(stopping.wait())
            bot.app.clock.spawn(lambda: _tend(bot.app))
            await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                return running.result()
            log.info("Stopping. Every table is stored, and carries on at the next start")
            await bot.app.stop_taking_clicks()
            await asyncio.sleep(_LAST_ANSWERS_SECONDS)
            running.cancel()
            return None


def _point_at(settings: Settings) -> None:
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))
    if settings.cdn_url:
        discord.Asset.BASE = str(settings.cdn_url).rstrip("/")


@contextmanager
def _sole_use_of(database: Path) -> Iterator[None]:
    """The system drops the lock however the process ends, so none is ever left behind."""
    try:
        held = filelock.FileLock(f"{database.resolve()}.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Failure(f"Another Baithak is using {database}. Stop that one first.") from None
    except OSError as error:
        raise Failure(f"{database} cannot be used: {error}") from None
    with held:
        yield


async def _tend(app: App) -> None:
    app.clock.spawn(app.studio.keep_a_painter)
    await app.link.has_resumed.wait()
    gc.freeze()  # Or every full collection stops the loop to walk all that start-up loaded.
    for job in (partial(_pulse, app), partial(_back_up, app), app.computers.prepare):
        app.clock.spawn(job)


async def _pulse(app: App) -> None:
    while True:
        try:
            if await app.pulse():
                _tell_systemd("READY=1\nWATCHDOG=1")
        except sqlite3.Error as error:
            log.error("The database cannot be written to: %s", error)
        await asyncio.sleep(PULSE_SECONDS)


async def _back_up(app: App) -> None:
    while True:
        try:
            await asyncio.to_thread(app.store.backups.daily)
        except (OSError, sqlite3.Error) as error:
            log.error("Today's backup failed, and will be tried again in an hour: %s", error)
        await asyncio.sleep(_BACKUP_CHECK_SECONDS)


def _tell_systemd(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notifier:
            notifier.setblocking(False)
            notifier.sendto(state.encode(), address.replace("@", "\0", address.startswith("@")))
