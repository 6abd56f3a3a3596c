"""A canvas of palette indices, which avoids blending and quantising each picture afresh.

Each mask is blended once with the background colour under its centre, and cached as a stamp. That
is correct only on a flat background, so pictures have no gradients or shadows. Anti-aliased edges
use only a few shades, because they account for most of the file's size.
"""

from functools import lru_cache
from itertools import chain
from math import dist
from typing import NamedTuple, Self

import numpy as np
from PIL import Image

from renderers import palette, png
from renderers.cache import cached
from renderers.canvas import BaseCanvas, Sprite
from renderers.palette import Colour
from renderers.png import Pixels

_STEP = 88
"""The distance in RGB between one shade of an edge and the next. Black to white is 442."""
_FEW_HOLES = 100
"""With fewer transparent pixels, as on a card, it is faster to copy over and then restore them."""

_PALETTE = np.frombuffer(png.COLOURS, np.uint8).reshape(-1, 3)

_FLAT_COLOURS = frozenset(chain(*palette.MEETINGS))


class _Stamp(NamedTuple):
    """A small image in palette indices, ready to be copied on to the canvas."""

    pixels: Pixels
    """Zero where the stamp is transparent."""
    keep: Pixels
    """255 where the stamp is transparent, and zero elsewhere."""
    holes: tuple[np.ndarray, ...]
    """The rows and columns of the transparent pixels, if there are few."""
    colours: bytes = b""
    """The palette entries that a photograph adds."""


class IndexedCanvas(BaseCanvas):
    def __init__(self, rows: Pixels) -> None:
        self._rows = rows
        self._pixels = rows[:, 1:]
        self.colours = png.COLOURS

    @classmethod
    def over(cls, backdrop: Sprite) -> Self:
        return cls(_scanlines(backdrop).copy())

    def fill(self, mask: Image.Image, colour: Colour, x: int, y: int) -> None:
        self._press(_filled(mask, colour, self._ground(x, y)), x, y)

    def place(self, sprite: Sprite, x: int, y: int) -> None:
        self._press(_placed(sprite), x, y)

    def photograph(self, photo: Image.Image, x: int, y: int, *, colours: int) -> None:
        stamp = _printed(photo, self._ground(x, y), len(self.colours) // 3, colours)
        self.colours += stamp.colours
        self._press(stamp, x, y)

    def image(self) -> Image.Image:
        return Image.frombytes("P", self._pixels.shape[::-1], self._pixels.tobytes())

    def png(self) -> bytes:
        return png.encode(self._rows, self.colours)

    def _ground(self, x: int, y: int) -> bytes:
        at = 3 * self._pixels.item(y, x)
        return self.colours[at : at + 3]

    def _press(self, stamp: _Stamp, x: int, y: int) -> None:
        pixels, keep, holes, _ = stamp
        height, width = pixels.shape
        top, left = y - height // 2, x - width // 2
        under = self._pixels[top : top + height, left : left + width]
        if top < 0 or left < 0 or under.shape != pixels.shape:
            self._press_overhanging(stamp, left, top)
        elif holes:
            beneath = under[holes]
            under[:] = pixels
            under[holes] = beneath
        else:
            np.bitwise_or(under & keep, pixels, out=under)

    def _press_overhanging(self, stamp: _Stamp, left: int, top: int) -> None:
        height, width = stamp.pixels.shape
        under = self._pixels[max(0, top) : top + height, max(0, left) : left + width]
        rows, columns = under.shape
        top, left = max(0, -top), max(0, -left)
        inside = np.s_[top : top + rows, left : left + columns]
        under[:] = under & stamp.keep[inside] | stamp.pixels[inside]


def _stamp(pixels: Pixels, is_opaque: np.ndarray, colours: bytes = b"") -> _Stamp:
    is_clear = ~is_opaque
    holes = is_clear.nonzero() if np.count_nonzero(is_clear) < _FEW_HOLES else ()
    return _Stamp(pixels * is_opaque, is_clear * np.uint8(255), holes, colours)


@cached
def _scanlines(backdrop: Sprite) -> Pixels:
    return png.scanlines(_matched(backdrop.image()))


@cached
def _filled(mask: Image.Image, colour: Colour, ground: bytes) -> _Stamp:
    shades = _ramp(colour, tuple(ground))
    pixels = shades.take(np.asarray(mask))
    return _stamp(pixels, (pixels != shades[0]) | (np.asarray(mask) > 127))


@cached
def _placed(sprite: Sprite) -> _Stamp:
    """A sprite's stamp, with no partial transparency.

    Cards overlap, so their background is not flat. Their dark border hides the jagged edge.
    """
    image = sprite.image()
    pixels = np.asarray(_matched(image.convert("RGB")))
    return _stamp(pixels, np.asarray(image.getchannel("A")) > 127)


@cached
def _printed(photo: Image.Image, ground: bytes, first: int, count: int) -> _Stamp:
    """A photograph's stamp, quantised to `count` new palette entries from index `first`."""
    mask = photo.getchannel("A")
    blended = Image.new("RGB", mask.size, tuple(ground))
    blended.paste(photo, mask=mask)
    # Median cut, refined until fewer than 400 pixels change their colour.
    reduced = blended.quantize(count, kmeans=400)
    colours = bytes(reduced.getpalette() or ())[: 3 * count].ljust(3 * count, b"\0")
    return _stamp(np.asarray(reduced) + np.uint8(first), np.asarray(mask) > 63, colours)


@lru_cache(maxsize=1024)
def _ramp(ink: Colour, ground: Colour) -> Pixels:
    """A look-up table from a mask value to the palette index of `ink` blended over `ground`."""
    steps = max(1, round(dist(ink, ground) / _STEP))
    shades = np.linspace(ground, ink, steps + 1)
    places = _nearest(shades, _PALETTE)
    return places[_nearest(np.linspace(ground, ink, 256), _PALETTE[places])]


def _nearest(colours: np.ndarray, among: Pixels) -> Pixels:
    distances = np.square(colours[:, None] - among).sum(axis=2)
    return np.array(distances.argmin(axis=1), np.uint8)


def _matched(image: Image.Image) -> Image.Image:
    """Quantise an RGB drawing to the flat colours that it uses and their edge shades."""
    found = (colour for _, colour in image.getcolors(4096) or ())
    swatches, places = _swatches(_FLAT_COLOURS.intersection(found))
    return png.indexed(image, swatches).point(places)


@lru_cache(maxsize=64)
def _swatches(flats: frozenset[Colour]) -> tuple[Image.Image, bytes]:
    """The sub-palette for a drawing that uses `flats`, and each entry's index in the full one."""
    edges = [edge for edge in palette.MEETINGS if flats.issuperset(edge)]
    places = np.unique([_ramp(*edge) for edge in [*edges, *zip(flats, flats, strict=True)]])
    return png.swatches(_PALETTE[places].tobytes()), places.tobytes().ljust(256, b"\0")
