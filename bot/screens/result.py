"""The end of a match."""

from collections.abc import Iterator

from bot.screens.layout import Button, Part, Screen, Style, countdown, rows, screen, small
from bot.screens.routes import Verb
from bot.screens.table_view import Scene
from bot.tables import seating
from bot.tables.table import Ending


def verdict(scene: Scene, viewer: int | None = None) -> Iterator[str]:
    table, words, phrases = scene.table, scene.words, scene.phrases(viewer)
    assert table.match is not None
    if winners := table.match.winners:
        yield f"### {words('winners', names=phrases.seats(winners), n=len(winners))}"
    if table.ending is not Ending.PLAYED:
        yield words(f"ending-{table.ending}")
    yield phrases.scores(table.match.scores, " · ")


def final(scene: Scene, heading: str, viewer: int | None, *, is_personal: bool) -> Screen:
    table = scene.table
    assert table.match is not None
    buttons = afterthoughts(scene) if is_personal else []
    lines: list[str] = []
    if seating.offers_rematch(table):
        buttons.insert(0, scene.button("rematch", Verb.REMATCH, style=Style.GREEN))
        lines += _rematch(scene)
    elif seating.all_want_rematch(table):
        lines.append(small([scene.words("rematch-begun")]))
    pictures: list[Part] = []
    if table.ending in (Ending.PLAYED, Ending.CAPPED):
        pictures.append(scene.picture(table.match.view(viewer)))
    if table.match.sheet:
        pictures.append(scene.sheet(table.match, viewer, rows=2))
    said = verdict(scene, viewer)
    return screen(heading, *pictures, *said, *lines, *rows(*buttons), alert=_alert(scene))


def _alert(scene: Scene) -> str:
    return f"{scene.title}: {' · '.join(line.removeprefix('### ') for line in verdict(scene))}"


def afterthoughts(scene: Scene) -> list[Button]:
    review = [scene.button("review", Verb.REVIEW)] if scene.has_coach else []
    return [*review, scene.button("record", Verb.RECORD)]


def _rematch(scene: Scene) -> Iterator[str]:
    table = scene.table
    if table.rematch:
        undecided = (table.seats_of(p.id)[0] for p in seating.undecided(table))
        yield scene.words("rematch-waiting", names=scene.phrases().seats(undecided))
    yield small([scene.words("table-closes", when=countdown(table.due))])


def announcement(scene: Scene) -> Screen:
    """For the channel where the match began."""
    match = scene.table.match
    assert match is not None
    sheet = scene.sheet(match, None, rows=5) if match.sheet else None
    return screen(f"**{scene.title}**", *verdict(scene), sheet, alert=_alert(scene))
