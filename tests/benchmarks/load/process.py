"""The bot's process on a rig: starting and stopping it, its CPU, and its database."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager, suppress

import psutil

from tests.loopback.rig import as_environment


def configure(rig, **settings):
    """For every later start."""
    rig.environment |= as_environment(settings)


async def start(rig, **settings):
    configure(rig, **settings)
    assert await rig.start(), rig.log


async def stop(rig):
    """As a host would, with SIGTERM."""
    rig.process.terminate()
    await asyncio.wait_for(rig.process.wait(), 30)


def cpu_seconds(rig):
    """Of the bot and all its descendants, including those that have ended."""
    total = 0
    for each in (rig.usage, *rig.usage.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total


async def until_idle(rig, seconds):
    """Until it has used under a twentieth of a core for this long."""
    async with asyncio.timeout(300):
        while True:
            before = cpu_seconds(rig)
            await asyncio.sleep(seconds)
            if cpu_seconds(rig) - before < seconds / 20:
                return


@contextmanager
def database(rig):
    """One transaction, for use while the bot is stopped."""
    with closing(sqlite3.connect(rig.database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        yield connection
