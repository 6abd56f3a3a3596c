"""A canvas that is already in the PNG's palette, so that nothing is blended or matched twice.

A mask is blended once with the colour that it lands on, and kept as a stamp. That is
right wherever the ground is flat, which is why there are no gradients and no shadows.
"""

from typing import NamedTuple, Self

from PIL import Image

from renderers import png
from renderers.cache import cached
from renderers.canvas import Canvas, Sprite
from renderers.palette import Colour

_SPARE = 256 - len(png.COLOURS) // 3
"""Places in the palette, which the photographs share."""


class _Stamp(NamedTuple):
    pixels: Image.Image
    outline: Image.Image
    colours: bytes = b""
    """A photograph's own."""


class IndexedCanvas(Canvas):
    def __init__(self, image: Image.Image) -> None:
        super().__init__(image)
        self.colours = png.COLOURS

    @classmethod
    def over(cls, backdrop: Sprite) -> Self:
        return cls(_indexed(backdrop).copy())

    def fill(self, mask: Image.Image, colour: Colour, x: int, y: int) -> None:
        self._press(_filled(mask, colour, self._ground(x, y)), x, y)

    def place(self, sprite: Sprite, x: int, y: int) -> None:
        self._press(_placed(sprite), x, y)

    def photograph(self, photo: Image.Image, x: int, y: int, *, among: int) -> None:
        stamp = _printed(photo, self._ground(x, y), len(self.colours) // 3, _SPARE // among)
        self.colours += stamp.colours
        self._press(stamp, x, y)

    def png(self) -> bytes:
        return png.encode(self.image, self.colours)

    def _ground(self, x: int, y: int) -> bytes:
        at = self.image.getpixel((x, y))
        assert isinstance(at, int)
        return self.colours[3 * at : 3 * at + 3]

    def _press(self, stamp: _Stamp, x: int, y: int) -> None:
        width, height = stamp.pixels.size
        self.image.paste(stamp.pixels, (x - width // 2, y - height // 2), stamp.outline)


@cached
def _indexed(backdrop: Sprite) -> Image.Image:
    return png.indexed(backdrop.image())


@cached
def _filled(mask: Image.Image, colour: Colour, ground: bytes) -> _Stamp:
    return _Stamp(png.indexed(_blended(colour, mask, ground)), _outline(mask))


@cached
def _placed(sprite: Sprite) -> _Stamp:
    """Cards lie on each other, so they are cut out hard. Their dark edge hides the steps."""
    image = sprite.image()
    outline = image.getchannel("A").convert("1", dither=Image.Dither.NONE)
    return _Stamp(png.indexed(image.convert("RGB")), outline)


@cached
def _printed(photo: Image.Image, ground: bytes, first: int, count: int) -> _Stamp:
    """In `count` colours of its own, which take the palette's places from `first`."""
    mask = photo.getchannel("A")
    pixels = _blended(photo, mask, ground).quantize(count)
    colours = bytes(pixels.getpalette() or ())[: 3 * count].ljust(3 * count, b"\0")
    return _Stamp(pixels.point(lambda at: min(255, first + at)), _outline(mask), colours)


def _blended(paint: Image.Image | Colour, mask: Image.Image, ground: bytes) -> Image.Image:
    image = Image.new("RGB", mask.size, tuple(ground))
    image.paste(paint, mask=mask)
    return image


def _outline(mask: Image.Image) -> Image.Image:
    return mask.point([0] * 8 + [255] * 248, "1")
