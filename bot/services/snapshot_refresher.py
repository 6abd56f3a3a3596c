"""A table listener that keeps snapshots of ratings fresh, even if nobody asks for a rating."""

from functools import partial

from bot.services.ratings import Ratings
from bot.services.scheduler import Scheduler
from bot.tables.stage import Stage
from bot.tables.table import Table


class SnapshotRefresher:
    def __init__(self, ratings: Ratings, scheduler: Scheduler) -> None:
        self._ratings = ratings
        self._scheduler = scheduler

    def changed(self, old: Table | None, table: Table) -> None:
        has_just_ended = table.stage is Stage.OVER and old and old.stage is not Stage.OVER
        if has_just_ended and table.attendance.is_rated and table.venue.guild_id:
            refresh = partial(
                self._ratings.refresh_snapshot, table.venue.guild_id, table.setup.game
            )
            self._scheduler.spawn(refresh)
