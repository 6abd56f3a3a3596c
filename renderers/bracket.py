"""A knockout's last three rounds."""

from dataclasses import dataclass

from PIL import Image

from renderers import palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.layout import MARGIN, columns
from renderers.lettering import drawable
from renderers.phrases import alt_text

_NAME, _TIE, _HEADING, _GAP = 46, 112, 52, 24


@dataclass(frozen=True)
class Tie:
    names: tuple[str, str]
    winner: int | None = None


@dataclass(frozen=True)
class BracketPicture:
    titles: tuple[str, ...]
    rounds: tuple[tuple[Tie, ...], ...]
    """Each half as long as the one before."""

    filename = "bracket.jpg"

    def alt_text(self) -> str:
        return alt_text(
            f"{title}: "
            + " – ".join(n[:24] + " ✓" * (at == tie.winner) for at, n in enumerate(tie.names))
            for title, ties in zip(self.titles, self.rounds, strict=True)
            for tie in ties
            if any(tie.names)
        )

    def draw(self) -> bytes:
        body = Box(MARGIN, MARGIN + _HEADING, WIDTH - 2 * MARGIN, _TIE * len(self.rounds[0]))
        canvas = Canvas(Image.new("RGB", (WIDTH, body.bottom + MARGIN), palette.NIGHT))
        boxes = columns(body, len(self.rounds), _GAP)
        for number, (title, ties, column) in enumerate(
            zip(self.titles, self.rounds, boxes, strict=True)
        ):
            canvas.write(title, column.x, MARGIN + 24, 27, palette.MIST, room=column.width)
            share = body.height // len(ties)
            for at, tie in enumerate(ties):
                y = body.top + share * at + share // 2
                if number:
                    _join(canvas, column.left, y, share // 4)
                _tie(canvas, tie, Box.around(column.x, y, column.width, 2 * _NAME))
        return canvas.jpeg()


def _join(canvas: Canvas, left: int, y: int, reach: int) -> None:
    middle = left - _GAP // 2
    arms = [(left - _GAP, arm - 1, middle, arm + 2) for arm in (y - reach, y + reach)]
    for line in (
        *arms,
        (middle - 1, y - reach - 1, middle + 2, y + reach + 2),
        (middle, y - 1, left, y + 2),
    ):
        canvas.image.paste(palette.WOOD, line)


def _tie(canvas: Canvas, tie: Tie, box: Box) -> None:
    for at, name in enumerate(tie.names):
        won, row = at == tie.winner, box._replace(top=box.top + _NAME * at, height=_NAME - 3)
        canvas.panel(row, palette.GOLD if won else palette.PANEL, 8)
        ink = palette.NIGHT if won else palette.CHALK
        canvas.write(
            drawable(name),
            row.left + 10,
            row.y,
            27,
            ink,
            align="left",
            bold=won,
            room=row.width - 16,
        )
