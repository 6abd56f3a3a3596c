"""The players as pictures show them, and the drawing of their avatars."""

from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image, ImageOps

from renderers import palette
from renderers.cache import cached
from renderers.canvas import BaseCanvas
from renderers.names import initials
from renderers.shapes import disc, figure


@dataclass(frozen=True)
class Person:
    name: str
    avatar: bytes | None = field(default=None, repr=False)
    is_computer: bool = False
    absence: str | None = None
    """A translated word for why the computer is playing this person's seat, if it is."""
    face: int = 0
    """Which of the computers' faces it has, from 1. A stand-in for a person has the plain one."""
    says: str | None = None
    """A reaction, translated."""


def portrait(
    canvas: BaseCanvas, person: Person, side: int, x: int, y: int, *, size: int, colours: int
) -> None:
    """Draw the avatar, or else initials or an icon, in a disc of the side's colour."""
    within = size - 8
    canvas.fill(disc(size), palette.SIDES[side], x, y)
    if person.is_computer or person.absence:
        canvas.fill(figure(f"computer {person.face}", within), palette.NIGHT, x, y)
    elif person.avatar and (photo := _photo(person.avatar, within)):
        canvas.photograph(photo, x, y, colours=colours)
    elif letters := initials(person.name):
        canvas.monogram(letters, x, y, palette.NIGHT, size=size * 27 // 64, room=within - 8)
    else:
        canvas.fill(figure("person", within), palette.NIGHT, x, y)


@cached
def _photo(avatar: bytes, size: int) -> Image.Image | None:
    try:
        with Image.open(BytesIO(avatar), formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
            fitted = ImageOps.fit(opened.convert("RGBA"), (size, size))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    photo = Image.alpha_composite(Image.new("RGBA", fitted.size, palette.PANEL), fitted)
    photo.putalpha(disc(size))
    return photo
