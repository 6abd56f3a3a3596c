"""Which seats a newcomer may take, and seating those who have been waiting for one."""

from dataclasses import replace

from bot.tables.context import ChangeContext
from bot.tables.seat import Player, Seat, SeatStatus
from bot.tables.table import Table


def unheld(table: Table) -> list[int]:
    """The seats that no person has: empty ones first, then computers'."""
    return table.seats_with(SeatStatus.NOBODY) + table.seats_with(SeatStatus.COMPUTER)


def kept(table: Table) -> dict[int, Player]:
    """The seats that are kept for invited partners. Each follows its inviter round the table."""
    rules, found = table.setup.rules, {}
    for invitation in table.guests.invitations:
        if invitation.is_partner and (own := table.seats_of(invitation.inviter_id)):
            free = [at for at in unheld(table) if at not in found]
            beside = [at for at in free if rules.side_of(at) == rules.side_of(own[0])]
            for at in (beside or free)[:1]:
                found[at] = invitation.player
    return found


def open_to(table: Table, player_id: int | None) -> list[int]:
    """The seats that this person may take, best first.

    A seat is kept for its partner until the deal. After that it is only the last to go.
    """
    for at in table.seats_with(SeatStatus.LEFT):
        if (player := table.seats[at].player) and player.id == player_id:
            return [at]  # Nobody plays for two sides in one match.
    keepers = {at: player.id for at, player in kept(table).items()}
    own = [at for at, who in keepers.items() if who == player_id]
    others = [at for at in keepers if at not in own] if table.log else []
    return own + [at for at in unheld(table) if at not in keepers] + others


def seated(table: Table, context: ChangeContext, player: Player, at: int) -> Table:
    seat = Seat(SeatStatus.HERE, player)
    if table.log:
        seat = replace(
            seat, reserve=context.settings.reserve_seconds, nudges=table.seats[at].nudges + 1
        )
    table = table.with_seats({at: seat}).with_guests(table.guests.answered_by(player.id))
    return table if unheld(table) else table.with_guests(table.guests.without_call())


def queue_seated(table: Table, context: ChangeContext) -> Table:
    """Give the free seats to those who are waiting: invited partners, then in order of arrival."""
    partners = {player.id for player in kept(table).values()}
    for player in sorted(table.guests.queue, key=lambda each: each.id not in partners):
        if (seats := open_to(table, player.id)) and not table.access.seats_seen_by(player.id):
            table = seated(table, context, player, seats[0])
    return table
