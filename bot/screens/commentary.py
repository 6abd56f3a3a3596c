"""What a running table tells everyone, in words, under its picture."""

from collections.abc import Iterator

from bot.screens import choices, options
from bot.screens.layout import countdown, small
from bot.screens.scene import Scene
from bot.tables import play
from bot.tables.table import Mover, Wait
from engine import View
from engine.actions import Play, parse
from renderers import sheet


def terms(scene: Scene) -> str:
    """What sets this table apart from a standard one."""
    table, words = scene.table, scene.words
    rated = words("rated") if table.is_rated else ""
    cap = words("time-cap", when=countdown(table.cap_at)) if table.cap_at else ""
    return small([rated, *options.unusual(words, table.setup), cap])


def news(scene: Scene, view: View) -> Iterator[str]:
    """What has just happened."""
    phrases = scene.phrases(view.seat)
    if not view.tricks and not view.trick:
        yield from (small([line]) for line in last_hands(scene, view))
    yield small(map(phrases.note, view.display.news))
    yield from timeouts(scene)
    if view.tricks and not view.trick:
        yield scene.words("trick-won", name=scene.name(view.tricks[-1].winner))


def last_hands(scene: Scene, view: View) -> list[str]:
    """The latest row of the sheet; and the one before, if the latest was thrown in unseen."""
    lines = list(sheet.lines(view, scene.phrases(view.seat)))
    unplayed = [move.mover is Mover.TABLE for move in scene.table.moves[-2:]] == [True, True]
    return lines[-2:] if unplayed else lines[-1:]


def timeouts(scene: Scene) -> Iterator[str]:
    table = scene.table
    for move in table.moves[-len(table.seats) :]:
        if move.mover is Mover.TIMEOUT and move.seat is not None:
            action = parse(move.line)
            key = "timed-out-card" if isinstance(action, Play) else "timed-out-call"
            yield scene.words(key, name=scene.name(move.seat), action=choices.label(scene, action))


def waiting(scene: Scene) -> str:
    """What the table is waiting for."""
    table, words = scene.table, scene.words
    if table.wait in (Wait.PAUSE, Wait.RETURN, Wait.SHEET):
        return words(f"wait-{table.wait}", when=countdown(table.due))
    to_act = table.in_play.to_act
    assert to_act is not None
    return words("wait-turn", name=scene.name(to_act)) + time_left(scene)


def time_left(scene: Scene) -> str:
    deadline = play.deadline(scene.table, scene.now)
    return "" if deadline is None else f" · ⏱ {countdown(deadline)}"
