"""The computer's profile of 400."""

from collections.abc import Mapping
from functools import cache
from itertools import takewhile

from engine.computer.certainties import sure_tricks
from engine.computer.figures import Forecast, Goal, about, odds
from engine.computer.kernel.facts import across, before, place_in_calling
from engine.computer.kernel.games.four_hundred import HOOKS
from engine.computer.kernel.position import (
    BIDS,
    NEVER,
    Position,
    Terms,
    Weights,
    after,
    total_bid,
    tricks_left,
    tricks_short,
)
from engine.computer.profiles.base import SUIT_BITS, GameProfile, Unit
from engine.games.four_hundred import TARGET, lowest_bid, lowest_total, value, winner
from engine.notes import Note, note
from engine.view import View

_NO_LIMIT = -(10**9)

# fmt: off
WEIGHTS = Weights(
    trump=-50, trump_master=45, trump_length=5, trump_out=-3, trump_drawn=-40,
    out=-4, into_ruff=-15, for_ruff=25,
    master_backed=10, master_safe=20, master_exposed=-5,
    sequence=12, from_honour=-3, singleton=30,
    keep_master=30, keep_guard=32, keep_height=1, keep_length=-3, keep_length_with_trumps=1,
    trust_partner=3, play_high=6, cover=NEVER, rise=6,
)
# fmt: on


class FourHundredProfile(GameProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        options = view.rules.options
        terms.target = TARGET
        terms.personal_bids = True
        terms.lowest_bid = list(map(lowest_bid, view.scores))
        terms.lowest_total = lowest_total(view.scores)
        least = lowest_bid(0)
        terms.bid_values = [
            value(bid, options["scoring"], score) if bid >= least else 0
            for score in view.scores
            for bid in range(BIDS)
        ]
        terms.partner_needs = _partner_needs(options["partner"])
        terms.thrown_in = len(list(takewhile(lambda row: row.thrown_in, reversed(view.sheet))))

    def begin(self, position: Position, view: View) -> None:
        assert view.trump is not None  # The rules fix it from the deal on.
        position.trump = SUIT_BITS[view.trump]

    def sure_tricks(self, position: Position, move: int) -> int:
        return sure_tricks(position, position.trump, is_on_lead=place_in_calling(position) == 0)

    def corrected(self, position: Position, call: int) -> int:
        """No more than wins the match, and no less than the hand is sure of."""
        return max(min(call, _enough_to_win(position) or call), self.sure_tricks(position, call))

    def call_reason(self, position: Position, move: int, forecasts: Mapping[int, Forecast]) -> Note:
        terms, ahead = position.terms, forecasts[move]
        if position.turn == terms.dealer and total_bid(position) + move < terms.lowest_total:
            return note("hint-throw-in", n=terms.lowest_total)
        if move == _enough_to_win(position):
            return note("hint-enough-to-win", odds=odds(ahead.succeeds))
        return note("hint-own-bid", tricks=about(ahead.tricks), odds=odds(ahead.succeeds))

    def goal(self, position: Position) -> Goal | None:
        return (
            Goal.OWN_BID
            if 0 < tricks_short(position, position.turn) <= tricks_left(position)
            else None
        )


def _enough_to_win(position: Position) -> int | None:
    """The least bid that cannot be thrown in, and wins the match if made, whatever others take.

    Those still to bid are supposed to bid their least.
    """
    terms, seat, partner = position.terms, position.turn, across(position)
    bids = [position.bids[at] or terms.lowest_bid[at] for at in range(4)]

    def stake(at: int, bid: int) -> int:
        return terms.bid_values[at * BIDS + bid]

    opponents = after(position, seat), before(position, seat)
    is_a_race = any(terms.scores[at] + stake(at, bids[at]) >= TARGET for at in opponents)
    if is_a_race or terms.scores[partner] - stake(partner, bids[partner]) < terms.partner_needs:
        return None
    least = bids[seat] + max(terms.lowest_total - sum(bids), 0)
    winning = (bid for bid in range(least, BIDS) if terms.scores[seat] + stake(seat, bid) >= TARGET)
    return next(winning, None)


@cache
def _partner_needs(rule: str) -> int:
    """The least score with which a player lets a partner at the target win the match."""
    scores = (_NO_LIMIT, *range(TARGET))
    return next(score for score in scores if winner((TARGET, 0, score, 0), rule) == 0)


PROFILE = FourHundredProfile(
    name="400",
    hooks=HOOKS,
    weights=WEIGHTS,
    unit=Unit.POINTS,
    trick_worth=4.0,
    match_stake=20.0,
    least_gain=0.5,
)
