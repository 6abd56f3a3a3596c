"""The computer players. Each chooses from a seat's view and nothing else."""

from random import Random

from engine.actions import Choice
from engine.computer import casual, club, expert
from engine.view import View

__all__ = ["choose"]

LEVELS = ("random", "casual", "club", "expert")


def choose(view: View, level: str, rng: Random, playouts: int | None = None) -> Choice:
    """A legal action for the seat whose view this is; the same one for equal arguments.

    `playouts` is a limit on searching, which every level keeps to, since none searches.
    """
    if level not in LEVELS:
        raise ValueError(f"level is one of {', '.join(LEVELS)}, not {level!r}")
    if not view.legal_actions:
        raise ValueError("it is not this seat's turn")
    if playouts is not None and playouts < 1:
        raise ValueError(f"playouts is 1 or more, not {playouts}")
    if level == "random":
        return rng.choice(view.legal_actions)
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    if level == "expert":
        return expert.choose(view)
    return club.choose(view) if level == "club" else casual.choose(view, rng)
