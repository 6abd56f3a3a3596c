"""The computer's profile of Court Piece."""

from dataclasses import replace

from engine.computer.kernel.games.court_piece import HOOKS
from engine.computer.kernel.position import (
    Position,
    Terms,
)
from engine.computer.kernel.sampling import Walk
from engine.computer.profiles.base import (
    Unit,
)
from engine.computer.profiles.rounds import RoundsProfile
from engine.computer.profiles.tarneeb import WEIGHTS as TARNEEB_WEIGHTS
from engine.view import View

# `Clues.named_spread` for a trump that was named from the first five cards only.
FIVE_CARD_SPREAD = 1.3

# fmt: off
WEIGHTS = replace(
    TARNEEB_WEIGHTS,
    trump=-55, trump_master=50,
    length_before_trump=-14, for_ruff=45,
    master_before_trump=-90, master_backed=0, master_exposed=5, master_collects=25,
    sequence=12, singleton=5,
    trust_partner=3, rise=6,
)
# fmt: on


class CourtPieceProfile(RoundsProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        super().fill_terms(terms, view)
        terms.trump_set_in_play = view.rules.options["trump"] == "blind"

    def finish_clues(self, position: Position, walk: Walk, view: View) -> None:
        if view.rules.options["call-from"] == "five" and not position.terms.trump_set_in_play:
            walk.clues[view.rules.after(view.dealer)].named_spread = FIVE_CARD_SPREAD


PROFILE = CourtPieceProfile(
    hooks=HOOKS, weights=WEIGHTS, unit=Unit.PERCENT, match_stake=50.0, least_gain=3.0
)
