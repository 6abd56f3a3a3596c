"""The moments in a turn at which its player must be told something, though nothing has changed."""

from bot.tables.table import Table
from bot.tables.timer import Wait

_CALL_SECONDS = 10
_SLOW_SHARE_LEFT = 1 / 6


def reminder_at(table: Table) -> float | None:
    """When to call the player to their turn, unless they act first."""
    timer, seconds, asked = table.timer, table.setup.turn_seconds, table.asked
    if timer.wait is not Wait.CLOCK or timer.is_unreached or asked is None or seconds is None:
        return None
    seat = table.seats[asked]
    if seat.player is None or seat.player.preferences.no_reminders:
        return None
    if table.setup.is_slow:
        return timer.due - seconds * _SLOW_SHARE_LEFT
    has_tapped = table.screen.considered or table.screen.hinted == (table.move_number, asked)
    if has_tapped or seat.timeouts:  # After a timeout, the turn itself came as a notification.
        return None
    return timer.due - seconds + min(_CALL_SECONDS, seconds / 3)


def reserve_at(table: Table) -> float | None:
    """When the turn's own time ends, if its player has a reserve to draw on then."""
    if table.timer.wait is not Wait.CLOCK or table.timer.is_unreached or table.asked is None:
        return None
    return table.timer.due if table.seats[table.asked].reserve >= 1 else None
