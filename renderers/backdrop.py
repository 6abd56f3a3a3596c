"""The background of a table picture: the parts that do not change from move to move."""

from typing import NamedTuple

from PIL import Image

from renderers import palette
from renderers.canvas import Box, Canvas
from renderers.layout import BAR, FELT, PLATE_RADIUS, SCORES, TABLE_WIDTH, columns, places

_RAIL = (0, palette.WOOD), (5, palette.FELT_EDGE), (9, palette.FELT)


class Backdrop(NamedTuple):
    height: int
    sides: tuple[int, ...]
    """The side that each score box belongs to."""
    seats: int

    def image(self) -> Image.Image:
        canvas = Canvas.blank(self.height, TABLE_WIDTH)
        for side, box in zip(self.sides, columns(SCORES, len(self.sides)), strict=True):
            canvas.panel(box, palette.SIDES[side], 12)
            canvas.panel(box._replace(top=box.top + 5, height=box.height - 4), palette.PANEL, 10)
        for inset, colour in _RAIL:
            canvas.panel(FELT.grown(-inset), colour, 36 - inset)
        if self.seats <= 4:  # With more, name plates and cards would hide most of it.
            canvas.panel(Box.around(FELT.x, FELT.y, 400, 286), palette.FELT_CENTRE, 120)
        for place in places(self.seats, 0, clockwise=False):
            canvas.panel(place.plate, palette.PLATE, PLATE_RADIUS)
        canvas.panel(BAR, palette.PANEL, 14)
        return canvas.image
