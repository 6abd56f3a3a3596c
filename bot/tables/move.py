"""One stored move: its line in the record, who made it, and when."""

from dataclasses import dataclass, field
from enum import StrEnum


class Mover(StrEnum):
    PLAYER = "player"
    TIMEOUT = "timeout"
    UNREACHED = "unreached"
    """As a timeout, for someone whom the prompt did not reach, or whom an outage sent away."""
    STAND_IN = "stand-in"
    COMPUTER = "computer"
    TABLE = "table"


@dataclass(frozen=True)
class Move:
    line: str = field(repr=False)
    mover: Mover
    at: float
    seat: int | None = None
    player_id: int | None = None
