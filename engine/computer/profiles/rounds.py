"""What the profiles of Dehla Pakad and Court Piece share."""

from engine.actions import Bid, Pass
from engine.computer.kernel.evidence import Clues
from engine.computer.kernel.position import (
    KernelPhase,
    Position,
    Terms,
    give_lead,
)
from engine.computer.profiles.base import (
    GameProfile,
)
from engine.notes import Note
from engine.view import View


class RoundsProfile(GameProfile):
    """A game with no bids, whose match is the best of so many rounds."""

    def fill_terms(self, terms: Terms, view: View) -> None:
        options = view.rules.options
        terms.target = int(options["best-of"]) // 2 + 1
        terms.two_in_a_row = options["collect"] == "two-in-a-row"
        terms.last_trick_breaks_tie = options["tie"] == "last-trick"

    def begin(self, position: Position, view: View) -> None:
        if position.terms.trump_set_in_play:
            give_lead(position, position.turn)
        else:
            position.phase = KernelPhase.TRUMP

    def watch_bid(self, position: Position, clues: Clues, move: int) -> None:
        raise AssertionError("nobody bids in a game of rounds")

    def is_sensible_bid(self, position: Position, move: int, usual: int) -> bool:
        raise AssertionError("nobody bids in a game of rounds")

    def bid_reason(self, position: Position, view: View, action: Bid | Pass) -> Note:
        raise AssertionError("nobody bids in a game of rounds")
