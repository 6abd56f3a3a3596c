"""Forgetting a person who asks, and a server that we have left."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from bot.clock import Alarm, Clock
from bot.delivery.courier import Courier
from bot.history.ratings import Ratings
from bot.leagues import entries
from bot.leagues.director import Director
from bot.refusal import Stale
from bot.servers import Servers
from bot.store import Store
from bot.store.privacy import blanked
from bot.tables import seating
from bot.tables.registry import Tables

_KEPT_SECONDS = 30 * 24 * 3600


class Privacy:
    def __init__(
        self,
        store: Store,
        tables: Tables,
        director: Director,
        courier: Courier,
        servers: Servers,
        ratings: Ratings,
        clock: Clock,
    ) -> None:
        self._store = store
        self._tables = tables
        self._director = director
        self._courier = courier
        self._servers = servers
        self._ratings = ratings
        self._clock = clock
        self._alarm: Alarm | None = None

    async def forget(self, player_id: int) -> None:
        """Their results stay, under a number that leads to nobody."""
        names = await self._store.privacy.names_of(player_id)
        for table in self._tables:
            with suppress(Stale):
                await self._tables.change(table.id, partial(seating.forget, player_id=player_id))
        self._courier.part_from(player_id)
        theirs = [league for league in self._director if player_id in league.people]
        for league in theirs:
            await self._director.uncrown(league, player_id)
            scrub = partial(blanked, names=names)
            await self._director.change(
                league.id, partial(entries.forget, player_id=player_id, scrub=scrub)
            )
        await self._store.privacy.forget(player_id, names)
        for league in theirs:
            await self._director.show(league.id)

    async def note_servers(self, present: Collection[int]) -> None:
        """Start or stop each server's thirty days, and purge any whose days are up."""
        now, privacy = self._clock.now(), self._store.privacy
        departed = await privacy.note_departures(present, now)
        for guild_id, at in departed.items():
            if at + _KEPT_SECONDS <= now:
                self._director.drop(guild_id)
                self._ratings.amended(guild_id)
                await privacy.purge(guild_id)
                await self._servers.load()
        if self._alarm:
            self._alarm.cancel()
        if waits := [wait for at in departed.values() if (wait := at + _KEPT_SECONDS - now) > 0]:
            self._alarm = self._clock.later(min(waits) + 1, partial(self.note_servers, present))
