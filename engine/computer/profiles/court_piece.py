"""The computer's profile of Court Piece."""

from dataclasses import replace

from engine.computer.kernel.games.court_piece import HOOKS
from engine.computer.profiles.base import Unit
from engine.computer.profiles.rounds import RoundsProfile
from engine.computer.profiles.tarneeb import WEIGHTS as TARNEEB_WEIGHTS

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

PROFILE = RoundsProfile(
    name="court-piece",
    hooks=HOOKS,
    weights=WEIGHTS,
    unit=Unit.PERCENT,
    trick_worth=20.0,
    match_stake=50.0,
    least_gain=3.0,
)
