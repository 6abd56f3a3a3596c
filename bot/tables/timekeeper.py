"""One alarm for each table, and what happens when its wait runs out."""

import logging
from dataclasses import replace
from functools import partial
from random import Random

from bot.clock import Alarm, Clock
from bot.link import Link
from bot.refusal import Stale
from bot.tables import lobby, play, votes
from bot.tables.computers import Computers
from bot.tables.registry import Change, Tables
from bot.tables.table import Ending, Moment, Mover, Stage, Table, Wait
from engine import View
from engine.hand import Phase

log = logging.getLogger(__name__)

_RETRY_SECONDS = 3
_LONGEST_QUICK_TURN = 120


class Timekeeper:
    def __init__(self, tables: Tables, computers: Computers, clock: Clock, link: Link) -> None:
        self._tables = tables
        self._computers = computers
        self._clock = clock
        self._link = link
        self._alarms: dict[int, Alarm] = {}

    def changed(self, old: Table | None, table: Table) -> None:
        self._set(table, play.runs_out(table) - self._clock.now())

    def _set(self, table: Table, seconds: float) -> None:
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        if table.stage not in (Stage.CLOSED, Stage.OPENING):
            self._alarms[table.id] = self._clock.later(seconds, partial(self._ring, table))

    async def _ring(self, table: Table) -> None:
        await self._link.has_resumed.wait()
        if not self._link.is_up:
            return  # Every table is resumed when the link is back.
        try:
            await self._tables.change(table.id, await self._change(table), revision=table.revision)
        except Stale:
            pass  # Whatever got there first has set the next alarm.
        except Exception:
            log.exception("Table %d could not move on, and will try again", table.id)
            if self._tables.get(table.id) is table:
                self._set(table, _RETRY_SECONDS)

    async def _change(self, table: Table) -> Change:
        """Worked out before the table is locked, since a computer may take a while to choose."""
        if table.wait not in (Wait.CLOCK, Wait.COMPUTER):
            return _waited_out
        if table.wait is Wait.CLOCK and self._was_cut_short(table):
            return partial(play.resumed, last_alive=self._clock.now())
        seat = table.in_play.to_act
        assert seat is not None
        view, rng = table.in_play.view(seat), Random(self._tables.moment().rng.random())
        action = await self._computers.choose(table.id, view, _level(table, seat, view), rng)
        if table.wait is Wait.CLOCK:
            return lambda t, moment: votes.recounted(play.time_out(t, moment, action), moment)
        mover = Mover.STAND_IN if table.seats[seat].player else Mover.COMPUTER
        return partial(play.move, action=action, mover=mover)

    def _was_cut_short(self, table: Table) -> bool:
        """Whether trouble of ours fell within the turn, or within the end of a slow one."""
        began = table.due - min(table.setup.turn_seconds or 0, _LONGEST_QUICK_TURN)
        return self._link.troubled_at > began


def _level(table: Table, seat: int, view: View) -> str:
    """Nothing better than club plays for a person, so that going away never pays."""
    if table.seats[seat].player is None:
        return table.setup.table["level"]
    at_random = table.wait is Wait.CLOCK and table.setup.table["auto-play"] == "random"
    return "random" if at_random and view.phase is Phase.PLAY else "club"


def _waited_out(table: Table, moment: Moment) -> Table:
    match table.wait:
        case Wait.START:
            return lobby.closed(table, Ending.EXPIRED)
        case Wait.PROMPT:
            return play.prompted(table, moment, len(table.moves))
        case Wait.FORCED:
            return play.move(table, moment, table.in_play.legal_actions()[0], Mover.PLAYER)
        case Wait.RETURN | Wait.UNTIMED:
            return play.end(table, moment, Ending.DESERTED)
        case Wait.REMATCH:
            return replace(table, stage=Stage.CLOSED)
    return play.next_turn(table, moment)
