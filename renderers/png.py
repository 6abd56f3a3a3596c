"""Palette PNG: a byte a pixel, from one set of colours that is known beforehand."""

import struct
from collections.abc import Iterator
from itertools import chain
from math import dist
from threading import Lock

from isal import isal_zlib
from PIL import Image

from renderers import palette
from renderers.palette import Colour

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PALETTE_TYPE = 3

_SHADES = 6
"""Steps from an ink to its ground, along an anti-aliased edge."""
_NEAR = 19
"""A shade this close to a colour already chosen gets no place of its own."""


def _shades(ink: Colour, ground: Colour) -> Iterator[Colour]:
    for step in range(1, _SHADES):
        red, green, blue = (a + (b - a) * step // _SHADES for a, b in zip(ink, ground, strict=True))
        yield red, green, blue


def _choose_colours() -> tuple[Colour, ...]:
    chosen = list(dict.fromkeys(chain(*palette.MEETINGS)))
    for shade in chain(*(_shades(*meeting) for meeting in palette.MEETINGS)):
        if all(dist(shade, colour) > _NEAR for colour in chosen):
            chosen.append(shade)
    return tuple(chosen)


COLOURS = bytes(chain(*_choose_colours()))
"""Red, green and blue for each."""

_swatches = Image.new("P", (1, 1))
_swatches.putpalette(COLOURS)
# Pillow fills in a look-up table on the swatches as it goes.
_matching = Lock()


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the nearest of our colours."""
    with _matching:
        return image.quantize(palette=_swatches, dither=Image.Dither.NONE)


def encode(image: Image.Image, colours: bytes = COLOURS) -> bytes:
    """Written here because ISA-L deflates five times as fast as Pillow's zlib, and as small."""
    # The column of zeros on the left is each row's filter byte: none.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">2I5B", *image.size, 8, _PALETTE_TYPE, 0, 0, 0),
        b"PLTE": colours,
        b"IDAT": isal_zlib.compress(rows, 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks.items())


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + isal_zlib.crc32(kind + body).to_bytes(4)
