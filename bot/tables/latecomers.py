"""Coming to a table late: for a computer's seat at the next deal, or for the next match."""

from bot.refusal import Refusal, Stale
from bot.tables import free_seats, lobby
from bot.tables.access import Request
from bot.tables.context import ChangeContext
from bot.tables.seat import Player
from bot.tables.stage import Ending, Stage
from bot.tables.table import Table
from bot.tables.timer import Wait

MOST_WAITING = 8


def are_taken(table: Table) -> bool:
    """Whether anyone may wait for a seat at this table."""
    return _has_a_queue(table) and not table.access.is_locked


def _has_a_queue(table: Table) -> bool:
    is_stopped = table.ending in (Ending.MODERATED, Ending.CUT_OFF) or not table.players
    is_open = table.stage is not Stage.CLOSED and not is_stopped
    return is_open and table.is_online and table.league_id is None


def must_wait(table: Table, player_id: int) -> bool:
    """Whether to queue this person. A first lobby that is full does so only if it asked them."""
    if table.stage is not Stage.LOBBY:
        return True
    is_expected = table.venue.is_rematch or player_id in table.guests.welcome
    return is_expected and not free_seats.open_to(table, player_id)


def check_may_wait(table: Table, player_id: int) -> None:
    if table.stage is Stage.CLOSED:
        raise Stale("table-closed")
    lobby.check_may_come(table, player_id)
    if not _has_a_queue(table):
        raise Refusal("no-vacancy")
    if player_id in table.audience_ids:
        raise Refusal("already-waiting")
    if len(table.guests.queue) >= MOST_WAITING:
        raise Refusal("queue-full", n=MOST_WAITING)


def arrive(table: Table, context: ChangeContext, player: Player, *, has_code: bool) -> Table:
    """Wait for a seat. For a computer's, a stranger must first ask the host."""
    check_may_wait(table, player.id)
    seats = free_seats.open_to(table, player.id) if table.stage is Stage.PLAYING else []
    if player.id in table.access.declined:
        raise Refusal("declined")
    if has_code or player.id in table.guests.welcome or not seats:
        return queued(table, context, player)
    if table.access.request:
        raise Refusal("request-pending")
    if not table.present:
        raise Refusal("nobody-to-approve")
    host = (
        table.host_id if any(p.id == table.host_id for p in table.present) else table.present[0].id
    )
    return table.nudging([host]).with_request(Request(player, seats[0], is_substitute=False))


def queued(table: Table, context: ChangeContext, player: Player) -> Table:
    """While the score is being read, nobody has seen the next deal, so they are in time for it."""
    table = table.with_guests(table.guests.queueing(player))
    return free_seats.queue_seated(table, context) if table.timer.wait is Wait.SHEET else table


def stop_waiting(table: Table, player_id: int) -> Table:
    """Leave the queue, or withdraw a request for a seat."""
    if table.access.request and table.access.request.player.id == player_id:
        return table.with_request(None)
    if not table.guests.is_queued(player_id):
        raise Stale
    return table.with_guests(table.guests.answered_by(player_id))
