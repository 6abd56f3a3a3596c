"""Detects gateway outages: disconnections, and connections that stay open but stop answering."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import discord

from bot.services.outages import Cause, Outages
from bot.services.scheduler import Scheduler

_FRESH_SECONDS = 1
"""A shard heard from this recently is not pinged, to stay well within the gateway's rate limit."""
_ANSWER_SECONDS = 3
_LONGEST_SILENCE_SECONDS = 135
"""By then discord.py has missed its heartbeats, and has closed the connection itself."""


class Gateway:
    def __init__(self, client: discord.Client, scheduler: Scheduler, outages: Outages) -> None:
        self._client = client
        self._scheduler = scheduler
        self._outages = outages
        self._heard_at: defaultdict[int, float] = defaultdict(float)
        self._disconnected: set[int] = set()
        self._checking = asyncio.Lock()
        parsers: dict[str, Callable[[Any], None]] = client._connection.parsers
        parse_ready = parsers["READY"]

        def ready(data: Any) -> None:
            """Drop servers that removed the bot while it was offline, which discord.py keeps."""
            listed = {int(each["id"]) for each in data["guilds"]}
            for guild in client.guilds:
                if guild.shard_id == data["shard"][0] and guild.id not in listed:
                    parsers["GUILD_DELETE"]({"id": guild.id})
            parse_ready(data)

        parsers["READY"] = ready
        parsers["MESSAGE_UPDATE"] = lambda _: None  # Nearly all are the echoes of our own edits.

    def heard(self, shard: int) -> None:
        self._heard_at[shard] = self._scheduler.now()

    def disconnected(self, shard: int) -> None:
        self._disconnected.add(shard)
        self._outages.begin(Cause.DISCONNECTED, since=self._silent_since(shard))

    def connected(self, shard: int) -> None:
        self.heard(shard)
        self._disconnected.discard(shard)
        if not self._disconnected:
            self._outages.end(Cause.SILENT)
            self._outages.end(Cause.DISCONNECTED)

    async def check(self) -> None:
        """Ping each shard that has not just been heard from. No answer begins an outage."""
        async with self._checking:
            if not self._outages.has(Cause.SILENT):
                await self._ping_all()

    async def _ping_all(self) -> None:
        guilds = {each.shard_id: each for each in self._client.guilds if not each.unavailable}
        answers = await asyncio.gather(*map(self._answers, guilds.values()))
        if silent := [shard for shard, answer in zip(guilds, answers, strict=True) if not answer]:
            self._outages.begin(Cause.SILENT, since=min(map(self._silent_since, silent)))
            self._outages.probe(Cause.SILENT, self._ping_all)
        else:
            self._outages.end(Cause.SILENT)

    async def _answers(self, guild: discord.Guild) -> bool:
        """Ping a shard by querying our own membership, the cheapest request it must answer."""
        assert self._client.user is not None
        if 0 <= self._scheduler.now() - self._heard_at[guild.shard_id] <= _FRESH_SECONDS:
            return True
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await guild.query_members(user_ids=[self._client.user.id], cache=False)
        except (OSError, RuntimeError, discord.ConnectionClosed):
            return False
        self.heard(guild.shard_id)
        return True

    def _silent_since(self, shard: int) -> float:
        return max(self._heard_at[shard], self._scheduler.now() - _LONGEST_SILENCE_SECONDS)
