"""Who sits at a table, and their portraits."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

from renderers import palette
from renderers.canvas import Canvas
from renderers.shapes import disc, figure


@dataclass(frozen=True)
class Person:
    name: str
    avatar: bytes | None = field(default=None, repr=False)
    is_computer: bool = False
    absence: str | None = None
    """A word for why the computer is standing in."""


@lru_cache(maxsize=1024)
def portrait(person: Person, colour: palette.Colour, size: int) -> Image.Image:
    """A disc ringed with the side's colour: the avatar, or else initials."""
    canvas, middle = Canvas(Image.new("RGB", (size, size), colour)), size // 2
    if person.is_computer or person.absence:
        canvas.fill(figure("computer", size - 8), palette.NIGHT, middle, middle)
    elif photo := _photo(person.avatar, size - 8):
        canvas.image.paste(photo, (4, 4), disc(size - 8))
    else:
        initials = "".join(word[0] for word in re.findall(r"[^\W_]\S*", person.name)[:2]).upper()
        canvas.write(
            initials, middle, middle, size * 4 // 9, palette.NIGHT, bold=True, room=size - 12
        )
    canvas.image.putalpha(disc(size))
    return canvas.image


def _photo(avatar: bytes | None, size: int) -> Image.Image | None:
    if avatar is None:
        return None
    try:
        with Image.open(BytesIO(avatar), formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
            photo = ImageOps.fit(opened.convert("RGBA"), (size, size))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return Image.alpha_composite(Image.new("RGBA", photo.size, palette.PANEL), photo)
