"""What the profiles of Dehla Pakad and Court Piece share."""

from collections.abc import Mapping

from engine.computer.figures import Forecast, Goal, about, odds
from engine.computer.kernel.bits import ACES, suit_of
from engine.computer.kernel.position import (
    KernelPhase,
    Position,
    Terms,
    copies,
    give_lead,
    tricks_left,
)
from engine.computer.profiles.base import SUIT_NAMES, GameProfile
from engine.notes import Note, note
from engine.view import View


class RoundsProfile(GameProfile):
    """A game with no bids, whose match is the best of so many rounds."""

    def fill_terms(self, terms: Terms, view: View) -> None:
        options = view.rules.options
        terms.target = int(options["best-of"]) // 2 + 1
        terms.trump_set_in_play = options["trump"] == "blind"
        terms.two_in_a_row = options["collect"] != "each-trick"
        terms.never_a_pair = ACES if options["collect"] == "ace-rule" else 0
        terms.kot_points = {"off": 0, "double": 2, "match": terms.target}[options["kot"]]
        terms.last_trick_breaks_tie = options["tie"] == "last-trick"

    def begin(self, position: Position, view: View) -> None:
        if position.terms.trump_set_in_play:
            give_lead(position, position.turn)
        elif view.rules.options["trump"] == "hidden":
            position.phase = KernelPhase.HIDE
        else:
            position.phase = KernelPhase.TRUMP

    def call_reason(self, position: Position, move: int, forecasts: Mapping[int, Forecast]) -> Note:
        ahead, trump = forecasts[move], SUIT_NAMES[suit_of(move)]
        return note(
            "hint-round-trump", suit=trump, tricks=about(ahead.tricks), odds=odds(ahead.succeeds)
        )

    def goal(self, position: Position) -> Goal | None:
        terms = position.terms
        if terms.tens:
            counts, left = (
                position.points,
                10 * copies(position.live, terms.tens) + position.pile_points,
            )
        else:
            counts, left = position.tricks, tricks_left(position) + position.pile
        *_, second, first = sorted(counts[: terms.sides])
        is_settled = first > second + left or counts[terms.side[position.turn]] + left < first
        return None if is_settled else Goal.ROUND
