"""The loopback Discord and the bot's process, started and stopped together."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import psutil

from bot.demo.loopback.listening import listening
from tests.loopback.discord import TroubledDiscord
from tests.loopback.limits import NONE, USUAL
from tests.loopback.rest import TOKEN, Rest

ROOT = Path(__file__).parents[2]
BOT = (sys.executable, "-m", "bot")
OFFLINE = Path(__file__).with_name("offline")


class Rig:
    def __init__(self, folder, seed, command, limits, root):
        self.folder, self.command, self.database = (
            Path(folder),
            command,
            Path(folder) / "baithak.db",
        )
        self.discord, self.is_todays = TroubledDiscord(limits), root == ROOT
        self.rest = Rest(self.discord, seed, has_latency=limits != NONE)
        self.environment, self.log, self.process = {}, [], None
        self._tasks = set()

    def spawn(self, coroutine):
        """Runs until the rig stops. If it fails, so does the rig."""
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(
            lambda _: task.cancelled() or task.exception() or self._tasks.discard(task)
        )
        return task

    async def launch(self, *arguments, **settings):
        pipe, merged = asyncio.subprocess.PIPE, asyncio.subprocess.STDOUT
        return await asyncio.create_subprocess_exec(
            *self.command,
            *arguments,
            cwd=self.folder,
            env=self.environment | as_environment(settings),
            stdin=pipe,
            stdout=pipe,
            stderr=merged,
        )

    async def run(self, *arguments, **settings):
        """Another of the bot's commands: its exit status, and what it printed."""
        process = await self.launch(*arguments, **settings)
        printed, _ = await process.communicate()
        return process.returncode, printed.decode()

    async def health_becomes(self, status, seconds):
        """Whether `baithak health` exited with it in time."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            await asyncio.sleep(2)
            if (await self.run("health"))[0] == status:
                return True
        return False

    async def start(self):
        """Until the bot has picked its tables up, or has died trying."""
        process = self.process = await self.launch("run")
        is_ready = asyncio.Event()

        async def keep_log():
            async for line in process.stdout:
                self.log.append(line.decode().rstrip())
                if b"Ready, " in line:
                    is_ready.set()
            await process.wait()
            is_ready.set()

        self.spawn(keep_log())
        await is_ready.wait()
        return process.returncode is None

    def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()

    @property
    def usage(self):
        return psutil.Process(self.process.pid)

    @property
    def painters(self):
        """With the expert off, the bot has no other children."""
        with suppress(psutil.NoSuchProcess):
            return self.usage.children()
        return []

    @property
    def megabytes(self):
        """Resident, in the bot and its children together."""
        return sum(each.memory_info().rss for each in (self.usage, *self.usage.children())) / 1e6

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as database:
            return database.execute(query, parameters).fetchall()

    async def stop(self):
        for task in self._tasks:
            task.cancel()
        ended = await asyncio.gather(*self._tasks, return_exceptions=True)
        if self.process:
            self.kill()
            await self.process.communicate()
        for each in ended:
            if isinstance(each, Exception):
                raise each


@asynccontextmanager
async def loopback(
    folder, *, seed=0, command=BOT, root=ROOT, limits=USUAL, is_limited=True, **settings
):
    """A rig whose bot has yet to be started. It knows no address but this server's.

    The bot's code is taken from `root`. Unless `is_limited`, there are no limits and no latency.
    """
    rig = Rig(folder, seed, command, limits if is_limited else NONE, root)
    async with listening(rig.rest.app) as address:
        rig.discord.gateway.url = f"ws://{address}/gateway"
        settings |= {
            "api_url": f"http://{address}/api",
            "gateway_url": rig.discord.gateway.url,
            "cdn_url": f"http://{address}/cdn",
        }
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("BAITHAK_")}
        path = [OFFLINE, root] if command[0] == sys.executable else [OFFLINE]
        own = {"PYTHONPATH": os.pathsep.join(map(str, path)), "DISCORD_TOKEN": TOKEN}
        rig.environment = inherited | own | as_environment(settings)
        try:
            yield rig
        finally:
            await rig.stop()


def as_environment(settings):
    return {f"BAITHAK_{name.upper()}": str(value) for name, value in settings.items()}


async def until(condition, seconds):
    """Whether it came true in time."""
    deadline = time.monotonic() + seconds
    while not (is_met := condition()) and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    return bool(is_met)
