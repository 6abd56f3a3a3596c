"""The reactions that players send one another."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self


class Reaction(StrEnum):
    """Each is worded by the locale key `reaction-<value>`. The values are stored."""

    WELL_PLAYED = "well-played"
    THANKS = "thanks"
    OOPS = "oops"
    WOW = "wow"
    HURRY = "hurry"
    GOOD_GAME = "good-game"


@dataclass(frozen=True)
class Remark:
    seat: int
    reaction: Reaction
    until: int | None
    """The move number at which it stops being shown. None while it waits for the hand to end."""


@dataclass(frozen=True, kw_only=True)
class Talk:
    remarks: tuple[Remark, ...] = ()

    def saying(self, remark: Remark) -> Self:
        """It takes the place of whatever that seat said before."""
        return replace(self, remarks=(*(r for r in self.remarks if r.seat != remark.seat), remark))

    def between_hands(self, move_number: int) -> Self:
        """Show the remarks that were held back, until the next move."""
        fresh = (r for r in self.remarks if r.until is None or r.until >= move_number - 1)
        return replace(self, remarks=tuple(replace(r, until=move_number + 1) for r in fresh))

    def on_show(self, move_number: int) -> dict[int, Reaction]:
        return {r.seat: r.reaction for r in self.remarks if move_number < (r.until or 0)}
