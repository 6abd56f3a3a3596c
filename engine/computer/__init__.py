"""Computer players. Each receives a seat's view and nothing else."""

from random import Random

from engine.actions import Choice
from engine.computer import deberc, four_hundred, klabor, rounds, tarneeb
from engine.computer.sight import Sight
from engine.hand import Phase
from engine.view import View

__all__ = ["LEVELS", "choose"]

LEVELS = ("random", "casual", "club", "expert")

_CLUB = {
    "tarneeb": tarneeb.choose,
    "400": four_hundred.choose,
    "dehla-pakad": rounds.dehla_pakad,
    "court-piece": rounds.court_piece,
    "deberc": deberc.choose,
    "klabber": deberc.choose,
    "klabor": klabor.choose,
}


def choose(view: View, level: str, rng: Random, playouts: int | None = None) -> Choice:
    """A legal action for the seat whose view this is; the same one for equal arguments.

    `club` follows rules of thumb and remembers every card. `casual` does the same, but remembers
    no earlier trick. No level searches yet, so `expert` plays as `club` and `playouts` is unused.
    """
    if level not in LEVELS:
        raise ValueError(f"level is one of {', '.join(LEVELS)}, not {level!r}")
    if not view.legal_actions:
        raise ValueError("it is not this seat's turn")
    if level == "random":
        return rng.choice(view.legal_actions)
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    forgetful = level == "casual" and view.phase is Phase.PLAY
    return _CLUB[view.rules.game.id](Sight(view, remembers=not forgetful))
