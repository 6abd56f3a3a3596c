"""The club player: the kernel's rules of thumb, run uncompiled."""

from engine.actions import Choice
from engine.computer.kernel.hooks import club_call
from engine.computer.kernel.playout import club_card
from engine.computer.kernel.position import KernelPhase, Position
from engine.computer.reading import actions_by_move, read
from engine.view import View


def choose(view: View) -> Choice:
    return actions_by_move(view)[move(read(view))]


def move(position: Position) -> int:
    """The club player's call or card, as one of the kernel's numbers."""
    return club_card(position) if position.phase == KernelPhase.PLAY else club_call(position)
