"""Positions and sizes in the table picture, and layout helpers that other pictures share."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.cards import Cards
from renderers.canvas import Box

MARGIN = 12
"""The margin of every picture except the table."""

TABLE_WIDTH = 680
"""Twice the width that a phone shows. Narrower than other pictures, as one is sent every move."""
TABLE_MARGIN = 10
SCORES = Box(TABLE_MARGIN, TABLE_MARGIN, TABLE_WIDTH - 2 * TABLE_MARGIN, 78)
FELT = SCORES._replace(top=SCORES.bottom + 8, height=500)
BAR = SCORES._replace(top=FELT.bottom + 8, height=76)
HAND = SCORES._replace(top=BAR.bottom + 7, height=158)
PLATE_RADIUS = 27


PixelPoint = tuple[int, int]

# By the number of seats on the left or right edge: for each, from the bottom up, how far its
# name plate and its played card are below the table's centre.
_FLANKS = {0: [], 1: [(0, 0)], 2: [(78, 65), (-78, -65)], 3: [(143, 116), (0, 0), (-143, -116)]}


class Place(NamedTuple):
    """Where one seat's name plate, avatar, caption, markers and played card are drawn."""

    plate: Box
    portrait: PixelPoint
    caption: Box
    dealer: PixelPoint
    declarer: PixelPoint
    card: PixelPoint

    @property
    def badge(self) -> PixelPoint:
        return self.portrait[0] + 22, self.portrait[1] + 19


def _end(down: int) -> Place:
    """The seat at the bottom (1) or top (-1). Its name plate is wide and low, to save height."""
    plate = Box.around(FELT.x, FELT.y + down * 209, 246, 64)
    return Place(
        plate,
        portrait=(plate.left + 32, plate.y),
        caption=Box.around(plate.x + 29, plate.y, 170, 54),
        dealer=(plate.left - 21, plate.y),
        declarer=(plate.right + 21, plate.y),
        card=(FELT.x, FELT.y + down * 115),
    )


def _flank(count: int, right: int) -> Iterator[Place]:
    """The seats on the right (1) or left (-1) edge, from the bottom up."""
    for plate_y, card_y in _FLANKS[count]:
        plate = Box.around(FELT.x + right * 241, FELT.y + plate_y, 154, 130)
        yield Place(
            plate,
            portrait=(plate.x, plate.top + 36),
            caption=Box.around(plate.x, plate.top + 95, 144, 54),
            dealer=(plate.left + 25, plate.top + 27),
            declarer=(plate.right - 25, plate.top + 27),
            card=(FELT.x + right * 109, FELT.y + card_y),
        )


@cache
def places(seats: int, bottom: int, *, clockwise: bool) -> tuple[Place, ...]:
    """A place for each seat, with `bottom` nearest the viewer."""
    right, left = (list(_flank((seats - 1) // 2, side)) for side in (1, -1))
    top = [] if seats % 2 else [_end(-1)]
    ring = [_end(1), *right, *top, *reversed(left)]
    direction = -1 if clockwise else 1
    return tuple(ring[direction * (seat - bottom) % seats] for seat in range(seats))


def columns(box: Box, count: int, gap: int = 8) -> list[Box]:
    width = (box.width - gap * (count - 1)) // count
    return [box._replace(left=box.left + at * (width + gap), width=width) for at in range(count)]


def fan(hand: Cards, span: int, *, widest: int, least: int) -> list[int]:
    """Each card's horizontal offset from the first, within `span` pixels.

    Cards are at most `widest` apart. Once each has `least`, spare room goes first to the gaps
    between suits.
    """
    breaks = [one.suit is not other.suit for one, other in pairwise(hand)]
    steps = max(1, len(breaks))
    gap = max(0, min(14, (span - least * steps) / max(1, sum(breaks))))
    step = min(widest, (span - gap * sum(breaks)) / steps)
    return list(map(round, accumulate((step + gap * parted for parted in breaks), initial=0.0)))
