"""What a running table tells everyone, in words, under its picture."""

from collections.abc import Iterator

from bot.screens import choices, options
from bot.screens.layout import Beside, Part, countdown, small
from bot.screens.table_view import TableView
from bot.tables import play
from bot.tables.move import Mover
from bot.tables.timer import Wait
from engine import View
from engine.actions import Play, parse
from renderers import sheet

_RING_STEP = 5


def terms(view: TableView) -> str:
    """What sets this table apart from a standard one."""
    table, words = view.table, view.words
    rated = words("rated") if table.attendance.is_rated else ""
    cap = words("time-cap", when=countdown(table.timer.cap_at)) if table.timer.cap_at else ""
    return small([rated, *options.unusual(words, table.setup), cap])


def news(view: TableView, match: View) -> Iterator[str]:
    """What has just happened."""
    phrases = view.phrases(match.seat)
    if not match.tricks and not match.trick:
        yield from (small([line]) for line in last_hands(view, match))
    yield small(map(phrases.note, match.display.news))
    yield from timeouts(view)
    if (hinted := view.table.screen.hinted) and len(view.table.moves) <= hinted[0] + len(
        view.table.seats
    ):
        yield small([view.words("hint-used", name=view.name(hinted[1]))])
    if match.tricks and not match.trick:
        yield view.words("trick-won", name=view.name(match.tricks[-1].winner))


def last_hands(view: TableView, match: View) -> list[str]:
    """The latest row of the sheet; and the one before, if the latest was thrown in unseen."""
    unplayed = [move.mover is Mover.TABLE for move in view.table.moves[-2:]] == [True, True]
    return list(sheet.lines(match, view.phrases(match.seat), last=2 if unplayed else 1))


def timeouts(view: TableView) -> Iterator[str]:
    table = view.table
    for move in table.moves[-len(table.seats) :]:
        if move.mover in (Mover.TIMEOUT, Mover.UNREACHED) and move.seat is not None:
            action = parse(move.line)
            key = "timed-out-card" if isinstance(action, Play) else "timed-out-call"
            key = "unreached" if move.mover is Mover.UNREACHED else key
            yield view.words(key, name=view.name(move.seat), action=choices.label(view, action))


def waiting(view: TableView) -> str:
    """What the table is waiting for."""
    table, words = view.table, view.words
    if table.timer.wait in (Wait.PAUSE, Wait.RETURN, Wait.SHEET):
        return words(f"wait-{table.timer.wait}", when=countdown(table.timer.due))
    to_act = table.in_play.to_act
    assert to_act is not None
    return with_deadline(view, words("wait-turn", name=view.name(to_act)))


def timed(view: TableView, text: str, *more: str) -> Part:
    """With the deadline; and at a quick table, a ring that runs down. For the player to act."""
    table, lines = view.table, "\n".join(filter(None, [with_deadline(view, text), *more]))
    deadline = play.deadline(table, view.now)
    if deadline is None or table.asked is None or table.setup.is_slow:
        return lines
    # A screen that is sent again in mid-turn starts its ring again, for the time that is left.
    seconds = max(1, round((deadline - view.now) / _RING_STEP)) * _RING_STEP
    return Beside(lines, view.ring(table.asked, seconds))


def with_deadline(view: TableView, text: str) -> str:
    deadline = play.deadline(view.table, view.now)
    return " · ".join(filter(None, [text, f"⏱ {countdown(deadline)}" if deadline else ""]))
