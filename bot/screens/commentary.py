"""What a running table tells everyone, in words, under its picture."""

from collections.abc import Iterator

from bot.screens import choices, options
from bot.screens.layout import Beside, Part, countdown, small
from bot.screens.table_view import TableView
from bot.tables.timer import Wait
from engine.actions import Play
from renderers import sheet

_RING_STEP = 5


def terms(view: TableView) -> str:
    """What sets this table apart from a standard one."""
    table, words = view.table, view.words
    rated = words("rated") if table.is_rated else ""
    cap = words("time-cap", when=countdown(table.cap_at)) if table.cap_at else ""
    return small([rated, *options.unusual(words, table.setup), cap])


def news(view: TableView) -> Iterator[str]:
    """What has just happened."""
    match = view.table.dealt
    phrases = view.phrases(match.seat)
    if not match.tricks and not match.trick:
        yield from (small([line]) for line in last_hands(view))
    yield small(map(phrases.note, match.display.news))
    yield from timeouts(view)
    if (hinted := view.table.hinted_seat) is not None:
        yield small([view.words("hint-used", name=view.name(hinted))])
    if match.tricks and not match.trick:
        yield view.words("trick-won", name=view.name(match.tricks[-1].winner))


def last_hands(view: TableView) -> list[str]:
    """The score sheet's latest row as text; and the one before, after an automatic redeal."""
    match, rows = view.table.dealt, 2 if view.table.was_redealt else 1
    return list(sheet.lines(match, view.phrases(match.seat), last=rows))


def timeouts(view: TableView) -> Iterator[str]:
    for seat, action, was_unreached in view.table.timeouts:
        key = "timed-out-card" if isinstance(action, Play) else "timed-out-call"
        key = "unreached" if was_unreached else key
        yield view.words(key, name=view.name(seat), action=choices.label(view, action))


def waiting(view: TableView) -> str:
    """What the table is waiting for."""
    table, words = view.table, view.words
    if table.wait in (Wait.PAUSE, Wait.RETURN, Wait.SHEET):
        return words(f"wait-{table.wait}", when=countdown(table.wait_ends))
    to_act = table.dealt.to_act
    assert to_act is not None
    return with_deadline(view, words("wait-turn", name=view.name(to_act)))


def timed(view: TableView, text: str, *more: str) -> Part:
    """Text for the player to act, with the deadline and, at a quick table, a countdown ring."""
    table, lines = view.table, "\n".join(filter(None, [with_deadline(view, text), *more]))
    deadline = table.deadline
    if deadline is None or table.asked is None or table.setup.is_slow:
        return lines
    # A screen that is sent again in mid-turn starts its ring again, for the time that is left.
    seconds = max(1, round((deadline - view.now) / _RING_STEP)) * _RING_STEP
    return Beside(lines, view.ring(table.asked, seconds))


def with_deadline(view: TableView, text: str) -> str:
    deadline = view.table.deadline
    return " · ".join(filter(None, [text, f"⏱ {countdown(deadline)}" if deadline else ""]))
