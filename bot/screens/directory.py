"""Lists of tables."""

from collections.abc import Sequence

from bot.locales import Catalogue
from bot.screens.layout import Button, Screen, rows, screen, small
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView
from bot.tables import codes
from bot.tables.stage import Stage

_LISTED = 8
"""The most lobbies, and the most matches, to list. More might not fit in a message."""


def listing(words: Catalogue, views: Sequence[TableView]) -> Screen:
    lines = []
    for stage, describe in ((Stage.LOBBY, _open), (Stage.PLAYING, _playing)):
        if listed := [view for view in reversed(views) if view.table.stage is stage]:
            lines += [f"### {words(f'tables-{stage}')}", *map(describe, listed[:_LISTED])]
            if len(listed) > _LISTED:
                lines.append(small([words("tables-more", n=len(listed) - _LISTED)]))
    return screen(*lines or [words("tables-none")])


def _open(view: TableView) -> str:
    table = view.table
    seated = sum(seat.player is not None for seat in table.seats)
    host = view.name(next(at for at, s in enumerate(table.seats) if s.is_held_by(table.host_id)))
    about = view.words("tables-seats", host=host, n=seated, of=len(table.seats))
    way_in = view.words("lobby-locked") if table.is_locked else _join(view)
    return f"**{view.title}** · {way_in}\n{small([about])}"


def _playing(view: TableView) -> str:
    table = view.table
    scores = view.phrases().shortened(24).scores(table.dealt.scores)
    is_watchable = table.setup.table["room"] == "open"
    vacancy = table.has_vacancy and view.words("tables-vacancy", join=_join(view))
    title = " · ".join(filter(None, [f"**{view.title}**", view.room_link if is_watchable else ""]))
    return f"{title}\n{small([scores, vacancy or ''])}"


def _join(view: TableView) -> str:
    return f"`/join {codes.spelt(view.table.venue.code or '')}`"


def own_tables(words: Catalogue, views: Sequence[TableView]) -> Screen:
    buttons = (Button(view.title, Route(Verb.HAND, view.table.id)) for view in views[-25:])
    return screen(words("hand-which"), *rows(*buttons))
