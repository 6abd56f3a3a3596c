"""The shape that goes with each side's colour, so that colour is never the only cue."""

from typing import NamedTuple

from PIL import Image

from renderers import palette
from renderers.canvas import BaseCanvas, Canvas
from renderers.shapes import disc, figure

_SHAPES = ("circle", "square", "triangle", "cross")
_MARK, _BADGE = 24, 24

MARK_ROOM = _MARK + 6
"""The width that a side's shape and its gap take at the start of a line."""


def mark(
    canvas: BaseCanvas,
    side: int,
    left: int,
    y: int,
    colour: palette.Colour | None = None,
    *,
    size: int = _MARK,
) -> None:
    shape = figure(_SHAPES[side], size)
    canvas.fill(shape, colour or palette.SIDES[side], left + size // 2, y)


class Badge(NamedTuple):
    """A side's shape on a dark disc, drawn on the edge of a player's avatar."""

    side: int

    def image(self) -> Image.Image:
        canvas, middle = Canvas(Image.new("RGB", (_BADGE, _BADGE), palette.PLATE)), _BADGE // 2
        canvas.fill(figure(_SHAPES[self.side], 17), palette.SIDES[self.side], middle, middle)
        canvas.image.putalpha(disc(_BADGE))
        return canvas.image
