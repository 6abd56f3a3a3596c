"""Inviting members to a table and calling for players, within limits that prevent pestering."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

from bot.refusal import Refusal
from bot.services.cooldowns import Cooldowns, Rate
from bot.services.servers import Servers
from bot.services.tables import TableService
from bot.store import Store
from bot.tables import inviting
from bot.tables.seat import Player
from bot.tables.table import Table

_CALL_AGAIN_SECONDS = 600
"""How long before the same table may call again, or the same member be called."""
_MOST_CALLED = 25


class Invitations:
    def __init__(
        self, store: Store, tables: TableService, servers: Servers, cooldowns: Cooldowns
    ) -> None:
        self._list = store.call_list
        self._tables = tables
        self._servers = servers
        self._cooldowns = cooldowns
        self._calling = asyncio.Lock()

    @contextmanager
    def allowing(self, table: Table, inviter: Player, invitee: Player) -> Iterator[None]:
        """Charge an invitation to the inviter's rates, unless the body fails to make it."""
        if invitee.id in self._servers.bans(table.venue.guild_id):
            raise Refusal("invitee-unavailable")
        with (
            self._cooldowns.spending(inviter.user_id, Rate.NOTIFYING),
            self._cooldowns.spending((inviter.user_id, invitee.user_id), Rate.INVITING_AGAIN),
        ):
            yield

    async def invite(self, table: Table, inviter: Player, invitee: Player) -> None:
        with self.allowing(table, inviter, invitee):
            await self._tables.change(
                table.id, lambda t, _: inviting.invite(t, inviter.id, invitee)
            )

    async def call(self, table_id: int, caller: Player) -> int:
        """Mention the members who want to hear of this game, and return how many that is."""
        async with self._calling:
            if (table := self._tables.get(table_id)) is None:
                raise Refusal("table-closed")
            inviting.check_may_ask_people(table, caller.id)
            guild_id, now = table.venue.guild_id or 0, self._tables.context().now
            players = await self._due_a_call(table, now)
            with self._cooldowns.spending(caller.user_id, Rate.NOTIFYING):
                call = partial(inviting.call, caller_id=caller.id, players=players)
                await self._tables.change(table_id, call)
            await self._list.note_called(guild_id, [player.id for player in players], now)
            return len(players)

    async def _due_a_call(self, table: Table, now: float) -> list[Player]:
        guild_id = table.venue.guild_id or 0
        busy = (t.audience_ids for t in self._tables.in_server(guild_id) if t.is_busy)
        spared = table.audience_ids.union(table.access.kicked, self._servers.bans(guild_id), *busy)
        subscribers = await self._list.subscribers(guild_id, table.setup.game)
        if not (wanted := [each for each in subscribers if each.player_id not in spared]):
            raise Refusal("nobody-to-call")
        wait = max(table.guests.called_at, wanted[0].called_at) + _CALL_AGAIN_SECONDS - now
        if wait > 0:
            raise Refusal("called-lately", n=ceil(wait / 60))
        due = [each for each in wanted if each.called_at + _CALL_AGAIN_SECONDS <= now]
        return [Player(each.player_id, each.user_id, name="") for each in due[:_MOST_CALLED]]

    async def games_of(self, guild_id: int, player_id: int) -> set[str]:
        return await self._list.games_of(guild_id, player_id)

    async def set_games(self, guild_id: int, player_id: int, games: Collection[str]) -> None:
        await self._list.set_games(guild_id, player_id, games)
