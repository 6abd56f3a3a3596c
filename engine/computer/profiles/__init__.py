"""The registry of what the computer knows about each game."""

from collections.abc import Mapping

from engine.computer.profiles import court_piece, deberc, dehla_pakad, four_hundred, klabor, tarneeb
from engine.computer.profiles.base import GameProfile
from engine.rules import Game

PROFILES: Mapping[str, GameProfile] = {
    "tarneeb": tarneeb.PROFILE,
    "400": four_hundred.PROFILE,
    "dehla-pakad": dehla_pakad.PROFILE,
    "court-piece": court_piece.PROFILE,
    "deberc": deberc.PROFILE,
    "klabber": deberc.PROFILE,
    "klabor": klabor.PROFILE,
}


def profile_of(game: Game) -> GameProfile:
    """A game's profile. Raises NotImplementedError, saying what to add, if it has none."""
    if game.id not in PROFILES:
        raise NotImplementedError(
            f"the computer cannot play {game.id!r}: add its hooks to engine/computer/kernel/games/ "
            "and its profile to engine/computer/profiles/, and list that in PROFILES "
            "(see docs/computer.md)"
        )
    return PROFILES[game.id]
