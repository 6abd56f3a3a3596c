"""Asking people to a table: by name, or by a call to the members who want to hear of one."""

from collections.abc import Sequence

from bot.refusal import Refusal, Stale
from bot.tables import free_seats
from bot.tables.context import ChangeContext
from bot.tables.guests import Invitation
from bot.tables.seat import Player
from bot.tables.stage import Stage
from bot.tables.starting import reviewed
from bot.tables.table import Table


def wants_players(table: Table) -> bool:
    """Whether a newcomer could have a seat, now or at the next deal."""
    is_open = table.stage in (Stage.LOBBY, Stage.PLAYING) and not table.access.is_locked
    has_room = len(free_seats.unheld(table)) > len(table.guests.queue)
    return is_open and has_room and table.is_online and table.league_id is None


def check_may_ask_people(table: Table, player_id: int) -> None:
    if (player := table.seats[table.own_seats(player_id)[0]].player) and player.is_guest:
        raise Refusal("invite-in-server")
    if not wants_players(table):
        raise Refusal("locked" if table.access.is_locked else "full")


def invite(table: Table, inviter_id: int, player: Player, *, is_partner: bool = False) -> Table:
    """Each person can be invited to a table once."""
    check_may_ask_people(table, inviter_id)
    if player.id in table.audience_ids:
        raise Refusal("invitee-here")
    if player.id in table.guests.invited:
        raise Refusal("invitee-asked")
    if player.id in table.access.kicked or player.preferences.no_invitations:
        raise Refusal("invitee-unavailable")
    return table.with_guests(table.guests.inviting(Invitation(player, inviter_id, is_partner)))


def decline(table: Table, context: ChangeContext, player_id: int) -> Table:
    if not any(each.player.id == player_id for each in table.guests.unanswered):
        raise Stale("not-invited")
    table = table.with_guests(table.guests.answered_by(player_id))
    return reviewed(table, context) if table.stage is Stage.LOBBY else table


def call(table: Table, context: ChangeContext, caller_id: int, players: Sequence[Player]) -> Table:
    check_may_ask_people(table, caller_id)
    return table.with_guests(table.guests.calling(players, context.now))
