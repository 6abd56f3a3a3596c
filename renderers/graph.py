"""A line graph of a player's rating, match by match."""

from dataclasses import dataclass
from itertools import count

from renderers import palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.phrases import Words, figures
from renderers.shapes import disc, polygon, stroke

_PLOT = Box(104, 40, WIDTH - 228, 290)
_MOST_MATCHES = 200


@dataclass(frozen=True)
class GraphPicture:
    ratings: tuple[int, ...]
    """The starting rating, then the rating after each match."""
    words: Words

    filename = "rating.png"

    @property
    def _shown(self) -> tuple[int, ...]:
        return self.ratings[-_MOST_MATCHES - 1 :]

    @property
    def _caption(self) -> str:
        return self.words("graph-caption", n=len(self._shown) - 1)

    def alt_text(self) -> str:
        shown = self._shown
        first, last, best = map(figures, (shown[0], shown[-1], max(shown)))
        return f"{self._caption}. {self.words('alt-graph', first=first, last=last, best=best)}"

    def draw(self) -> bytes:
        canvas, shown = Canvas.blank(_PLOT.bottom + 76), self._shown
        levels = _levels(min(shown), max(shown))

        def height(rating: int) -> int:
            share = (rating - levels[0]) / (levels[-1] - levels[0])
            return round(_PLOT.bottom - _PLOT.height * share)

        course = shown if len(shown) > 1 else shown * 2
        step = _PLOT.width / (len(course) - 1)
        points = [(_PLOT.left + step * at, height(rating)) for at, rating in enumerate(course)]
        beneath = [*points, (_PLOT.right, _PLOT.bottom), (_PLOT.left, _PLOT.bottom)]
        whole = Box(0, 0, *canvas.image.size)
        canvas.fill(
            polygon(whole.width, whole.height, beneath), palette.FELT_EDGE, whole.x, whole.y
        )
        for level in levels:
            y = height(level)
            canvas.rule(Box(_PLOT.left, y - 1, _PLOT.width, 2), palette.RULE)
            canvas.write(figures(level), _PLOT.left - 14, y, 27, palette.MIST, align="right")
        curve = stroke(whole.width, whole.height, points, 6 if len(points) < 60 else 4)
        canvas.fill(curve, palette.GOLD, whole.x, whole.y)
        y, latest = height(shown[-1]), figures(shown[-1])
        canvas.fill(disc(20), palette.GOLD, _PLOT.right, y)
        canvas.write(
            latest, _PLOT.right + 18, y, 38, palette.GOLD, align="left", bold=True, room=98
        )
        canvas.write(self._caption, whole.x, _PLOT.bottom + 42, 27, palette.MIST, room=WIDTH - 24)
        return canvas.png()


def _levels(low: int, high: int) -> range:
    """The grid lines: at most six round numbers that strictly enclose `low` and `high`."""
    steps = (first * 10**power for power in count(1) for first in (1, 2, 5))
    scales = (range((low - 1) // by * by, (high // by + 2) * by, by) for by in steps)
    return next(levels for levels in scales if len(levels) <= 6)
