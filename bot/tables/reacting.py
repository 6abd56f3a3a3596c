"""Sending a reaction to the table."""

from dataclasses import replace

from bot.refusal import Stale
from bot.tables.stage import Stage
from bot.tables.table import Table
from bot.tables.talk import Reaction, Remark
from bot.tables.timer import Wait


def react(table: Table, player_id: int, reaction: Reaction) -> Table:
    """It is shown for a round of turns. In rated or league play it waits for the hand to end."""
    own = table.own_seats(player_id)
    if table.stage not in (Stage.PLAYING, Stage.OVER):
        raise Stale("not-playing")
    seat = table.screen.uncovered if table.screen.uncovered in own else own[0]
    assert seat is not None
    until: int | None = table.move_number + len(table.seats)
    if not table.is_friendly:
        is_between_hands = table.timer.wait in (Wait.SHEET, Wait.REMATCH)
        until = table.move_number + 1 if is_between_hands else None
    return replace(table, talk=table.talk.saying(Remark(seat, reaction, until)))
