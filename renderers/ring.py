"""The turn timer: a small GIF of a countdown ring around the player, played once in real time.

Only the first frame shows the player. The others just erase part of the ring, so they are encoded
once for each turn length and shared by all players.
"""

from dataclasses import dataclass
from itertools import pairwise

from PIL import GifImagePlugin, Image, ImageChops

from renderers import palette, png
from renderers.cache import Cache
from renderers.canvas import Canvas
from renderers.indexed import IndexedCanvas
from renderers.names import shortened
from renderers.people import Person, portrait
from renderers.phrases import Words
from renderers.shapes import arc

SIZE = 96
STEPS = 60
_SECONDS = range(2, 3601)
"""The turn lengths allowed. A shorter one would need frame delays that browsers ignore."""

_UNCHANGED = 255
"""The palette index for transparent pixels. No portrait uses it."""
_TRAILER = b";"

_kept = Cache(budget=6_000_000)


@dataclass(frozen=True)
class RingPicture:
    person: Person
    side: int
    seconds: int
    words: Words

    filename = "turn.gif"

    def __post_init__(self) -> None:
        if self.seconds not in _SECONDS:
            raise ValueError(f"a ring runs for 2 to 3600 seconds, not {self.seconds}")

    def alt_text(self) -> str:
        return self.words("alt-ring", name=shortened(self.person.name, 48), n=self.seconds)

    def draw(self) -> bytes:
        return _film(self.person, self.side, self.seconds)


@dataclass(frozen=True)
class _Dial:
    """The ring's sprite. It is opaque, since a GIF edge cannot blend into both Discord themes."""

    steps_left: int = STEPS
    colour: palette.Colour = palette.GOLD

    def image(self) -> Image.Image:
        canvas, middle = Canvas(Image.new("RGB", (SIZE, SIZE), palette.NIGHT)), SIZE // 2
        canvas.fill(arc(SIZE - 4, 7, 1), palette.PANEL, middle, middle)
        canvas.fill(arc(SIZE - 4, 7, self.steps_left / STEPS), self.colour, middle, middle)
        return canvas.image


@_kept
def _film(person: Person, side: int, seconds: int) -> bytes:
    canvas = IndexedCanvas.over(_Dial())
    portrait(canvas, person, side, SIZE // 2, SIZE // 2, size=64, colours=32)
    image = canvas.image()
    image.putpalette(canvas.colours.ljust(3 * 256, b"\0"))
    header, _ = GifImagePlugin.getheader(image, info={"transparency": _UNCHANGED})
    first = _frame(image, (0, 0), 0, seconds)
    return b"".join([*header, first, _running_down(seconds), _TRAILER])


@_kept
def _running_down(seconds: int) -> bytes:
    """Every frame but the first, each holding only the pixels that it changes."""
    warning = STEPS * min(10, seconds / 3) / seconds
    dials = (
        png.indexed(_Dial(left, palette.ALARM if left <= warning else palette.GOLD).image())
        for left in range(STEPS, -1, -1)
    )
    frames = []
    for step, (before, after) in enumerate(pairwise(dials), start=1):
        changes = ImageChops.difference(before, after).point([0] + [255] * 255, "1")
        patch, box = Image.new("P", after.size, _UNCHANGED), changes.getbbox() or (0, 0, 1, 1)
        patch.paste(after, mask=changes)
        frames.append(_frame(patch.crop(box), box[:2], step, seconds))
    return b"".join(frames)


def _frame(image: Image.Image, corner: tuple[int, int], step: int, seconds: int) -> bytes:
    # GIF delays are in hundredths of a second. Rounding the timestamps keeps their total exact.
    start, end = (100 * seconds * at // STEPS for at in (step, step + 1))
    settings = {"duration": 10 * (end - start), "transparency": _UNCHANGED, "disposal": 1}
    return b"".join(GifImagePlugin.getdata(image, corner, **settings))
