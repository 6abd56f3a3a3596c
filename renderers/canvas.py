"""Drawing surfaces, on which a picture is composed from cached masks and sprites."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple, Protocol, Self

from PIL import Image

from renderers import lettering, png
from renderers.cache import cached
from renderers.palette import NIGHT, Colour
from renderers.shapes import rounded

WIDTH = 800
"""The width of still pictures other than the table. Phones show 340 px, so text is 24 or more."""

Align = Literal["left", "centre", "right"]
_SHIFTS = {"left": 1, "centre": 0, "right": -1}


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def around(x: int, y: int, width: int, height: int) -> "Box":
        return Box(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


class Sprite(Protocol):
    """A hashable description of an image, so that each canvas class can cache its own form."""

    def image(self) -> Image.Image: ...


@cached
def _drawn(sprite: Sprite) -> Image.Image:
    return sprite.image()


class BaseCanvas(ABC):
    """The drawing operations that every canvas has. `x` and `y` give an item's centre."""

    @classmethod
    @abstractmethod
    def over(cls, backdrop: Sprite) -> Self: ...

    @abstractmethod
    def fill(self, mask: Image.Image, colour: Colour, x: int, y: int) -> None: ...

    @abstractmethod
    def place(self, sprite: Sprite, x: int, y: int) -> None: ...

    @abstractmethod
    def photograph(self, photo: Image.Image, x: int, y: int, *, colours: int) -> None:
        """Draw an image that is not in the palette, adding at most `colours` palette entries."""

    def panel(self, box: Box, colour: Colour, radius: int = 16) -> None:
        self.fill(rounded(box.width, box.height, radius), colour, box.x, box.y)

    def write(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        colour: Colour,
        *,
        align: Align = "centre",
        bold: bool = False,
        room: int = WIDTH,
    ) -> int:
        """Draw one line of text, at most `room` pixels wide, and return its width."""
        if not text:
            return 0
        mask = lettering.line(text, size, lettering.BOLD if bold else lettering.REGULAR, room)
        width = mask.width
        self.fill(mask, colour, x + _SHIFTS[align] * (width // 2), y)
        return width

    def monogram(self, text: str, x: int, y: int, colour: Colour, *, size: int, room: int) -> None:
        """Draw initials centred on their visible pixels.

        Centring on the baseline would not do, since an Arabic letter may lie wholly below it.
        """
        mask = lettering.line(text, size, lettering.BOLD, room)
        _, top, _, bottom = mask.getbbox() or (0, 0, *mask.size)
        self.fill(mask, colour, x, y + (mask.height - top - bottom) // 2)


class Canvas(BaseCanvas):
    """An RGB canvas, which is reduced to the palette when it is encoded."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def blank(cls, height: int, width: int = WIDTH) -> Self:
        return cls(Image.new("RGB", (width, height), NIGHT))

    @classmethod
    def over(cls, backdrop: Sprite) -> Self:
        return cls(_drawn(backdrop).copy())

    def rule(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, (box.left, box.top, box.right, box.bottom))

    def fill(self, mask: Image.Image, colour: Colour, x: int, y: int) -> None:
        self.image.paste(colour, Box.around(x, y, *mask.size)[:2], mask)

    def place(self, sprite: Sprite, x: int, y: int) -> None:
        image = _drawn(sprite)
        self.image.paste(image, Box.around(x, y, *image.size)[:2], image)

    def photograph(self, photo: Image.Image, x: int, y: int, *, colours: int) -> None:
        self.image.paste(photo, Box.around(x, y, *photo.size)[:2], photo)

    def png(self) -> bytes:
        return png.encode(png.scanlines(png.indexed(self.image)))
