"""The computer's profile of Dehla Pakad."""

from engine.computer.kernel.bits import TENS, height
from engine.computer.kernel.games.dehla_pakad import HOOKS
from engine.computer.kernel.position import NEVER, Terms, Weights
from engine.computer.profiles.base import Unit
from engine.computer.profiles.rounds import RoundsProfile
from engine.view import View

# fmt: off
WEIGHTS = Weights(
    trump=-25, trump_master=85, trump_named=15, trump_named_by_partner=5,
    trump_length=6, trump_out=-2, trump_drawn=-40,
    length=-3, length_before_trump=-4, out=2, into_ruff=15, for_ruff=-5,
    master=50, master_backed=-20, master_exposed=-5,
    sequence=2, from_honour=-3, from_prize=-15, singleton=40, points_led=-4,
    keep_master=10, keep_guard=12, keep_height=2, keep_points=5, keep_length_with_trumps=4,
    trust_partner=2, play_high=7, cover=NEVER, rise=8,
)
# fmt: on


class DehlaPakadProfile(RoundsProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        super().fill_terms(terms, view)
        terms.points[height(TENS)] = 10
        terms.counters = terms.prizes = terms.tens = TENS


PROFILE = DehlaPakadProfile(
    name="dehla-pakad",
    hooks=HOOKS,
    weights=WEIGHTS,
    unit=Unit.PERCENT,
    trick_worth=25.0,
    match_stake=50.0,
    least_gain=3.0,
)
