"""All that stays the same in the picture of a table, from one move to the next."""

from typing import NamedTuple

from PIL import Image

from renderers import palette
from renderers.canvas import Box, Canvas
from renderers.layout import BAR, FELT, SCORES, columns

_RAIL = (0, palette.WOOD), (6, palette.FELT_EDGE), (10, palette.FELT)
_INLAY = (0, palette.FELT_CENTRE), (3, palette.FELT), (12, palette.FELT_CENTRE)


class Backdrop(NamedTuple):
    height: int
    sides: tuple[int, ...]
    """The side behind each score."""

    def image(self) -> Image.Image:
        canvas = Canvas.blank(self.height)
        for side, box in zip(self.sides, columns(SCORES, len(self.sides)), strict=True):
            canvas.panel(box, palette.SIDES[side], 14)
            canvas.panel(box._replace(top=box.top + 6, height=box.height - 5), palette.PANEL, 12)
        for inset, colour in _RAIL:
            canvas.panel(FELT.grown(-inset), colour, 56 - inset)
        for inset, colour in _INLAY:
            canvas.panel(Box.around(FELT.x, FELT.y, 568, 492).grown(-inset), colour, 200 - inset)
        canvas.panel(BAR, palette.PANEL)
        return canvas.image
