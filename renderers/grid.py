"""Rows of names and figures: a league table, or a leaderboard."""

from dataclasses import dataclass

from PIL import Image

from renderers import palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.layout import MARGIN
from renderers.lettering import drawable
from renderers.phrases import alt_text

_ROW = 56
_FIGURE = 88


@dataclass(frozen=True)
class Line:
    place: int
    name: str
    figures: tuple[str, ...]
    is_marked: bool = False
    is_faded: bool = False


@dataclass(frozen=True)
class GridPicture:
    """The first figure in each line is the one that matters most."""

    headings: tuple[str, ...]
    lines: tuple[Line, ...]

    filename = "standings.jpg"

    def alt_text(self) -> str:
        told = (f"{line.place}: {line.name[:24]}, {', '.join(line.figures)}" for line in self.lines)
        return alt_text([", ".join(self.headings), *told])

    def draw(self) -> bytes:
        height = 2 * MARGIN + _ROW * (len(self.lines) + 1)
        canvas = Canvas(Image.new("RGB", (WIDTH, height), palette.NIGHT))
        step = _FIGURE if len(self.headings) > 3 else 124
        left = WIDTH - MARGIN - step * len(self.headings)
        columns = [left + step * at + step // 2 for at in range(len(self.headings))]
        for heading, x in zip(self.headings, columns, strict=True):
            canvas.write(heading, x, MARGIN + _ROW // 2, 26, palette.MIST, room=step - 6)
        for at, line in enumerate(self.lines, start=1):
            box = Box(MARGIN, MARGIN + _ROW * at, WIDTH - 2 * MARGIN, _ROW - 4)
            ink = palette.MIST if line.is_faded else palette.CHALK
            canvas.panel(box, palette.FELT_EDGE if line.is_marked else palette.PANEL, 10)
            canvas.write(
                str(line.place), box.left + 32, box.y, 28, palette.GOLD, bold=True, room=56
            )
            name, room = drawable(line.name) or "—", left - box.left - 68
            canvas.write(
                name, box.left + 66, box.y, 29, ink, align="left", bold=not line.is_faded, room=room
            )
            for column, (figure, x) in enumerate(zip(line.figures, columns, strict=True)):
                colour = palette.MIST if column else ink
                canvas.write(
                    figure, x, box.y, 28 if column else 31, colour, bold=not column, room=step - 6
                )
        return canvas.jpeg()
