"""Small private panels beside a running table."""

from collections.abc import Sequence

from bot.screens.layout import Button, Download, Screen, Style, rows, screen, small
from bot.screens.routes import Route, Verb
from bot.screens.table_view import Scene
from bot.tables import codes, votes
from bot.tables.table import Motion

LEAVE = "leave"


def menu(scene: Scene, player_id: int) -> Screen:
    table, words = scene.table, scene.words
    own = table.own_seats(player_id)
    may_concede = any(votes.may_concede(table, seat) for seat in own)
    return screen(
        f"**{scene.title}**",
        small([words("menu-code", code=codes.spelt(table.code))]) if table.code else None,
        *rows(
            scene.button("rules", Verb.OPTIONS),
            scene.button("pause", Verb.PROPOSE, f"{Motion.PAUSE} {own[0]}"),
            scene.button("settings", Verb.SETTINGS),
        ),
        *rows(
            scene.button("concede", Verb.CONFIRM, Motion.CONCEDE) if may_concede else None,
            scene.button("abandon", Verb.CONFIRM, Motion.ABANDON),
            scene.button("leave", Verb.CONFIRM, LEAVE) if table.is_online else None,
        ),
    )


def confirmation(scene: Scene, player_id: int, what: str) -> Screen:
    table, words = scene.table, scene.words
    own, rules = table.own_seats(player_id), table.setup.rules
    if what == LEAVE:
        yes = [scene.button("yes-leave", Verb.LEAVE, style=Style.RED)]
    elif what == Motion.ABANDON:
        yes = [scene.button("yes-abandon", Verb.PROPOSE, f"{what} {own[0]}", Style.RED)]
    else:
        # A shared phone may hold seats on several sides.
        seats = {rules.side_of(seat): seat for seat in reversed(own)}.values()
        yes = [
            Button(
                words("button-yes-concede", name=scene.names[seat], sides=len(seats)),
                Route(Verb.PROPOSE, table.id, f"{Motion.CONCEDE} {seat}"),
                Style.RED,
            )
            for seat in sorted(seats)
        ]
    return screen(words(f"confirm-{what}"), *rows(*yes, scene.button("back", Verb.MENU, "back")))


def scores(scene: Scene, player_id: int) -> Screen:
    match, own = scene.table.match, scene.table.seats_of(player_id)
    if match is None or not match.sheet:
        return screen(scene.words("no-scores-yet"))
    return screen(scene.sheet(match, own[0] if len(own) == 1 else None, rows=10))


def record(scene: Scene) -> Screen:
    table = scene.table
    assert table.match is not None
    assert table.match.over, "a record shows every card"
    text = table.match.named(scene.names).record()
    return screen(scene.words("record-about"), Download(f"{table.setup.game}-{table.id}.txt", text))


def vacant_seats(scene: Scene, seats: Sequence[int]) -> Screen:
    buttons = (
        Button(
            scene.words("button-ask", name=scene.names[at]),
            Route(Verb.ASK, scene.table.id, str(at)),
        )
        for at in seats
    )
    return screen(f"**{scene.title}**", scene.words("substitute-choose"), *rows(*buttons))
