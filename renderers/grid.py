"""The picture of league standings or a leaderboard: rows of names and numbers."""

from collections.abc import Iterator
from dataclasses import dataclass

from renderers import palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.layout import MARGIN
from renderers.lettering import BOLD, length
from renderers.names import readable, shortened
from renderers.phrases import whole_alt_text
from renderers.shapes import figure

_ROW = 58
_PLACE = 62
_STAR = 24
_FIGURES = 420
"""The greatest total width of the number columns. The name gets the rest."""


@dataclass(frozen=True)
class Line:
    place: int
    name: str
    figures: tuple[str, ...]
    is_marked: bool = False
    is_faded: bool = False


@dataclass(frozen=True)
class GridPicture:
    """A table with one row for each line. Each line's first number is emphasised."""

    headings: tuple[str, ...]
    lines: tuple[Line, ...]

    filename = "standings.png"

    def alt_text(self) -> str:
        return whole_alt_text(self._sentences)

    def _sentences(self, most: int) -> Iterator[str]:
        yield ", ".join(self.headings)
        for line in self.lines:
            name = shortened(line.name, most) + " ★" * line.is_marked
            yield f"{line.place}: {name}, {', '.join(line.figures)}"

    def draw(self) -> bytes:
        canvas, columns = Canvas.blank(2 * MARGIN + _ROW * (len(self.lines) + 1)), self._columns()
        for heading, column in zip(self.headings, columns, strict=True):
            y = MARGIN + _ROW // 2
            canvas.write(heading, column.x, y, 26, palette.MIST, room=column.width - 8)
        for at, line in enumerate(self.lines, start=1):
            box = Box(MARGIN, MARGIN + _ROW * at, WIDTH - 2 * MARGIN, _ROW - 4)
            _line(canvas, line, box, columns)
        return canvas.png()

    def _columns(self) -> list[Box]:
        """The number columns, aligned to the right edge, each sized to its widest entry."""
        rows = self.headings, *(line.figures for line in self.lines)
        wanted = [
            14 + max(length(entry, 28, BOLD) for entry in column)
            for column in zip(*rows, strict=True)
        ]
        widths = [round(width * min(1, _FIGURES / sum(wanted))) for width in wanted]
        right = WIDTH - MARGIN - 4
        return [Box(right - sum(widths[at:]), 0, width, 0) for at, width in enumerate(widths)]


def _line(canvas: Canvas, line: Line, box: Box, columns: list[Box]) -> None:
    ink = palette.MIST if line.is_faded else palette.CHALK
    canvas.panel(box, palette.FELT_EDGE if line.is_marked else palette.PANEL, 10)
    x = box.left + _PLACE // 2
    canvas.write(str(line.place), x, box.y, 28, palette.GOLD, bold=True, room=_PLACE - 12)
    left = box.left + _PLACE
    name, room = readable(line.name), columns[0].left - left - (_STAR + 8) * line.is_marked
    left += canvas.write(
        name, left, box.y, 29, ink, align="left", bold=not line.is_faded, room=room
    )
    if line.is_marked:
        canvas.fill(figure("star", _STAR), palette.GOLD, left + 6 + _STAR // 2, box.y)
    for at, (entry, column) in enumerate(zip(line.figures, columns, strict=True)):
        size, colour = (28, palette.MIST) if at else (30, ink)
        canvas.write(entry, column.x, box.y, size, colour, bold=not at, room=column.width - 8)
