"""The club player: the kernel's rules of thumb."""

from engine.actions import Choice
from engine.computer.kernel.club import club_move
from engine.computer.reading import actions_by_move, read
from engine.view import View


def choose(view: View) -> Choice:
    return actions_by_move(view)[club_move(read(view))]
