"""The end of a match."""

from collections.abc import Iterator

from bot.screens.layout import Button, ButtonStyle, Part, Screen, countdown, rows, screen, small
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from bot.tables.stage import Ending


def verdict(view: TableView, viewer: int | None = None) -> Iterator[str]:
    table, words, phrases = view.table, view.words, view.phrases(viewer)
    if winners := table.dealt.winners:
        yield f"### {words('winners', names=phrases.seats(winners), n=len(winners))}"
    if table.ending is not Ending.PLAYED:
        yield words(f"ending-{table.ending}")
    yield phrases.scores(table.dealt.scores, " · ")


def final(view: TableView, heading: str, *, is_personal: bool) -> Screen:
    table, match = view.table, view.table.dealt
    buttons = afterthoughts(view) if is_personal else []
    lines: list[str] = []
    if table.offers_rematch:
        buttons.insert(0, view.button("rematch", Verb.REMATCH, style=ButtonStyle.GREEN))
        lines += _rematch(view)
    elif table.rematch_has_begun:
        lines.append(small([view.words("rematch-begun")]))
    pictures: list[Part] = []
    if table.ending in (Ending.PLAYED, Ending.CAPPED):
        pictures.append(view.picture(match))
    if match.sheet:
        pictures.append(view.sheet(match, rows=2))
    said = verdict(view, match.seat)
    return screen(heading, *pictures, *said, *lines, *rows(*buttons), alert=_alert(view))


def _alert(view: TableView) -> str:
    return f"{view.title}: {' · '.join(line.removeprefix('### ') for line in verdict(view))}"


def afterthoughts(view: TableView) -> list[Button]:
    review = [view.button("review", Verb.REVIEW)] if view.has_coach else []
    return [*review, view.button("record", Verb.RECORD)]


def _rematch(view: TableView) -> Iterator[str]:
    table = view.table
    if undecided := table.rematch_awaits:
        yield view.words("rematch-waiting", names=view.phrases().seats(undecided))
    yield small([view.words("table-closes", when=countdown(table.wait_ends))])


def announcement(view: TableView) -> Screen:
    """The result, as posted in the channel where the match began."""
    match = view.table.dealt
    sheet = view.sheet(match, rows=5) if match.sheet else None
    return screen(f"**{view.title}**", *verdict(view), sheet, alert=_alert(view))
