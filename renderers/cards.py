"""Our own pack: big indices, for a phone."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageEnhance, ImageFilter

from engine.cards import Card, Rank
from renderers import palette
from renderers.canvas import Box, Canvas
from renderers.lettering import index
from renderers.shapes import figure, rounded


class Size(NamedTuple):
    width: int
    height: int
    lettering: int
    """The size of its rank."""


IN_HAND = Size(116, 164, 50)
ON_TABLE = Size(96, 130, 50)
SMALL = Size(46, 72, 34)

INDEX_STRIP = 44
"""How much of a card in the hand must show for its index to be read."""

_SHADOW = 8
_EMBLEMS = {Rank.KING: "crown", Rank.QUEEN: "tiara", Rank.JACK: "shield"}


@lru_cache(maxsize=512)
def face(
    card: Card, size: Size, *, trump: bool, dimmed: bool = False, covered: bool = False
) -> Image.Image:
    """A `covered` card has its index alone, so that no slivers show in a fanned hand."""
    canvas = _blank(size, palette.TRUMP_PAPER if trump else palette.PAPER)
    ink, pip = palette.ink(card.suit), round(size.lettering * 0.68)
    column = min(INDEX_STRIP + 2, size.width) // 2
    canvas.fill(index(card.rank.index, size.lettering), ink, column, round(size.lettering * 0.7))
    canvas.fill(figure(card.suit, pip), ink, column, round(size.lettering * 1.56))
    if size is not SMALL and not covered:
        large = size.width - INDEX_STRIP - 8
        x, y = size.width - 5 - large // 2, size.height - 9 - large // 2
        canvas.fill(figure(card.suit, large), ink, x, y)
        if emblem := _EMBLEMS.get(card.rank):
            canvas.fill(figure(emblem, large - 4), palette.OLD_GOLD, x, y - large)
    image = ImageEnhance.Brightness(canvas.image).enhance(0.64) if dimmed else canvas.image
    return _lifted(image)


@lru_cache(maxsize=2)
def back(size: Size) -> Image.Image:
    canvas = _blank(size, palette.PAPER)
    whole = Box(0, 0, size.width, size.height)
    canvas.panel(whole.grown(-6), palette.CARD_BACK, 6)
    canvas.panel(whole.grown(-11), palette.OLD_GOLD, 4)
    canvas.panel(whole.grown(-13), palette.CARD_BACK, 3)
    return _lifted(canvas.image)


def halo(size: Size, x: int, y: int) -> Box:
    """Round the card that won a trick."""
    return Box.around(x, y, size.width, size.height).grown(7)


def _radius(width: int) -> int:
    return max(6, width // 10)


def _blank(size: Size, paper: palette.Colour) -> Canvas:
    canvas = Canvas(Image.new("RGB", size[:2], palette.PAPER_EDGE))
    canvas.panel(Box(0, 0, size.width, size.height).grown(-1), paper, _radius(size.width) - 1)
    return canvas


def _lifted(image: Image.Image) -> Image.Image:
    """With its corners cut and a soft shadow beneath."""
    outline = rounded(*image.size, _radius(image.width))
    sprite = Image.new("RGBA", (image.width + 2 * _SHADOW, image.height + 2 * _SHADOW))
    sprite.paste((0, 0, 0, 130), (_SHADOW - 1, _SHADOW + 2), outline)
    sprite = sprite.filter(ImageFilter.GaussianBlur(3))
    image.putalpha(outline)
    sprite.alpha_composite(image, (_SHADOW, _SHADOW))
    return sprite
