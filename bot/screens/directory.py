"""Lists of tables."""

from collections.abc import Sequence

from bot.locales import Catalogue
from bot.screens.layout import Button, Screen, rows, screen, small
from bot.screens.routes import Route, Verb
from bot.screens.table_view import Scene
from bot.tables import codes, seating
from bot.tables.table import Stage

_LISTED = 8
"""Of each kind. Any more, with the longest names, would not fit in a message."""


def listing(words: Catalogue, scenes: Sequence[Scene]) -> Screen:
    lines = []
    for stage, describe in ((Stage.LOBBY, _open), (Stage.PLAYING, _playing)):
        if listed := [scene for scene in reversed(scenes) if scene.table.stage is stage]:
            lines += [f"### {words(f'tables-{stage}')}", *map(describe, listed[:_LISTED])]
            if len(listed) > _LISTED:
                lines.append(small([words("tables-more", n=len(listed) - _LISTED)]))
    return screen(*lines or [words("tables-none")])


def _open(scene: Scene) -> str:
    table = scene.table
    seated = sum(seat.player is not None for seat in table.seats)
    host = scene.name(table.seats_of(table.host_id)[0])
    about = scene.words("tables-seats", host=host, n=seated, of=len(table.seats))
    way_in = scene.words("lobby-locked") if table.is_locked else _join(scene)
    return f"**{scene.title}** · {way_in}\n{small([about])}"


def _playing(scene: Scene) -> str:
    table = scene.table
    scores = scene.phrases().shortened(24).scores(table.in_play.scores)
    is_watchable = table.setup.table["room"] == "open"
    vacancy = seating.vacancies(table) and scene.words("tables-vacancy", join=_join(scene))
    title = " · ".join(
        filter(None, [f"**{scene.title}**", scene.room_link if is_watchable else ""])
    )
    return f"{title}\n{small([scores, vacancy or ''])}"


def _join(scene: Scene) -> str:
    return f"`/join {codes.spelt(scene.table.code or '')}`"


def own_tables(words: Catalogue, scenes: Sequence[Scene]) -> Screen:
    buttons = (Button(scene.title, Route(Verb.HAND, scene.table.id)) for scene in scenes[-25:])
    return screen(words("hand-which"), *rows(*buttons))
