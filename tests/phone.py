"""A browser that shows one message of the simulated Discord as a phone would."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

from playwright.sync_api import sync_playwright

from tests.outside import launch_browser

WIDTH = 390
_LOADED = """message => {
    const images = [...message.querySelectorAll("img")];
    return images.length >= %d && images.every(image => image.complete && image.naturalWidth);
}"""


class Phone:
    """Playwright's objects belong to the thread that made them, so one thread does everything."""

    def __init__(self, world):
        self.world, self._thread = world, ThreadPoolExecutor(1)

    async def __aenter__(self):
        self._playwright = await self._run(lambda: sync_playwright().start())
        self._browser = await self._run(launch_browser, self._playwright)
        return self

    async def __aexit__(self, *_):
        await self._run(self._playwright.stop)
        self._thread.shutdown()

    def _run(self, work, *arguments):
        return asyncio.wrap_future(self._thread.submit(work, *arguments))

    async def look(self, person, message, use):
        """Return what `use` makes of the message's element, once its pictures have loaded."""
        async with self._alone(person, message.stored) as address:
            return await self._run(partial(self._open, address, len(message.files), use))

    def _open(self, address, pictures, use):
        with self._browser.new_page(viewport={"width": 900, "height": 1900}) as page:
            page.goto(address)
            element = page.locator("main article:visible").last
            element.wait_for()
            page.wait_for_function(_LOADED % pictures, arg=element.element_handle())
            return use(element)

    @asynccontextmanager
    async def _alone(self, person, stored):
        env, in_dm = self.world.env, stored.channel_id == person.user.dm_channel.id
        channels = {channel.id: channel for channel in self.world.guild.channels.values()}
        channel = person.user.dm_channel if in_dm else channels[stored.channel_id]
        # The page opens at the newest message, so the others are set aside for a moment.
        messages = env.backend.messages[channel.id]
        env.backend.messages[channel.id] = {stored.id: stored}
        viewers = [person.user if in_dm else person.member]
        size = {"display": "fixed", "width": WIDTH, "height": 1700}
        try:
            async with env.preview(channel, viewers=viewers, layout="channel", **size) as preview:
                yield preview.url
        finally:
            env.backend.messages[channel.id] = messages
