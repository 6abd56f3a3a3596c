"""Each side has a shape as well as a colour, and the two always go together."""

from typing import NamedTuple

from PIL import Image

from renderers import palette
from renderers.canvas import BaseCanvas, Canvas
from renderers.shapes import disc, figure

_SHAPES = ("circle", "square", "triangle", "cross")
_MARK, _BADGE = 24, 24

MARK_ROOM = _MARK + 6
"""What a mark takes from the line that it begins."""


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
    """The mark on a dark disc, to pin to a portrait."""

    side: int

    def image(self) -> Image.Image:
        canvas, middle = Canvas(Image.new("RGB", (_BADGE, _BADGE), palette.PLATE)), _BADGE // 2
        canvas.fill(figure(_SHAPES[self.side], 17), palette.SIDES[self.side], middle, middle)
        canvas.image.putalpha(disc(_BADGE))
        return canvas.image
