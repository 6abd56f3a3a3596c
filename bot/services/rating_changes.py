"""A table listener that rates each match as it ends, and gives its table the changes to show."""

from dataclasses import replace
from functools import partial

from bot.services.ratings import Ratings
from bot.services.scheduler import Scheduler
from bot.services.tables import TableService
from bot.tables.stage import Stage
from bot.tables.table import Table


class RatingChanges:
    """Rating every match also keeps the ratings' snapshot fresh, even if nobody asks for one."""

    def __init__(self, ratings: Ratings, tables: TableService, scheduler: Scheduler) -> None:
        self._ratings = ratings
        self._tables = tables
        self._scheduler = scheduler
        self._pending: set[int] = set()

    def is_pending(self, table: Table) -> bool:
        return table.id in self._pending

    def changed(self, old: Table | None, table: Table) -> None:
        has_just_ended = table.stage is Stage.OVER and old and old.stage is not Stage.OVER
        if has_just_ended and table.attendance.is_rated:
            self._pending.add(table.id)
            self._scheduler.spawn(partial(self._rate, table))

    async def _rate(self, table: Table) -> None:
        changes: list[tuple[int, int, int]] = []

        def noted(latest: Table, _: object) -> Table:
            return replace(latest, attendance=latest.attendance.with_rating_changes(changes))

        try:
            guild_id = table.venue.guild_id or 0
            changes += await self._ratings.changes(guild_id, table.setup.game, table.id)
        finally:  # Even with none, the table changes, which lets its result be announced.
            self._pending.discard(table.id)
            await self._scheduler.retry(
                table.subject, partial(self._tables.change, table.id, noted)
            )
