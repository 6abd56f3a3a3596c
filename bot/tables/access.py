"""Who may not take a seat at a table, and who is asking for one."""

from dataclasses import dataclass

from bot.tables.seat import Player


@dataclass(frozen=True)
class Request:
    """Someone's offer to be a substitute."""

    player: Player
    seat: int
