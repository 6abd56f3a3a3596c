"""Alarms for the moments in a turn when messages must change, though the table has not."""

from collections.abc import Callable

from bot.services.scheduler import Alarm, Scheduler
from bot.tables import reminders
from bot.tables.table import Table

_SLACK_SECONDS = 0.01
"""So that an alarm never rings just before its moment."""


class TurnAlarms:
    def __init__(
        self,
        scheduler: Scheduler,
        remind: Callable[[Table], None],
        show_reserve: Callable[[Table], None],
    ) -> None:
        self._scheduler = scheduler
        self._moments = ((reminders.reminder_at, remind), (reminders.reserve_at, show_reserve))
        self._alarms: dict[int, Alarm] = {}

    def set(self, table: Table) -> None:
        """Replace the table's alarm with one for its next moment, if it has any."""
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        now = self._scheduler.now()
        for moment_of, act in self._moments:
            if (moment := moment_of(table)) is not None and moment > now:
                self._set(table, moment - now + _SLACK_SECONDS, act)
                return

    def _set(self, table: Table, seconds: float, act: Callable[[Table], None]) -> None:
        async def ring() -> None:
            if self._alarms.get(table.id) is alarm:
                self.set(table)
                act(table)

        alarm = self._alarms[table.id] = self._scheduler.later(seconds, ring)
