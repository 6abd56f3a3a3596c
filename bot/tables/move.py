"""One stored move: its line in the record, who made it, and when."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.actions import Action, parse


class Mover(StrEnum):
    """Who made a move."""

    PLAYER = "player"
    TIMEOUT = "timeout"
    UNREACHED = "unreached"
    """A timeout that is excused, by an undelivered prompt or by a long outage just before it."""
    STAND_IN = "stand-in"
    """The computer, for a player who is away or has left."""
    COMPUTER = "computer"
    AUTO = "auto"
    """For a player, when no card could matter: in the last trick, or a hand being played out."""
    TAKE_BACK = "take-back"
    """A player's undo. Its line is `undo N`, where N moves still stand."""
    TABLE = "table"
    """No seat: a deal, or an early end to the match."""


@dataclass(frozen=True)
class Move:
    line: str = field(repr=False)
    mover: Mover
    at: float
    seat: int | None = None
    player_id: int | None = None

    @property
    def action(self) -> Action:
        return parse(self.line)
