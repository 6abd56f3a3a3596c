"""`baithak run`: locks the database, runs the bot, its heartbeat and backups, and stops cleanly."""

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
from math import inf
from pathlib import Path

import discord
import filelock
import yarl

from bot.app import App
from bot.client import Baithak
from bot.hosting.failure import Failure
from bot.services.outages import Cause
from bot.settings import Settings
from bot.store.backups import Backups

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
_IDLE_SECONDS = 40
_BACKUP_CHECK_SECONDS = 3600
_LAST_ANSWERS_SECONDS = 1
_SPARE_CONNECTIONS = 20
_GIL_TURN_SECONDS = 0.001
"""The GIL switch interval, which database threads wait several times a move.

The default is 5 ms.
"""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""The garbage collection threshold.

At the default of 700, the collector walks each move's objects just before they would be freed.
"""


async def serve(settings: Settings, token: str) -> None:
    point_at(settings)
    sys.setswitchinterval(_GIL_TURN_SECONDS)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with _sole_use_of(settings.database):
        async with Baithak(settings) as bot:
            running = asyncio.create_task(_run(bot, token))
            stopped = asyncio.create_task(stop_signal().wait())
            bot.app.scheduler.spawn(lambda: _start_upkeep(bot.app, bot.store.backups))
            await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                return running.result()
            log.info("Stopping. Every table is stored, and carries on at the next start")
            await bot.app.stop_taking_clicks()
            await asyncio.sleep(_LAST_ANSWERS_SECONDS)
            running.cancel()
            return None


async def _run(bot: Baithak, token: str) -> None:
    await bot.login(token)
    shards, _, starts = await bot.http.get_bot_gateway()
    # Discord resets the token of a bot that connects 1,000 times in a day, as one that is restarted
    # over and over would.
    if starts.get("remaining", inf) < _SPARE_CONNECTIONS * shards:
        wait = starts["reset_after"] / 1000
        log.error("The bot has connected too often today, and waits %d s to keep its token", wait)
        await asyncio.sleep(wait)
    await bot.connect()


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM or Ctrl+C sets."""
    stopping = asyncio.Event()
    for stop in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(stop, stopping.set)
    return stopping


def point_at(settings: Settings) -> None:
    """Give discord.py the addresses that the settings have in place of Discord's."""
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))
    if settings.cdn_url:
        discord.Asset.BASE = str(settings.cdn_url).rstrip("/")


@contextmanager
def _sole_use_of(database: Path) -> Iterator[None]:
    """Hold a lock file for the database. The OS releases it however the process ends."""
    try:
        held = filelock.FileLock(f"{database.resolve()}.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Failure(f"Another Baithak is using {database}. Stop that one first.") from None
    except OSError as error:
        raise Failure(f"{database} cannot be used: {error}") from None
    with held:
        yield


async def _start_upkeep(app: App, backups: Backups) -> None:
    app.pool.start()
    app.scheduler.spawn(partial(_keep_systemd_informed, app))
    await app.is_ready.wait()
    gc.freeze()  # Or every full collection stops the loop to walk all that start-up loaded.
    for job in (partial(_heartbeat, app), partial(_back_up, backups)):
        app.scheduler.spawn(job)


async def _heartbeat(app: App) -> None:
    app.scheduler.later(HEARTBEAT_SECONDS, partial(_heartbeat, app))
    try:
        await app.outages.save()
    except sqlite3.Error as error:
        log.error("The database cannot be written to: %s", error)
    await app.api.check(_IDLE_SECONDS)  # So that health is known even when nobody is playing.


async def _keep_systemd_informed(app: App) -> None:
    """Ping systemd's watchdog, unless a restart might help.

    That is when the database is failing, or the gateway is down while Discord's API works.
    """
    has = app.outages.has
    while True:
        is_cut_off = has(Cause.DISCONNECTED) or has(Cause.SILENT)
        if not has(Cause.DATABASE) and (has(Cause.API) or not is_cut_off):
            _tell_systemd("READY=1\nWATCHDOG=1")
        await asyncio.sleep(HEARTBEAT_SECONDS)


async def _back_up(backups: Backups) -> None:
    while True:
        try:
            await asyncio.to_thread(backups.daily)
        except (OSError, sqlite3.Error) as error:
            log.error("Today's backup failed, and will be tried again in an hour: %s", error)
        await asyncio.sleep(_BACKUP_CHECK_SECONDS)


def _tell_systemd(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notifier:
            notifier.setblocking(False)
            notifier.sendto(state.encode(), address.replace("@", "\0", address.startswith("@")))
