"""The fixed palette, and a fast encoder for PNGs of one byte a pixel."""

import struct
from collections.abc import Iterator
from itertools import chain
from math import dist
from threading import Lock

import numpy as np
from isal import igzip_lib, isal_zlib
from numpy.typing import NDArray
from PIL import Image

from renderers import palette
from renderers.palette import Colour

Pixels = NDArray[np.uint8]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PALETTE_TYPE = 3

_SHADES = 6
"""The number of steps from a foreground colour to its background, on an anti-aliased edge."""
_NEAR = 19
"""A shade within this RGB distance of a palette colour is not added to the palette."""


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
"""The palette: a red, a green and a blue byte for each entry."""


def swatches(colours: bytes) -> Image.Image:
    """A palette in the form that Pillow's `quantize` takes."""
    image = Image.new("P", (1, 1))
    image.putpalette(colours)
    return image


_ALL_SWATCHES = swatches(COLOURS)
# quantize() lazily fills a look-up table in the palette image, so it is not thread-safe.
_matching = Lock()


def indexed(image: Image.Image, among: Image.Image = _ALL_SWATCHES) -> Image.Image:
    """Quantise an RGB image to the palette `among`, without dithering."""
    with _matching:
        return image.quantize(palette=among, dither=Image.Dither.NONE)


def scanlines(image: Image.Image) -> Pixels:
    """A palette image's rows as PNG scanlines: each starts with a zero, meaning no filter."""
    return np.array(image.crop((-1, 0, image.width, image.height)))


def encode(rows: Pixels, colours: bytes = COLOURS) -> bytes:
    """Encode scanlines as a PNG. This uses ISA-L, which deflates five times as fast as Pillow."""
    height, width = rows.shape
    chunks = {
        b"IHDR": struct.pack(">2I5B", width - 1, height, 8, _PALETTE_TYPE, 0, 0, 0),
        b"PLTE": colours,
        b"IDAT": _deflated(rows),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks.items())


def _deflated(rows: Pixels) -> bytes:
    # The lowest memory level makes short blocks, whose Huffman codes fit their few colours.
    return igzip_lib.compress(rows.data, 1, igzip_lib.COMP_ZLIB, igzip_lib.MEM_LEVEL_MIN)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + isal_zlib.crc32(kind + body).to_bytes(4)
