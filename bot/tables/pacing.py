"""Which moves need no tap, and how long a table pauses before one."""

from bot.tables.context import ChangeContext
from bot.tables.table import Table
from bot.tables.timer import Wait
from engine import Match
from engine.actions import Keep, Play
from engine.hand import Phase

_FORCED_SECONDS = (1.5, 5)


def is_last_trick(match: Match) -> bool:
    return match.view(None).phase is Phase.PLAY and len(match.view(match.to_act).hand) == 1


def pause(match: Match, context: ChangeContext, *, is_fast: bool) -> float:
    """How long to wait before a move that no person makes. A finished trick is left on show."""
    view, settings = match.view(None), context.settings
    if view.tricks and not view.trick:
        return settings.trick_seconds / (2 if is_fast else 1)
    return settings.computer_seconds / (3 if is_fast else 1)


def forced(table: Table, context: ChangeContext) -> Table | None:
    """Schedule a forced move to be played automatically, or return None if it needs a tap.

    That is a lone `keep`, or a lone card if the player has opted in. Timing must not reveal it to
    the others. So it is asked like any other turn if a real answer would be slow in coming, and on
    a shared phone it waits until that seat has had the phone.
    """
    match = table.in_play
    assert match.to_act is not None
    holder, (action, *others) = table.seats[match.to_act].holder, match.legal_actions()
    if holder is None or others:
        return None
    if action != Keep() and not (isinstance(action, Play) and holder.preferences.forced_cards):
        return None
    if _is_slow_to_answer(table, match.to_act):
        return None
    if len(table.seats_of(holder.id)) > 1 and table.screen.uncovered != match.to_act:
        return None
    return table.waiting(Wait.FORCED, context, context.rng.uniform(*_FORCED_SECONDS))


def _is_slow_to_answer(table: Table, at: int) -> bool:
    """Whether other people are watching, and could not expect this seat to tap within seconds."""
    seat = table.seats[at]
    is_called_back = seat.player is not None and seat.player.id in table.timer.called_back
    return len(table.players) > 1 and (table.setup.is_slow or seat.timeouts > 0 or is_called_back)
