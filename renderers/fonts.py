"""Loads fonts, and measures and draws text in one script at a time.

Pillow has no font fallback, so the caller splits a line by script.
"""

import re
from functools import lru_cache
from threading import Lock
from typing import Literal, NamedTuple

import fontpkg
from arabic_reshaper.arabic_reshaper import reshape
from PIL import ImageDraw, ImageFont, features
from PIL.ImageFont import Layout

ARABIC = "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff"

LAYOUT = Layout.RAQM if features.check("raqm") else Layout.BASIC
"""Pillow's layout engine. Raqm needs the system's FriBiDi; BASIC cannot join or reorder letters."""

_SHORT_I = re.compile("([\u0915-\u0939\u0958-\u095f]\u093c?)(\u093f)")
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")

# A FreeType face may be used by one thread at a time.
_in_use = Lock()


class FontStyle(NamedTuple):
    size: int
    weight: int
    width: int = 100
    """The font's width axis, as a percentage of normal."""


class Piece(NamedTuple):
    """Text of one script and one direction."""

    text: str
    is_right_to_left: bool = False

    def advance(self, style: FontStyle) -> float:
        text, direction = self._for_engine()
        with _in_use:
            return _font(_family(self.text), style, LAYOUT).getlength(text, direction=direction)

    def write(self, pen: ImageDraw.ImageDraw, x: float, baseline: float, style: FontStyle) -> None:
        text, direction = self._for_engine()
        with _in_use:
            font = _font(_family(self.text), style, LAYOUT)
            pen.text((x, baseline), text, 255, font, anchor="ls", direction=direction)

    def _for_engine(self) -> tuple[str, Literal["rtl", "ltr"] | None]:
        if LAYOUT is Layout.RAQM:
            return self.text, "rtl" if self.is_right_to_left else "ltr"
        if self.is_right_to_left:
            shown = reshape(self.text)[::-1].translate(_MIRRORED)
        else:
            # Devanagari can be read without its conjuncts, if this vowel precedes its consonant.
            shown = _SHORT_I.sub(r"\2\1", self.text)
        return re.sub("[\u200c\u200d]", "", shown), None


def is_arabic(text: str) -> bool:
    return bool(re.match(f"[{ARABIC}]", text))


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    # Compare with the missing-glyph box. Raqm would add a dotted circle to a lone combining mark.
    with _in_use:
        font = _font(_family(character), FontStyle(16, 400), Layout.BASIC)
        return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


def _family(text: str) -> str:
    return "Noto Sans Arabic" if is_arabic(text) else "Noto Sans"


@lru_cache(maxsize=96)
def _font(family: str, style: FontStyle, layout: Layout) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path(family), style.size, layout_engine=layout)
    font.set_variation_by_axes([style.weight, style.width])
    return font
