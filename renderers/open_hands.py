"""One trick of a finished match, with every hand face up."""

from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from engine import View
from engine.cards import Cards
from engine.tricks import Played
from renderers import cards, palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.layout import MARGIN
from renderers.phrases import Phrases, Words, alt_text

_ROW = 150


@dataclass(frozen=True)
class OpenHandsPicture:
    hands: tuple[Cards, ...]
    """As they were before the trick."""
    plays: tuple[Played, ...]
    view: View
    """A spectator's, after it."""
    names: tuple[str, ...]
    words: Words

    filename = "replay.jpg"

    def alt_text(self) -> str:
        phrases = Phrases(self.words, self.view.rules, self.names).shortened(12)
        plays = ", ".join(
            f"{phrases.names[seat]} {phrases.card(card)}" for seat, card in self.plays
        )
        hands = (
            f"{n}: {phrases.by_suit(h)}" for n, h in zip(phrases.names, self.hands, strict=True)
        )
        return alt_text([plays and self.words("alt-trick", plays=plays), *hands])

    def draw(self) -> bytes:
        view, phrases = self.view, Phrases(self.words, self.view.rules, self.names).for_drawing()
        canvas = Canvas(
            Image.new("RGB", (WIDTH, 2 * MARGIN + _ROW * len(self.hands)), palette.NIGHT)
        )
        played = dict(self.plays)
        for seat, hand in enumerate(self.hands):
            box = Box(MARGIN, MARGIN + _ROW * seat, WIDTH - 2 * MARGIN, _ROW - 8)
            canvas.panel(box, palette.FELT_EDGE)
            colour, y = palette.SIDES[view.rules.side_of(seat)], box.top + 24
            canvas.write(
                phrases.names[seat], box.left + 16, y, 28, colour, align="left", bold=True, room=300
            )
            notes = " · ".join(filter(None, self._notes(seat, phrases)))
            canvas.write(notes, box.right - 16, y, 27, palette.CHALK, align="right", room=430)
            step = min(cards.SMALL.width + 10, (box.width - 24) // max(1, len(hand)))
            chosen = hand.index(played[seat]) if seat in played else None
            for at, card in sorted(enumerate(hand), key=lambda each: each[0] == chosen):
                x, y = box.left + 14 + step * at + step // 2, box.bottom - 48
                if at == chosen:
                    canvas.panel(Box.around(x, y, *cards.SMALL[:2]).grown(7), palette.LOSS, 10)
                face = cards.face(
                    card, cards.SMALL, trump=card.suit is view.trump, dimmed=False, covered=False
                )
                canvas.place(face, x, y)
        return canvas.jpeg()

    def _notes(self, seat: int, phrases: Phrases) -> Iterator[str]:
        plays, view = self.plays, self.view
        if plays and seat == plays[0].seat:
            yield self.words("replay-led")
        if plays and not view.trick and seat == view.tricks[-1].winner:
            yield self.words("replay-won")
        yield phrases.notes(view.display.seats[seat])
