"""The computer's profile of Tarneeb."""

from collections.abc import Mapping

from engine.computer.certainties import sure_tricks
from engine.computer.figures import Forecast, Goal, about, odds
from engine.computer.kernel.games.tarneeb import HOOKS, next_bid
from engine.computer.kernel.hooks import prospect
from engine.computer.kernel.position import (
    NEVER,
    PASS,
    Position,
    Terms,
    Weights,
    contract,
    is_ours,
    own_tricks,
    tricks_left,
)
from engine.computer.profiles.base import SUIT_NAMES, GameProfile, Unit
from engine.games.tarneeb import ALL_TRICKS
from engine.notes import Note, note
from engine.view import View

# fmt: off
WEIGHTS = Weights(
    trump=-50, trump_master=35, trump_named=5, trump_named_by_partner=15,
    trump_length=8, trump_out=-3, trump_drawn=-45,
    length=1, out=-4, into_ruff=-10, for_ruff=35,
    master_backed=20, master_exposed=20,
    sequence=2, from_honour=2, singleton=15,
    keep_master=20, keep_guard=32, keep_height=1, keep_length=-9, keep_length_with_trumps=5,
    trust_partner=2, play_high=7, cover=NEVER, rise=3,
)
# fmt: on


class TarneebProfile(GameProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        terms.target = int(view.rules.options["target"])

    def sure_tricks(self, position: Position, move: int) -> int:
        trump = prospect(position, move)[1]
        return 0 if move == PASS else sure_tricks(position, trump, is_on_lead=True)

    def corrected(self, position: Position, call: int) -> int:
        return ALL_TRICKS if self.sure_tricks(position, ALL_TRICKS) == ALL_TRICKS else call

    def call_reason(self, position: Position, move: int, forecasts: Mapping[int, Forecast]) -> Note:
        trump = SUIT_NAMES[prospect(position, move)[1]]
        if move != PASS:
            ahead = forecasts[move]
            return note(
                "hint-contract", tricks=about(ahead.tricks), suit=trump, odds=odds(ahead.succeeds)
            )
        bid = next_bid(position)
        tricks, makes = about(forecasts[bid].tricks), odds(forecasts[bid].succeeds)
        if is_ours(position, position.declarer):
            return note("hint-partners-contract", seat=position.declarer, n=bid, odds=makes)
        if sum(position.passes[:4]) == 3:
            return note("hint-last-pass", n=bid, odds=makes)
        if makes > 50:
            return note("hint-lie-in-wait", n=bid, odds=makes)
        return note("hint-defend", n=bid, tricks=tricks, suit=trump, odds=makes)

    def goal(self, position: Position) -> Goal | None:
        short = contract(position) - own_tricks(position, position.declarer)
        if not 0 < short <= tricks_left(position):
            return None
        return Goal.MAKE if is_ours(position, position.declarer) else Goal.DEFEAT


PROFILE = TarneebProfile(
    name="tarneeb",
    hooks=HOOKS,
    weights=WEIGHTS,
    unit=Unit.POINTS,
    trick_worth=4.0,
    match_stake=15.0,
    least_gain=0.5,
)
