"""An LRU cache of players' avatars."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.delivery.retry import FAILURES

_KEPT = 2000
_PATIENCE_SECONDS = 5


class Avatars:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: LRUCache[str, bytes | None] = LRUCache(_KEPT)

    def get(self, url: str) -> bytes | None:
        return self._known.get(url)

    def unknown(self, urls: Iterable[str | None]) -> list[str]:
        return [url for url in urls if url and url not in self._known]

    async def fetch(self, urls: Iterable[str]) -> bool:
        """Download the uncached avatars, and return whether any arrived.

        A failure is cached too, and that player is drawn with initials.
        """
        wanted = self.unknown(urls)
        self._known.update(dict.fromkeys(wanted))
        await asyncio.gather(*map(self._fetch, wanted))
        return any(map(self._known.get, wanted))

    async def _fetch(self, url: str) -> None:
        with suppress(*FAILURES):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                self._known[url] = await self._client.http.get_from_cdn(url)
