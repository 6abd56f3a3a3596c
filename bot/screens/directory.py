"""Lists of tables."""

from collections.abc import Iterator, Sequence

from bot.locales import Catalogue
from bot.screens import commentary
from bot.screens.layout import (
    Button,
    ButtonStyle,
    LinkButton,
    Part,
    Screen,
    pager,
    plain,
    rows,
    screen,
    small,
)
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView, versus
from bot.tables.stage import Stage
from renderers.names import shortened
from renderers.phrases import figures

_TO_A_PAGE = 6


def listing(words: Catalogue, views: Sequence[TableView], page: int) -> Screen:
    """Lobbies first, then matches that have a seat to spare, each with the newest first.

    Booked lobbies come last, the soonest first.
    """
    shown = (Stage.LOBBY, Stage.PLAYING)
    listed = sorted(
        (view for view in views if view.table.stage in shown or view.table.takes_latecomers),
        key=lambda v: (
            v.table.booked_for or 0,
            v.table.stage is not Stage.LOBBY,
            not v.table.wants_players,
            -v.table.id,
        ),
    )
    if not listed:
        return screen(words("tables-none"))
    pages = -(-len(listed) // _TO_A_PAGE)
    page = min(page, pages - 1)
    parts = (part for view in listed[page * _TO_A_PAGE :][:_TO_A_PAGE] for part in _entry(view))
    return screen(*parts, *pager(Verb.TABLES, 0, page, pages))


def _entry(view: TableView) -> Iterator[Part]:
    table, words, rules = view.table, view.words, view.table.setup.rules
    names = [plain(shortened(name, 14)) for name in view.names]
    if table.match is None:
        seated = [names[at] for at, seat in enumerate(table.seats) if seat.player]
        about = [", ".join(seated), words("tables-seats", n=len(seated), of=len(table.seats))]
    elif table.boards:
        about = [versus(words, rules, names), commentary.board(view)]
    else:
        sides = zip(rules.scorers, table.match.scores, strict=True)
        about = [f"{' + '.join(names[at] for at in seats)}: {figures(n)}" for seats, n in sides]
    yield f"**{view.title}**" + (" 🔒" if table.is_locked else "")
    yield view.booking
    yield small(about)
    join = None
    if table.wants_players or table.has_vacancy:
        join = view.button("join", Verb.COME, style=ButtonStyle.MAIN)
    elif table.match and table.takes_latecomers:
        join = view.button("play-next", Verb.COME)
    is_watchable = table.venue.room_id and table.has_open_room
    yield from rows(
        join, LinkButton(words("button-watch"), view.room_address) if is_watchable else None
    )


def own_tables(words: Catalogue, views: Sequence[TableView]) -> Screen:
    buttons = (Button(view.title, Route(Verb.HAND, view.table.id)) for view in views[-25:])
    return screen(words("hand-which"), *rows(*buttons))
