"""The club player: the kernel's rules of thumb, run uncompiled."""

from engine.actions import Choice
from engine.computer.kernel.bidding import club_call
from engine.computer.kernel.playout import club_card
from engine.computer.kernel.table import Stage, Table
from engine.computer.reading import actions_by_move, read
from engine.view import View


def choose(view: View) -> Choice:
    return actions_by_move(view)[move(read(view))]


def move(table: Table) -> int:
    return club_card(table) if table.stage == Stage.PLAY else club_call(table)
