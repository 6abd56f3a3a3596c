"""A batch of deals in self-play: how to play it, its working state, and its random numbers."""

from dataclasses import dataclass, field

from engine.computer.kernel.offers import MOST_MOVES, Offer
from engine.computer.kernel.position import MOST_SEATS, numbers

# The MINSTD random number generator.
MODULUS, _MULTIPLIER = 2**31 - 1, 48_271


@dataclass(slots=True)
class Batch:
    """How to play a batch of deals, and the state of doing so."""

    seed: int = 1
    deals: int = 0
    mixed: float = 0.0
    """The share of deals at which any seat, a partner's too, is as likely as not a stranger's."""
    against_club: float = 0.0
    """The share of deals at which club players have every other side."""
    freaks: float = 0.0
    """The share of deals at which one hand is far stronger than chance would often make it."""
    blur: int = 0
    """By how many card points, either way, an outcome is blurred: see `recording`."""
    least_tried: float = 0.0
    """The chance of trying a move that the network would never make."""
    surveys: bool = False
    """Try all legal moves and not only the sensible ones, and now and then make one at random."""
    decisions: int = 0
    moves: int = 0
    players: list[int] = numbers(MOST_SEATS)
    whim: int = 0
    """Decides when a careless player errs, in the same way in every playout of a deal."""
    is_expected_known: bool = False
    on_offer: Offer = field(default_factory=Offer)
    chances: list[float] = field(default_factory=lambda: [0.0] * MOST_MOVES)
    scratch: Offer = field(default_factory=Offer)


def draw_chance(batch: Batch) -> float:
    batch.seed = batch.seed * _MULTIPLIER % MODULUS
    return batch.seed / MODULUS


def draw_below(batch: Batch, limit: int) -> int:
    return int(draw_chance(batch) * limit)
