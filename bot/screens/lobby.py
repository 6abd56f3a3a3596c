"""The lobby, and what its message becomes once the match has begun."""

from collections.abc import Iterator

from bot.screens import options
from bot.screens.layout import (
    Button,
    ButtonStyle,
    Form,
    Screen,
    Tone,
    countdown,
    rows,
    screen,
    small,
)
from bot.screens.routes import Route, Verb
from bot.screens.table_view import SIDE_MARKS, TableView
from bot.tables import codes
from bot.tables.seat import SeatStatus
from bot.tables.stage import Stage
from bot.text import NAME_LIMIT


def lobby(view: TableView, *, is_public: bool) -> Screen:
    table, words = view.table, view.words
    if table.stage is not Stage.LOBBY:
        return afterwards(view)
    has_gaps = any(seat.status is SeatStatus.NOBODY for seat in table.seats)
    return screen(
        f"### {view.title}",
        *_sides(view),
        _invitation(view),
        small(options.in_force(words, table.setup)),
        small([words("rated" if table.is_rated else "unrated")]) if table.is_online else None,
        small([words("lobby-expires", when=countdown(table.wait_ends))]),
        *rows(*_seat_buttons(view)),
        *rows(
            view.button("join", Verb.JOIN, style=ButtonStyle.MAIN) if is_public else None,
            view.button("stand", Verb.STAND),
            view.button("options", Verb.OPTIONS),
        ),
        *rows(
            view.button(
                "share",
                Verb.SHARE,
                style=ButtonStyle.PLAIN if table.is_online else ButtonStyle.MAIN,
            )
        ),
        *rows(
            view.button("fill", Verb.FILL) if has_gaps else None,
            view.button(
                "start", Verb.START, style=ButtonStyle.PLAIN if has_gaps else ButtonStyle.GREEN
            ),
        ),
    )


def _sides(view: TableView) -> Iterator[str]:
    rules = view.table.setup.rules
    for side in range(rules.sides):
        seats = (f"`{at + 1}` {_occupant(view, at)}" for at in rules.seats_of(side))
        yield f"{SIDE_MARKS[side]} {'  +  '.join(seats)}"


def _occupant(view: TableView, at: int) -> str:
    seat, words = view.table.seats[at], view.words
    if seat.player is None:
        return words("empty-seat") if seat.status is SeatStatus.NOBODY else view.name(at)
    name = f"**{view.name(at)}**"
    if not view.table.is_online:
        return name
    if seat.alias:
        return f"{name} 📱"
    return words("as-host", name=name) if seat.player.id == view.table.host_id else name


def _invitation(view: TableView) -> str:
    table, words = view.table, view.words
    if table.venue.code is None:
        return words("lobby-one-phone")
    if table.is_locked:
        return words("lobby-locked")
    return words(
        "lobby-private" if table.venue.is_private else "lobby-open",
        code=codes.spelt(table.venue.code),
    )


def _seat_buttons(view: TableView) -> Iterator[Button]:
    table = view.table
    shared = {seat.player.id for seat in table.seats if seat.player and seat.alias}
    for at, seat in enumerate(table.seats):
        label = f"{SIDE_MARKS[table.setup.rules.side_of(at)]} {at + 1}"
        taken = seat.player is not None and seat.player.id not in shared
        yield Button(label, Route(Verb.SIT, table.id, str(at)), disabled=taken)


def afterwards(view: TableView) -> Screen:
    table, words = view.table, view.words
    if table.stage is Stage.OPENING:
        state = words("lobby-opening")
    elif table.match is None:
        state = words(f"lobby-{table.ending}")
    else:
        names = view.phrases().seats(range(len(table.seats)))
        is_playing = table.stage is Stage.PLAYING
        state = words("lobby-playing" if is_playing else "lobby-played", names=names)
        state += f" {view.room_link or words('lobby-by-dm')}" if is_playing else ""
    return screen(f"**{view.title}**", state, tone=Tone.QUIET)


def share_form(view: TableView) -> Form:
    table, words = view.table, view.words
    names = filter(None, (table.seats[at].alias for at in table.reader.seats))
    return Form(
        words("button-share"),
        Route(Verb.SHARE_NAMES, table.id),
        words("share-label"),
        limit=(NAME_LIMIT + 1) * 8,
        value="\n".join(names),
        is_list=True,
    )
