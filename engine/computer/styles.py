"""How much each rule of thumb counts in each game, as found by play between club players."""

from dataclasses import replace

from engine.computer.kernel.position import Family, Weights

NEVER = -1

# fmt: off
_TARNEEB = Weights(
    trump=-50, trump_master=35, trump_named=5, trump_named_by_partner=15,
    trump_length=8, trump_out=-3, trump_drawn=-45,
    length=1, out=-4, into_ruff=-10, for_ruff=35,
    master_backed=20, master_exposed=20,
    sequence=2, from_honour=2, singleton=15,
    keep_master=20, keep_guard=32, keep_height=1, keep_length=-9, keep_length_with_trumps=5,
    trust_partner=2, play_high=7, cover=NEVER, rise=3,
)
_FOUR_HUNDRED = Weights(
    trump=-50, trump_master=45, trump_length=5, trump_out=-3, trump_drawn=-40,
    out=-4, into_ruff=-15, for_ruff=25,
    master_backed=10, master_safe=20, master_exposed=-5,
    sequence=12, from_honour=-3, singleton=30,
    keep_master=30, keep_guard=32, keep_height=1, keep_length=-3, keep_length_with_trumps=1,
    trust_partner=3, play_high=6, cover=NEVER, rise=6,
)
_COURT_PIECE = replace(
    _TARNEEB,
    trump=-55, trump_master=50,
    length_before_trump=-14, for_ruff=45,
    master_before_trump=-90, master_backed=0, master_exposed=5, master_collects=25,
    sequence=12, singleton=5,
    trust_partner=3, rise=6,
)
_DEHLA_PAKAD = Weights(
    trump=-25, trump_master=85, trump_named=15, trump_named_by_partner=5,
    trump_length=6, trump_out=-2, trump_drawn=-40,
    length=-3, length_before_trump=-4, out=2, into_ruff=15, for_ruff=-5,
    master=50, master_backed=-20, master_exposed=-5,
    sequence=2, from_honour=-3, from_prize=-15, singleton=40, points_led=-4,
    keep_master=10, keep_guard=12, keep_height=2, keep_points=5, keep_length_with_trumps=4,
    trust_partner=2, play_high=7, cover=NEVER, rise=8,
)
_DEBERC = Weights(
    trump=-70, trump_master=15, trump_named=15, trump_length=10, trump_out=-2, trump_drawn=-60,
    length=2, out=-7, into_ruff=10, for_ruff=40,
    master_exposed=-5,
    sequence=7, from_honour=-8, from_prize=-5, points_led=-2,
    keep_master=10, keep_guard=12, keep_height=1, keep_points=8, keep_length_with_trumps=1,
    trust_partner=6, play_high=5, cover=6, rise=7,
)
# fmt: on

WEIGHTS = {
    Family.TARNEEB: _TARNEEB,
    Family.FOUR_HUNDRED: _FOUR_HUNDRED,
    Family.DEHLA_PAKAD: _DEHLA_PAKAD,
    Family.COURT_PIECE: _COURT_PIECE,
    Family.DEBERC: _DEBERC,
    Family.KLABOR: Weights(),  # Its cards are chosen by `kernel.exact`.
}
