"""A rating, match by match."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from renderers import palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.phrases import Words

_PLOT = Box(116, 36, WIDTH - 146, 280)
_MOST_POINTS = 200


@dataclass(frozen=True)
class GraphPicture:
    ratings: tuple[int, ...]
    """Two at least, the starting rating first."""
    words: Words

    filename = "rating.jpg"

    def alt_text(self) -> str:
        ratings = self.ratings
        return self.words("alt-graph", first=ratings[0], last=ratings[-1], best=max(ratings))

    def draw(self) -> bytes:
        canvas = Canvas(Image.new("RGB", (WIDTH, _PLOT.bottom + 76), palette.NIGHT))
        ratings = self.ratings[-_MOST_POINTS:]
        low, high = min(ratings) // 100 * 100, max(ratings) // 100 * 100 + 100

        def height(rating: float) -> float:
            return _PLOT.bottom - _PLOT.height * (rating - low) / (high - low)

        for level in (low, (low + high) // 2, high):
            y = round(height(level))
            canvas.image.paste(palette.PANEL, (_PLOT.left, y - 1, _PLOT.right, y + 2))
            canvas.write(str(level), _PLOT.left - 16, y, 28, palette.MIST, align="right")
        step = _PLOT.width / (len(ratings) - 1)
        points = [(3 * (_PLOT.left + step * at), 3 * height(r)) for at, r in enumerate(ratings)]
        large = Image.new("L", (3 * WIDTH, 3 * canvas.image.height))
        ImageDraw.Draw(large).line(points, 255, 15, joint="curve")
        ImageDraw.Draw(large).circle(points[-1], 30, 255)
        canvas.image.paste(palette.GOLD, mask=large.reduce(3))
        caption = self.words("graph-caption", n=len(ratings) - 1)
        canvas.write(caption, _PLOT.x, _PLOT.bottom + 42, 27, palette.MIST)
        return canvas.jpeg()
