"""Where things go in the picture of a table."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.cards import Cards
from renderers.canvas import WIDTH, Box

MARGIN = 12
SCORES = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 92)
FELT = Box(MARGIN, SCORES.bottom + 10, WIDTH - 2 * MARGIN, 588)
BAR = Box(MARGIN, FELT.bottom + 10, WIDTH - 2 * MARGIN, 88)
HAND = Box(MARGIN, BAR.bottom + 8, WIDTH - 2 * MARGIN, 186)


Point = tuple[int, int]

# For so many seats down one flank, from the bottom up: how far below the middle are plate and card.
_FLANKS = {0: [], 1: [(0, 0)], 2: [(92, 76), (-92, -76)], 3: [(168, 137), (0, 0), (-168, -137)]}


class Place(NamedTuple):
    plate: Box
    portrait: Point
    caption: Box
    dealer: Point
    declarer: Point
    card: Point

    @property
    def badge(self) -> Point:
        return self.portrait[0] + 26, self.portrait[1] + 22


def _end(down: int) -> Place:
    """At the bottom (1) or the top (-1), where the plate lies flat to save height."""
    plate = Box.around(FELT.x, FELT.y + down * 246, 290, 76)
    return Place(
        plate,
        portrait=(plate.left + 38, plate.y),
        caption=Box.around(plate.x + 34, plate.y, 200, 64),
        dealer=(plate.left - 24, plate.y),
        declarer=(plate.right + 24, plate.y),
        card=(FELT.x, FELT.y + down * 135),
    )


def _flank(count: int, right: int) -> Iterator[Place]:
    """On the right (1) or the left (-1)."""
    for plate_y, card_y in _FLANKS[count]:
        plate = Box.around(FELT.x + right * 284, FELT.y + plate_y, 180, 152)
        yield Place(
            plate,
            portrait=(plate.x, plate.top + 42),
            caption=Box.around(plate.x, plate.top + 112, 168, 64),
            dealer=(plate.left + 29, plate.top + 32),
            declarer=(plate.right - 29, plate.top + 32),
            card=(FELT.x + right * 128, FELT.y + card_y),
        )


def places(seats: int, bottom: int, *, clockwise: bool) -> list[Place]:
    """A place for each seat, with `bottom` nearest the viewer."""
    right, left = (list(_flank((seats - 1) // 2, side)) for side in (1, -1))
    top = [] if seats % 2 else [_end(-1)]
    ring = [_end(1), *right, *top, *reversed(left)]
    direction = -1 if clockwise else 1
    return [ring[direction * (seat - bottom) % seats] for seat in range(seats)]


def columns(box: Box, count: int, gap: int = 8) -> list[Box]:
    width = (box.width - gap * (count - 1)) // count
    return [box._replace(left=box.left + at * (width + gap), width=width) for at in range(count)]


def fan(hand: Cards, span: int, *, widest: int, least: int) -> list[int]:
    """How far each card is from the first. Room beyond `least` a card goes first between suits."""
    breaks = [one.suit is not other.suit for one, other in pairwise(hand)]
    steps = max(1, len(breaks))
    gap = max(0, min(14, (span - least * steps) / max(1, sum(breaks))))
    step = min(widest, (span - gap * sum(breaks)) / steps)
    return list(map(round, accumulate((step + gap * parted for parted in breaks), initial=0.0)))
