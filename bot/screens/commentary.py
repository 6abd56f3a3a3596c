"""What a running table tells everyone, in words, under its picture."""

from collections.abc import Iterator

from bot.screens import choices, options
from bot.screens.layout import Beside, Part, countdown, small
from bot.screens.table_view import Scene
from bot.tables import play
from bot.tables.table import Mover, Wait
from engine import View
from engine.actions import Play, parse
from renderers import sheet

_RING_STEP = 5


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
    if (hinted := scene.table.hinted) and len(scene.table.moves) <= hinted[0] + len(
        scene.table.seats
    ):
        yield small([scene.words("hint-used", name=scene.name(hinted[1]))])
    if view.tricks and not view.trick:
        yield scene.words("trick-won", name=scene.name(view.tricks[-1].winner))


def last_hands(scene: Scene, view: View) -> list[str]:
    """The latest row of the sheet; and the one before, if the latest was thrown in unseen."""
    unplayed = [move.mover is Mover.TABLE for move in scene.table.moves[-2:]] == [True, True]
    return list(sheet.lines(view, scene.phrases(view.seat), last=2 if unplayed else 1))


def timeouts(scene: Scene) -> Iterator[str]:
    table = scene.table
    for move in table.moves[-len(table.seats) :]:
        if move.mover in (Mover.TIMEOUT, Mover.UNREACHED) and move.seat is not None:
            action = parse(move.line)
            key = "timed-out-card" if isinstance(action, Play) else "timed-out-call"
            key = "unreached" if move.mover is Mover.UNREACHED else key
            yield scene.words(key, name=scene.name(move.seat), action=choices.label(scene, action))


def waiting(scene: Scene) -> str:
    """What the table is waiting for."""
    table, words = scene.table, scene.words
    if table.wait in (Wait.PAUSE, Wait.RETURN, Wait.SHEET):
        return words(f"wait-{table.wait}", when=countdown(table.due))
    to_act = table.in_play.to_act
    assert to_act is not None
    return with_deadline(scene, words("wait-turn", name=scene.name(to_act)))


def timed(scene: Scene, text: str, *more: str) -> Part:
    """With the deadline; and at a quick table, a ring that runs down. For the player to act."""
    table, lines = scene.table, "\n".join(filter(None, [with_deadline(scene, text), *more]))
    deadline = play.deadline(table, scene.now)
    if deadline is None or table.asked is None or table.setup.is_slow:
        return lines
    # A screen that is sent again in mid-turn starts its ring again, for the time that is left.
    seconds = max(1, round((deadline - scene.now) / _RING_STEP)) * _RING_STEP
    return Beside(lines, scene.ring(table.asked, seconds))


def with_deadline(scene: Scene, text: str) -> str:
    deadline = play.deadline(scene.table, scene.now)
    return " · ".join(filter(None, [text, f"⏱ {countdown(deadline)}" if deadline else ""]))
