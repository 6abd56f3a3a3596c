"""What the parts of one run share: the report, the release, a rig, and figures already found."""

import gc
import re
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from tempfile import TemporaryDirectory

from tests.benchmarks.load import process
from tests.loopback.rig import loopback


@asynccontextmanager
async def started(make, *, expert=False, **settings):
    """The crowd that `make` makes of a new rig, with the bot running."""
    with TemporaryDirectory() as folder:
        async with loopback(folder, tables_in_all=5000, expert=expert, **settings) as rig:
            crowd = make(rig)
            await process.start(rig)
            await process.until_idle(rig, 0.5)  # So that no figure includes its start.
            try:
                yield crowd
            finally:
                _print_warnings(rig.log)


def _print_warnings(log):
    found = (re.search("(WARNING|ERROR|CRITICAL).*", line) for line in log)
    alike = Counter(re.sub(r"\d{7,}|(?<=Table )\d+", "N", each[0]) for each in found if each)
    for line, times in alike.most_common(10):
        print(f"  in the bot's log, {times} like: {line[:200]}")


class Run:
    """It has one rig at a time, so that no other takes CPU from the one being measured."""

    def __init__(self, report, size, release):
        self.report, self.size, self.release = report, size, release
        self.held = {}
        """The most tables that held, by the name of what was measured."""
        self.crowd, self._is_todays, self._stack = None, False, AsyncExitStack()

    async def open(self, make, **settings):
        """It stays open when its part ends, in case the next part can use it."""
        await self.close()
        self.crowd = await self._stack.enter_async_context(started(make, **settings))
        self._is_todays = "root" not in settings
        return self.crowd

    async def filled(self, kind, tables, **settings):
        """A hall of today's bot, with these settings: the one that is open, if it will do."""
        if type(self.crowd) is kind and self._is_todays:
            await self.crowd.restart(tables, expert=False, **settings)
        else:
            await (await self.open(kind, **settings)).fill_to(tables)
        return self.crowd

    async def close(self):
        self.crowd = None
        await self._stack.aclose()
        gc.collect()
