"""A table before the deal: who sits where, and how it is set."""

from collections.abc import Sequence
from dataclasses import replace

from bot.refusal import Refusal, Stale
from bot.tables.context import ChangeContext
from bot.tables.seat import Player, Seat, SeatStatus
from bot.tables.setup import Setup
from bot.tables.stage import Ending, Stage
from bot.tables.table import Table
from bot.tables.timer import Wait
from bot.tables.venue import Venue
from bot.text import NAME_LIMIT

_SLOW_LOBBY_SECONDS = 24 * 3600


def new(table_id: int, setup: Setup, host: Player, venue: Venue, context: ChangeContext) -> Table:
    seats = (Seat(SeatStatus.HERE, host), *[Seat()] * (setup.rules.seats - 1))
    return kept_open(
        Table(id=table_id, setup=setup, host_id=host.id, seats=seats, venue=venue), context
    )


def in_thread(table: Table, parent_id: int, is_private: bool) -> Table:
    return replace(table, venue=table.venue.in_thread(parent_id, is_private))


def kept_open(table: Table, context: ChangeContext) -> Table:
    if table.stage not in (Stage.LOBBY, Stage.OPENING):
        raise Stale("already-started")
    lasts = _SLOW_LOBBY_SECONDS if table.setup.is_slow else context.settings.lobby_minutes * 60
    return replace(table, stage=Stage.LOBBY).waiting(Wait.START, context, lasts)


def closed(table: Table, ending: Ending) -> Table:
    return replace(table, stage=Stage.CLOSED, ending=ending, venue=table.venue.with_code(None))


def check_open(table: Table) -> None:
    if table.stage is not Stage.LOBBY:
        raise Stale("lobby-closed" if table.stage is Stage.CLOSED else "already-started")


def check_host(table: Table, player_id: int) -> None:
    check_open(table)
    if player_id != table.host_id:
        raise Refusal("not-host")


def _free_seats(table: Table) -> list[int]:
    """The seats that a person may take: empty ones first, then computers'."""
    return [
        at
        for status in (SeatStatus.NOBODY, SeatStatus.COMPUTER)
        for at, seat in enumerate(table.seats)
        if seat.status is status
    ]


def check_may_join(table: Table, player: Player) -> None:
    check_open(table)
    if table.seats_of(player.id):
        raise Refusal("already-seated")
    if player.id in table.access.kicked:
        raise Refusal("kicked")
    if table.access.is_locked:
        raise Refusal("locked")
    if not _free_seats(table):
        raise Refusal("full")


def join(table: Table, context: ChangeContext, player: Player) -> Table:
    check_may_join(table, player)
    return kept_open(
        table.with_seats({_free_seats(table)[0]: Seat(SeatStatus.HERE, player)}), context
    )


def sit(table: Table, context: ChangeContext, player: Player, at: int) -> Table:
    """Take a seat, changing places with a computer or with someone on the same phone."""
    check_open(table)
    if at not in range(len(table.seats)):
        raise Stale
    if table.seats[at].player and not table.seats[at].is_held_by(player.id):
        raise Refusal("seat-taken")
    if not table.seats_of(player.id):
        check_may_join(table, player)
        return kept_open(table.with_seats({at: Seat(SeatStatus.HERE, player)}), context)
    own = next(seat for seat in table.seats_of(player.id) if table.seats[seat].alias is None)
    return table.with_seats({own: table.seats[at], at: table.seats[own]})


def share_phone(table: Table, player_id: int, names: Sequence[str]) -> Table:
    """Seat exactly these people on the player's phone, beside the player."""
    check_open(table)
    held = table.own_seats(player_id)
    sharing = [at for at in held if table.seats[at].alias]
    places = sharing + (
        [] if table.access.is_locked and player_id != table.host_id else _free_seats(table)
    )
    if any(len(name) > NAME_LIMIT for name in names):
        raise Refusal("name-too-long", limit=NAME_LIMIT)
    if len(names) > len(places):
        raise Refusal("too-many-names", n=len(places))
    player = table.seats[held[0]].player
    named = {
        at: Seat(SeatStatus.HERE, player, name) for at, name in zip(places, names, strict=False)
    }
    return table.with_seats(dict.fromkeys(sharing, Seat()) | named)


def leave(table: Table, player_id: int) -> Table:
    check_open(table)
    table = table.with_seats(dict.fromkeys(table.own_seats(player_id), Seat()))
    return table.with_a_host() if table.players else closed(table, Ending.ABANDONED)


def kick(table: Table, host_id: int, player_id: int) -> Table:
    check_host(table, host_id)
    if player_id == host_id or not table.seats_of(player_id):
        raise Stale
    return replace(leave(table, player_id), access=table.access.kicking(player_id))


def lock(table: Table, host_id: int, *, locked: bool) -> Table:
    check_host(table, host_id)
    return replace(table, access=table.access.locked(locked))


def fill(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    return table.with_seats(dict.fromkeys(_free_seats(table), Seat(SeatStatus.COMPUTER)))


def set_up(table: Table, context: ChangeContext, host_id: int, setup: Setup) -> Table:
    """Change the setup. Anyone whose seat it removes is moved to a free one."""
    check_host(table, host_id)
    size = setup.rules.seats
    kept = (*table.seats, *[Seat()] * size)[:size]
    displaced = [seat for seat in table.seats[size:] if seat.player]
    table = replace(table, setup=setup, seats=kept)
    if len(displaced) > len(_free_seats(table)):
        raise Refusal("too-many-seated", n=size)
    return kept_open(
        table.with_seats(dict(zip(_free_seats(table), displaced, strict=False))), context
    )


def opening(table: Table, host_id: int) -> Table:
    """Move to `Stage.OPENING`, which freezes the seats while the room is made."""
    check_host(table, host_id)
    if any(seat.status is SeatStatus.NOBODY for seat in table.seats):
        raise Refusal("seats-empty")
    return replace(table, stage=Stage.OPENING)
