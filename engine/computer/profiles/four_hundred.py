"""The computer's profile of 400."""

from functools import cache
from itertools import takewhile

from engine.actions import Bid, Pass
from engine.cards import of_suit
from engine.computer.kernel.evidence import Clues
from engine.computer.kernel.games.four_hundred import CAUTION, HOOKS
from engine.computer.kernel.position import (
    BIDS,
    NEVER,
    Position,
    Terms,
    Weights,
)
from engine.computer.profiles.base import (
    BID_SLACK,
    SUIT_BITS,
    TRICKS_SPREAD,
    GameProfile,
    Unit,
    expect_count,
    honours,
)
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

    def watch_bid(self, position: Position, clues: Clues, move: int) -> None:
        clues.spread = TRICKS_SPREAD
        is_lowest_bid = move <= position.terms.lowest_bid[position.turn]
        expect_count(clues, position.trump, move + CAUTION, is_lowest_bid=is_lowest_bid)

    def is_sensible_bid(self, position: Position, move: int, usual: int) -> bool:
        # After two hands thrown in, never bid below the club player, so that the match moves on.
        return abs(move - usual) <= BID_SLACK and (move >= usual or position.terms.thrown_in < 2)

    def bid_reason(self, position: Position, view: View, action: Bid | Pass) -> Note:
        trumps = len(of_suit(view.hand, view.trump))
        return note("hint-honours-and-trumps", n=honours(view.hand), length=trumps)


@cache
def _partner_needs(rule: str) -> int:
    """The least score with which a player lets a partner at the target win the match."""
    scores = (_NO_LIMIT, *range(TARGET))
    return next(score for score in scores if winner((TARGET, 0, score, 0), rule) == 0)


PROFILE = FourHundredProfile(
    hooks=HOOKS, weights=WEIGHTS, unit=Unit.POINTS, match_stake=20.0, least_gain=0.5
)
