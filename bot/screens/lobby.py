"""The lobby, and what its message becomes once the match has begun."""

from collections.abc import Iterator

from bot.screens import options
from bot.screens.layout import Button, Form, Screen, Style, Tone, countdown, rows, screen, small
from bot.screens.routes import Route, Verb
from bot.screens.table_view import SIDE_MARKS, Scene
from bot.tables import codes
from bot.tables.lobby import NAME_LIMIT
from bot.tables.table import Sitter, Stage


def lobby(scene: Scene, *, is_public: bool) -> Screen:
    table, words = scene.table, scene.words
    if table.stage is not Stage.LOBBY:
        return afterwards(scene)
    has_gaps = any(seat.sitter is Sitter.NOBODY for seat in table.seats)
    return screen(
        f"### {scene.title}",
        *_sides(scene),
        _invitation(scene),
        small(options.in_force(words, table.setup)),
        small([words("rated" if table.could_be_rated else "unrated")]) if table.is_online else None,
        small([words("lobby-expires", when=countdown(table.due))]),
        *rows(*_seat_buttons(scene)),
        *rows(
            scene.button("join", Verb.JOIN, style=Style.MAIN) if is_public else None,
            scene.button("stand", Verb.STAND),
            scene.button("options", Verb.OPTIONS),
        ),
        *rows(
            scene.button("share", Verb.SHARE, style=Style.PLAIN if table.is_online else Style.MAIN)
        ),
        *rows(
            scene.button("fill", Verb.FILL) if has_gaps else None,
            scene.button("start", Verb.START, style=Style.PLAIN if has_gaps else Style.GREEN),
        ),
    )


def _sides(scene: Scene) -> Iterator[str]:
    rules = scene.table.setup.rules
    for side in range(rules.sides):
        seats = (f"`{at + 1}` {_sitter(scene, at)}" for at in rules.seats_of(side))
        yield f"{SIDE_MARKS[side]} {'  +  '.join(seats)}"


def _sitter(scene: Scene, at: int) -> str:
    seat, words = scene.table.seats[at], scene.words
    if seat.player is None:
        return words("empty-seat") if seat.sitter is Sitter.NOBODY else scene.name(at)
    name = f"**{scene.name(at)}**"
    if not scene.table.is_online:
        return name
    if seat.alias:
        return f"{name} 📱"
    return words("as-host", name=name) if seat.player.id == scene.table.host_id else name


def _invitation(scene: Scene) -> str:
    table, words = scene.table, scene.words
    if table.code is None:
        return words("lobby-one-phone")
    if table.is_locked:
        return words("lobby-locked")
    return words(
        "lobby-private" if table.is_private else "lobby-open", code=codes.spelt(table.code)
    )


def _seat_buttons(scene: Scene) -> Iterator[Button]:
    table = scene.table
    shared = {seat.player.id for seat in table.seats if seat.player and seat.alias}
    for at, seat in enumerate(table.seats):
        label = f"{SIDE_MARKS[table.setup.rules.side_of(at)]} {at + 1}"
        taken = seat.player is not None and seat.player.id not in shared
        yield Button(label, Route(Verb.SIT, table.id, str(at)), disabled=taken)


def afterwards(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    if table.stage is Stage.OPENING:
        state = words("lobby-opening")
    elif table.match is None:
        state = words(f"lobby-{table.ending}")
    else:
        names = scene.phrases().seats(range(len(table.seats)))
        is_playing = table.stage is Stage.PLAYING
        state = words("lobby-playing" if is_playing else "lobby-played", names=names)
        state += f" {scene.room_link or words('lobby-by-dm')}" if is_playing else ""
    return screen(f"**{scene.title}**", state, tone=Tone.QUIET)


def share_form(scene: Scene, player_id: int) -> Form:
    table, words = scene.table, scene.words
    names = filter(None, (table.seats[at].alias for at in table.own_seats(player_id)))
    return Form(
        words("button-share"),
        Route(Verb.SHARE_NAMES, table.id),
        words("share-label"),
        limit=(NAME_LIMIT + 1) * 8,
        value="\n".join(names),
        is_list=True,
    )
