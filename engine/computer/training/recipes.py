"""How long, and on what, each game's networks are trained."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Recipe:
    deals: int
    """How many deals the playing network learns from."""
    surveyed: int
    """How many the forecasting network then learns from."""
    deals_a_step: int
    variety: float
    """The share of tables with other than the default rules, such as more or fewer players."""
    freaks: float = 0.0
    """Where there is bidding: the share of deals with a freak hand, to learn to bid one."""
    per_trick: float = 0.0
    """What a trick is worth to the playing network besides the score, in the game's unit.

    A score is mostly luck. Tricks and card points are steadier signs of good play, and keep the
    play natural in a hand that is already decided.
    """
    per_point: float = 0.0
    blur: int = 0
    """Where card points decide a bite: how many more or fewer to average an outcome over."""


RECIPES = {
    "deberc": Recipe(
        deals=9_000_000,
        surveyed=200_000,
        deals_a_step=256,
        variety=0.35,
        freaks=0.02,
        per_point=0.3,
        blur=36,
    ),
    "court-piece": Recipe(
        deals=1_800_000, surveyed=50_000, deals_a_step=96, variety=0.22, per_trick=100
    ),
    "400": Recipe(
        deals=3_400_000, surveyed=60_000, deals_a_step=80, variety=0.4, freaks=0.03, per_trick=0.3
    ),
    "tarneeb": Recipe(
        deals=1_200_000, surveyed=80_000, deals_a_step=64, variety=0.3, freaks=0.04, per_trick=1
    ),
    "dehla-pakad": Recipe(
        deals=300_000, surveyed=50_000, deals_a_step=32, variety=0.45, per_trick=15, per_point=6
    ),
    "klabor": Recipe(deals=1_000_000, surveyed=150_000, deals_a_step=96, variety=0.55, freaks=0.03),
}
"""By the name of the profile, longest first."""
