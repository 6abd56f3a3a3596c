"""The computer's profile of Klabor."""

from collections.abc import Mapping

from engine.computer.certainties import sure_tricks
from engine.computer.figures import Forecast, Goal, about, odds
from engine.computer.kernel.facts import place_in_calling
from engine.computer.kernel.games.klabor import HOOKS
from engine.computer.kernel.position import Position, Terms, Weights, tricks_left, tricks_short
from engine.computer.profiles.base import GameProfile, Unit
from engine.games.klabor import TIED_BIDS_PENALTY
from engine.notes import Note, note
from engine.view import View


class KlaborProfile(GameProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        options = view.rules.options
        terms.exact_bids = True
        terms.tied_bids_penalty = TIED_BIDS_PENALTY * (options["tied-bids"] == "penalty")
        terms.last_hand = len(view.sheet) + 1 >= int(options["circuits"]) * terms.seats

    def sure_tricks(self, position: Position, move: int) -> int:
        """All or none, since being sure of some does not make an exact bid."""
        sure = sure_tricks(position, 0, is_on_lead=place_in_calling(position) == 0)
        return sure if sure == position.terms.tricks else 0

    def corrected(self, position: Position, call: int) -> int:
        return self.sure_tricks(position, call) or call

    def call_reason(self, position: Position, move: int, forecasts: Mapping[int, Forecast]) -> Note:
        ahead, terms = forecasts[move], position.terms
        if terms.sides == terms.seats:
            return note("hint-exact-bid", odds=odds(ahead.succeeds))
        return note(
            "hint-exact-bid-together", tricks=about(ahead.tricks), odds=odds(ahead.succeeds)
        )

    def goal(self, position: Position) -> Goal | None:
        return (
            Goal.EXACT
            if 0 <= tricks_short(position, position.turn) <= tricks_left(position)
            else None
        )


# With `exact_bids`, the club player's choice of card uses no weights.
PROFILE = KlaborProfile(
    name="klabor",
    hooks=HOOKS,
    weights=Weights(),
    unit=Unit.POINTS,
    trick_worth=10.0,
    match_stake=30.0,
    least_gain=1.0,
)
