"""The picture of a knockout bracket's last three rounds."""

from collections.abc import Iterator
from dataclasses import dataclass

from renderers import palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.layout import MARGIN, columns
from renderers.lettering import BOLD, REGULAR, wrapped
from renderers.names import readable, shortened
from renderers.phrases import whole_alt_text
from renderers.shapes import figure

_NAME, _TIE, _HEADING, _GAP = 70, 164, 48, 24


@dataclass(frozen=True)
class Tie:
    """One match in the bracket. `winner` is an index into `names`."""

    names: tuple[str, str]
    """The two teams. A name is empty until that team is known."""
    winner: int | None = None


@dataclass(frozen=True)
class BracketPicture:
    titles: tuple[str, ...]
    rounds: tuple[tuple[Tie, ...], ...]
    """The matches of each round. Each round has half as many as the one before."""

    filename = "bracket.png"

    def alt_text(self) -> str:
        return whole_alt_text(self._sentences)

    def _sentences(self, most: int) -> Iterator[str]:
        for title, ties in zip(self.titles, self.rounds, strict=True):
            if known := [_told(tie, most) for tie in ties if any(tie.names)]:
                yield f"{title}: {'; '.join(known)}"

    def draw(self) -> bytes:
        body = Box(MARGIN, MARGIN + _HEADING, WIDTH - 2 * MARGIN, _TIE * len(self.rounds[0]))
        canvas = Canvas.blank(body.bottom + MARGIN)
        boxes = columns(body, len(self.rounds), _GAP)
        for title, ties, column in zip(self.titles, self.rounds, boxes, strict=True):
            canvas.write(title, column.x, MARGIN + 24, 27, palette.MIST, room=column.width)
            share = body.height // len(ties)
            for at, tie in enumerate(ties):
                y = body.top + share * at + share // 2
                if column.left > body.left:
                    _join(canvas, column.left, y, share // 4)
                box = Box.around(column.x, y, column.width, 2 * _NAME)
                _tie(canvas, tie, box, is_final=len(ties) == 1)
        return canvas.png()


def _told(tie: Tie, most: int) -> str:
    names = enumerate(tie.names)
    return " – ".join(shortened(name, most) + " ✓" * (at == tie.winner) for at, name in names)


def _join(canvas: Canvas, left: int, y: int, reach: int) -> None:
    half = _GAP // 2
    for arm in (y - reach, y + reach):
        canvas.rule(Box(left - _GAP, arm - 2, half, 4), palette.RULE)
    canvas.rule(Box.around(left - half, y, 4, 2 * reach + 4), palette.RULE)
    canvas.rule(Box(left - half, y - 2, half, 4), palette.RULE)


def _tie(canvas: Canvas, tie: Tie, box: Box, *, is_final: bool) -> None:
    canvas.panel(box, palette.RULE, 12)
    for at, name in enumerate(tie.names):
        row = Box(box.left + 2, box.top + 2 + (_NAME - 1) * at, box.width - 4, _NAME - 3)
        won, room = at == tie.winner, row.width - 20
        if won and is_final:
            ground, ink, mark = palette.GOLD, palette.NIGHT, figure("crown", 34)
        elif won:
            ground, ink, mark = palette.FELT_EDGE, palette.CHALK, figure("tick", 24)
        else:
            ground, ink = palette.PANEL, palette.CHALK if tie.winner is None else palette.MIST
        canvas.panel(row, ground, 10)
        if won:
            canvas.fill(mark, ink, row.right - 8 - mark.width // 2, row.y)
            room -= mark.width + 2
        lines = wrapped(name and readable(name), 27, BOLD if won else REGULAR, room)
        size = 27 if len(lines) == 1 else 25
        for number, text in enumerate(lines):
            y = row.y + 28 * number - 15 * (len(lines) - 1)
            canvas.write(text, row.left + 10, y, size, ink, align="left", bold=won, room=room)
