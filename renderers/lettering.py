"""Lines of text, as masks. Pillow has no font fallback, so each script is set on its own."""

import re
import unicodedata
from functools import lru_cache
from math import ceil
from threading import RLock

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from engine.cards import Suit
from renderers.cache import cached
from renderers.shapes import figure

REGULAR, BOLD = 550, 750

_ARABIC = "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff"
_SUITS = {suit.symbol: suit for suit in Suit}
_RUNS = re.compile(f"([{''.join(_SUITS)}]|[{_ARABIC}](?:[{_ARABIC} \u200c]*[{_ARABIC}])?)")
_WIDTHS = (100, 87, 75)

# A FreeType face may be used by one thread at a time.
_faces = RLock()


@lru_cache(maxsize=128)
def _font(family: str, size: int, weight: int, width: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path(family), size)
    font.set_variation_by_axes([weight, width])
    return font


def _family(run: str) -> str:
    return "Noto Sans Arabic" if re.match(f"[{_ARABIC}]", run) else "Noto Sans"


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    font = _font(_family(character), 16, REGULAR, 100)
    with _faces:
        return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=4096)
def drawable(name: str) -> str:
    """What can be drawn of a name: decorative letters made plain, and the rest left out."""
    plain = unicodedata.normalize("NFKC", name)
    kept = (c for c in plain if c in _SUITS or c == "\u200c" or (c.isprintable() and _has_glyph(c)))
    return " ".join("".join(kept).split())


def _runs(text: str, size: int, weight: int, width: int) -> list[tuple[str, float]]:
    """Each stretch of one script, with how far it advances."""
    with _faces:
        return [
            (
                run,
                size * 0.8
                if run in _SUITS
                else _font(_family(run), size, weight, width).getlength(run),
            )
            for run in _RUNS.split(text)
            if run
        ]


def length(text: str, size: int, weight: int = REGULAR, width: int = 100) -> float:
    return sum(advance for _, advance in _runs(text, size, weight, width))


def wrapped(text: str, size: int, weight: int, room: int) -> list[str]:
    """One line if narrowing it a little will do, or else two that are about level."""
    words = text.split()
    if len(words) < 2 or length(text, size, weight, _WIDTHS[1]) <= room:
        return [text]
    halves = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(halves, key=lambda lines: max(map(len, lines)))


def line(text: str, size: int, weight: int = REGULAR, room: int = 10_000) -> Image.Image:
    """`text`, with capitals centred vertically. To fit `room` it is narrowed, and then cut."""
    return _set(*_fitted(text, size, weight, room), size, weight)


@lru_cache(maxsize=8192)
def _fitted(text: str, size: int, weight: int, room: int) -> tuple[str, int]:
    width = next(
        (each for each in _WIDTHS if length(text, size, weight, each) <= room), _WIDTHS[-1]
    )
    while len(text) > 1 and length(text, size, weight, width) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, width


@cached
def _set(text: str, width: int, size: int, weight: int) -> Image.Image:
    mask = Image.new("L", (ceil(length(text, size, weight, width)) + 1, size * 2))
    pen, x, baseline = ImageDraw.Draw(mask), 0.0, round(size * 1.36)
    for run, advance in _runs(text, size, weight, width):
        if run in _SUITS:
            pip = figure(_SUITS[run], round(size * 0.76))
            mask.paste(pip, (round(x) + 1, baseline - pip.height + 1))
        else:
            with _faces:
                pen.text(
                    (x, baseline), run, 255, _font(_family(run), size, weight, width), anchor="ls"
                )
        x += advance
    _, top, _, bottom = mask.getbbox() or (0, size - 1, 0, size)
    spare = min(top, mask.height - bottom)
    return mask.crop((0, spare, mask.width, mask.height - spare))


@cached
def index(text: str, size: int) -> Image.Image:
    """A card's rank, trimmed to its ink. The ten is narrowed to the width of the others."""
    font = _font("Noto Sans", size, BOLD, 62 if len(text) > 1 else 87)
    mask = Image.new("L", (size * 2, round(size * 1.1)))
    pen, x = ImageDraw.Draw(mask), size * 0.3
    for character in text:
        with _faces:
            pen.text((x, size * 0.78), character, 255, font, anchor="ls")
            x += font.getlength(character) - size * 0.04
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop((left, 0, right, mask.height))
