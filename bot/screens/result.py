"""The end of a match."""

from collections.abc import Iterator

from bot.screens.layout import Button, ButtonStyle, Part, Screen, countdown, rows, screen, small
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from bot.tables import seating
from bot.tables.stage import Ending


def verdict(view: TableView, viewer: int | None = None) -> Iterator[str]:
    table, words, phrases = view.table, view.words, view.phrases(viewer)
    assert table.match is not None
    if winners := table.match.winners:
        yield f"### {words('winners', names=phrases.seats(winners), n=len(winners))}"
    if table.ending is not Ending.PLAYED:
        yield words(f"ending-{table.ending}")
    yield phrases.scores(table.match.scores, " · ")


def final(view: TableView, heading: str, viewer: int | None, *, is_personal: bool) -> Screen:
    table = view.table
    assert table.match is not None
    buttons = afterthoughts(view) if is_personal else []
    lines: list[str] = []
    if seating.offers_rematch(table):
        buttons.insert(0, view.button("rematch", Verb.REMATCH, style=ButtonStyle.GREEN))
        lines += _rematch(view)
    elif seating.all_want_rematch(table):
        lines.append(small([view.words("rematch-begun")]))
    pictures: list[Part] = []
    if table.ending in (Ending.PLAYED, Ending.CAPPED):
        pictures.append(view.picture(table.match.view(viewer)))
    if table.match.sheet:
        pictures.append(view.sheet(table.match, viewer, rows=2))
    said = verdict(view, viewer)
    return screen(heading, *pictures, *said, *lines, *rows(*buttons), alert=_alert(view))


def _alert(view: TableView) -> str:
    return f"{view.title}: {' · '.join(line.removeprefix('### ') for line in verdict(view))}"


def afterthoughts(view: TableView) -> list[Button]:
    review = [view.button("review", Verb.REVIEW)] if view.has_coach else []
    return [*review, view.button("record", Verb.RECORD)]


def _rematch(view: TableView) -> Iterator[str]:
    table = view.table
    if table.ballot.rematch:
        undecided = (table.seats_of(p.id)[0] for p in seating.undecided(table))
        yield view.words("rematch-waiting", names=view.phrases().seats(undecided))
    yield small([view.words("table-closes", when=countdown(table.timer.due))])


def announcement(view: TableView) -> Screen:
    """For the channel where the match began."""
    match = view.table.match
    assert match is not None
    sheet = view.sheet(match, None, rows=5) if match.sheet else None
    return screen(f"**{view.title}**", *verdict(view), sheet, alert=_alert(view))
