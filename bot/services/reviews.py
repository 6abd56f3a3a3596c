"""Reviews of finished matches, and the accuracy that each one adds to a player's statistics."""

import asyncio
from collections.abc import Collection
from functools import partial

from cachetools import LRUCache

from bot.refusal import Refusal
from bot.services.scheduler import Scheduler
from bot.settings import Settings
from bot.store import Store
from bot.tables.move import Mover
from bot.tables.stage import Stage
from bot.tables.table import Table
from engine.computer import coach

_KEPT = 16
# How many may wait their turn: people who have asked, and matches that have just ended.
_MOST_ASKING, _MOST_ENDED = 8, 200


class Reviews:
    def __init__(self, store: Store, scheduler: Scheduler, settings: Settings) -> None:
        self._store = store
        self._scheduler = scheduler
        self._has_coach = settings.expert
        self._cache: LRUCache[tuple[int, int], coach.Assessment] = LRUCache(_KEPT)
        self._asking, self._ended = _Queue(), _Queue()

    async def of(self, table: Table, player_id: int) -> coach.Assessment:
        """A verdict on each decision that a player made at a finished table."""
        if not self._has_coach:
            raise Refusal("no-coach")
        if (found := self._cache.get((table.id, player_id))) is None:
            if self._asking.length >= _MOST_ASKING:
                raise Refusal("coach-busy")
            found = await self._asking.assess(table, _own_moves(table, player_id))
            await self._record(table, player_id, found)
            self._cache[table.id, player_id] = found
        if not found.verdicts:
            raise Refusal("nothing-to-review")
        return found

    def changed(self, old: Table | None, table: Table) -> None:
        """Record everyone's accuracy as a match ends. One that is missed is recorded on review."""
        has_just_ended = table.stage is Stage.OVER and old and old.stage is not Stage.OVER
        is_counted = table.is_online and table.venue.guild_id
        if has_just_ended and is_counted and self._has_coach and self._ended.length < _MOST_ENDED:
            self._scheduler.spawn(partial(self._record_all, table))

    async def _record_all(self, table: Table) -> None:
        players = {move.player_id for move in table.moves if move.mover is Mover.PLAYER}
        moves = {player: _own_moves(table, player) for player in players if player}
        found = await self._ended.assess(table, set().union(*moves.values()))
        for player_id, own in moves.items():
            await self._record(table, player_id, found.of(own))

    async def _record(self, table: Table, player_id: int, found: coach.Assessment) -> None:
        """On a shared phone, only the owner's own seat counts."""
        own = found.of([at for at in found.verdicts if not _is_on_a_shared_phone(table, at)])
        if own.verdicts:
            await self._store.results.set_accuracy(table.id, player_id, own.accuracy)


class _Queue:
    """Assesses matches in a thread one at a time, so that a queue uses one core at most."""

    def __init__(self) -> None:
        self.length = 0
        self._turn = asyncio.Lock()

    async def assess(self, table: Table, moves: Collection[int]) -> coach.Assessment:
        assert table.match is not None
        if not moves:
            return coach.Assessment({})
        header, lines = table.match.header(), [move.line for move in table.moves]
        self.length += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(coach.assess, header, lines, moves)
        finally:
            self.length -= 1


def _is_on_a_shared_phone(table: Table, move: int) -> bool:
    seat = table.moves[move].seat
    return seat is not None and bool(table.seats[seat].alias)


def _own_moves(table: Table, player_id: int) -> set[int]:
    """The moves that a player chose: not those made for them when they were away or out of time."""
    who = player_id, Mover.PLAYER
    return {at for at, move in enumerate(table.moves) if (move.player_id, move.mover) == who}
