"""The computer's profile of Klabor."""

from engine.actions import Bid, Pass
from engine.computer.kernel.bits import EVERY_CARD
from engine.computer.kernel.evidence import Clues
from engine.computer.kernel.games.klabor import HOOKS
from engine.computer.kernel.position import (
    Position,
    Terms,
    Weights,
)
from engine.computer.profiles.base import (
    BID_SLACK,
    TRICKS_SPREAD,
    GameProfile,
    Unit,
    expect_count,
    honours,
)
from engine.games.klabor import TIED_BIDS_PENALTY
from engine.notes import Note, note
from engine.view import View


class KlaborProfile(GameProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        options = view.rules.options
        terms.exact_bids = True
        terms.tied_bids_penalty = TIED_BIDS_PENALTY * (options["tied-bids"] == "penalty")
        terms.last_hand = len(view.sheet) + 1 >= int(options["circuits"]) * terms.seats

    def watch_bid(self, position: Position, clues: Clues, move: int) -> None:
        clues.spread = TRICKS_SPREAD / 1.5
        expect_count(clues, EVERY_CARD, move, is_lowest_bid=move == 0)

    def is_sensible_bid(self, position: Position, move: int, usual: int) -> bool:
        return abs(move - usual) <= BID_SLACK

    def bid_reason(self, position: Position, view: View, action: Bid | Pass) -> Note:
        return note("hint-honours", n=honours(view.hand))


# With `exact_bids`, the club player's choice of card uses no weights.
PROFILE = KlaborProfile(
    hooks=HOOKS, weights=Weights(), unit=Unit.POINTS, match_stake=30.0, least_gain=1.0
)
