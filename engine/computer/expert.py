"""The expert: a network, trained by self-play, chooses among the sensible moves."""

from enum import StrEnum
from functools import cache
from itertools import product
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from engine.actions import Choice
from engine.computer import club
from engine.computer.kernel.offers import Offer, describe, list_sensible
from engine.computer.kernel.position import KernelPhase, Position
from engine.computer.profiles import PROFILES, profile_of
from engine.computer.profiles.base import GameProfile
from engine.computer.reading import actions_by_move, read
from engine.hand import Phase
from engine.view import View

if TYPE_CHECKING:
    from engine.computer.network import Network

WEIGHTS = Path(__file__).parent / "weights"

_ready = Event()


class Role(StrEnum):
    """Each game has a network for each of these."""

    PLAYER = "player"
    """It scores the moves."""
    FORECASTER = "forecaster"
    """It says how the hand will go after each, for the coach."""


def prepare() -> None:
    """Load every game's weights now. Otherwise each is loaded when first needed, in a few ms."""
    for profile, role in product(PROFILES.values(), Role):
        network(profile, role)
    _ready.set()


def is_ready() -> bool:
    """Whether `prepare` has finished in this process. The expert can play either way."""
    return _ready.is_set()


def default_playouts(view: View) -> int:
    """A value for `choose`'s `playouts`, which the expert does not use."""
    return 1


@cache
def network(profile: GameProfile, role: Role) -> "Network":
    from engine.computer.network import Network  # The other levels are spared numpy's memory.

    return Network.load(weights_file(profile, role))


def weights_file(profile: GameProfile, role: Role, folder: Path | None = None) -> Path:
    return (folder or WEIGHTS) / f"{profile.name}.{role}.npz"


def choose(view: View) -> Choice:
    if view.phase is Phase.DECLARE:
        return club.choose(view)
    return actions_by_move(view)[best_move(profile_of(view.rules.game), read(view))]


def best_move(profile: GameProfile, position: Position) -> int:
    offer = Offer()
    list_sensible(position, offer)
    move = offer.moves[0]
    if offer.size > 1:
        describe(position, offer)
        move = offer.moves[network(profile, Role.PLAYER).outputs(offer)[:, 0].argmax()]
    return profile.corrected(position, move) if position.phase == KernelPhase.BID else move
