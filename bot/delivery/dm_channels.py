"""Opens players' DM channels in advance, at a limited rate, and stores their ids."""

import discord
from discord.http import Route

from bot.delivery.api import Api
from bot.delivery.rate_limiter import RateLimiter
from bot.delivery.retry import FAILURES, OPENING_DMS_TOO_FAST
from bot.services.scheduler import Scheduler
from bot.store import Store
from bot.tables.seat import Player

_APART_SECONDS = 1
_TOO_FAST_SECONDS = 10
"""The back-off after error 40003 (opening DMs too fast), for which Discord gives no wait."""


class DmChannels:
    def __init__(self, api: Api, limiter: RateLimiter, store: Store, scheduler: Scheduler) -> None:
        self._api = api
        self._limiter = limiter
        self._store = store
        self._scheduler = scheduler
        self._expected: dict[int, Player] = {}
        self._is_opening = False

    async def find(self, player: Player) -> int | None:
        return await self._store.players.dm_channel(player.id)

    async def open(self, player: Player) -> int:
        """Open and store the player's DM channel. The player sees nothing of this."""
        route = Route("POST", "/users/@me/channels")
        try:
            channel = await self._api.request_once(
                route, json={"recipient_id": str(player.user_id)}
            )
        except discord.HTTPException as error:
            if error.code == OPENING_DMS_TOO_FAST:
                self._limiter.hold_route(route, _TOO_FAST_SECONDS)
                raise discord.RateLimited(_TOO_FAST_SECONDS) from error
            raise
        await self._store.players.set_dm_channel(player.id, int(channel["id"]))
        return int(channel["id"])

    def expect(self, player: Player) -> None:
        """Queue this player's DM channel to be opened, since many may soon be needed at once."""
        if player.user_id:
            self._expected[player.id] = player
            if not self._is_opening:
                self._is_opening = True
                self._scheduler.spawn(self._open_next)

    async def _open_next(self) -> None:
        wait = None
        try:
            while self._expected and wait is None:
                player = self._expected.pop(next(iter(self._expected)))
                if await self.find(player) is None:
                    wait = await self._open_ahead(player)
        finally:
            self._is_opening = wait is not None
        if wait is not None:
            self._scheduler.later(wait, self._open_next)

    async def _open_ahead(self, player: Player) -> float:
        """Try to open one channel, and return the seconds to wait before the next."""
        try:
            await self.open(player)
        except discord.RateLimited as limited:
            self._expected[player.id] = player
            return max(_APART_SECONDS, limited.retry_after)
        except FAILURES:
            pass  # It is tried again when there is something to send.
        return _APART_SECONDS
