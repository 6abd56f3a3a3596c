"""The replay picture: one trick of a finished match, with every hand face up."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine import View
from engine.cards import Card, Cards, without
from engine.tricks import Played
from renderers import cards, palette
from renderers.canvas import WIDTH, Box, Canvas
from renderers.layout import MARGIN, fan
from renderers.lettering import BOLD, length
from renderers.look import Look
from renderers.phrases import Phrases, Words, whole_alt_text
from renderers.sides import MARK_ROOM, mark

_ROW = 158
PLAYED, _KEPT = cards.Size(96, 130, 50), cards.Size(48, 78, 34)


@dataclass(frozen=True)
class OpenHandsPicture:
    """A row for each seat, with its remaining cards and, at the right, the card it played."""

    hands: tuple[Cards, ...]
    """Each seat's cards before the trick."""
    plays: tuple[Played, ...]
    view: View
    """A spectator's view after the trick."""
    names: tuple[str, ...]
    words: Words
    look: Look = field(default_factory=Look)

    filename = "replay.png"

    @property
    def _phrases(self) -> Phrases:
        return Phrases(self.words, self.view.rules, self.names)

    @property
    def _winner(self) -> int | None:
        return self.view.tricks[-1].winner if self.plays and not self.view.trick else None

    def _kept(self, seat: int) -> Cards:
        played = dict(self.plays).get(seat)
        kept = without(self.hands[seat], played) if played else self.hands[seat]
        return self.look.arranged(kept, self.view)

    def _face(self, card: Card, size: cards.Size) -> cards.Face:
        return cards.Face(card, size, card.suit is self.view.trump, self.look.four_colours)

    def alt_text(self) -> str:
        return whole_alt_text(self._sentences)

    def _sentences(self, most: int) -> Iterator[str]:
        phrases = self._phrases.shortened(most)
        plays = phrases.plays(self.plays)
        if self._winner is not None:
            yield self.words("alt-last-trick", name=phrases.names[self._winner], plays=plays)
        elif plays:
            yield self.words("alt-trick", plays=plays)
        for seat, name in enumerate(phrases.names):
            if kept := self._kept(seat):
                yield f"{name}: {phrases.by_suit(kept)}"

    def draw(self) -> bytes:
        canvas = Canvas.blank(2 * MARGIN + _ROW * len(self.hands) - 8)
        phrases, played = self._phrases.for_drawing(), dict(self.plays)
        for seat in range(len(self.hands)):
            box = Box(MARGIN, MARGIN + _ROW * seat, WIDTH - 2 * MARGIN, _ROW - 8)
            canvas.panel(box, palette.FELT_EDGE)
            inner = box.grown(-12)
            if seat in played:
                self._played(canvas, seat, played[seat], inner)
            if played:
                inner = inner._replace(width=inner.width - PLAYED.width - 14)
            self._heading(canvas, seat, phrases, inner._replace(height=36))
            self._hand(canvas, self._kept(seat), inner)
        return canvas.png()

    def _played(self, canvas: Canvas, seat: int, card: Card, row: Box) -> None:
        size = PLAYED
        x = row.right - size.width // 2
        if seat == self._winner:
            canvas.panel(cards.halo(size, x, row.y), palette.GOLD, 15)
        canvas.place(self._face(card, size), x, row.y)

    def _heading(self, canvas: Canvas, seat: int, phrases: Phrases, box: Box) -> None:
        right = box.right
        for text, colour in self._tags(seat):
            width = min(130, length(text, 24, BOLD) + 20)
            tag = Box(right - width, box.top, width, box.height)
            canvas.panel(tag, colour, box.height // 2)
            canvas.write(text, tag.x, tag.y - 1, 24, palette.NIGHT, bold=True, room=width - 16)
            right = tag.left - 10
        notes = phrases.notes(self.view.display.seats[seat])
        right -= canvas.write(notes, right, box.y, 26, palette.MIST, align="right", room=220)
        side, left = self.view.rules.side_of(seat), box.left + MARK_ROOM
        mark(canvas, side, box.left, box.y)
        name, room = phrases.names[seat], right - left - 12
        canvas.write(name, left, box.y, 28, palette.SIDES[side], align="left", bold=True, room=room)

    def _tags(self, seat: int) -> Iterator[tuple[str, palette.Colour]]:
        if seat == self._winner:
            yield self.words("replay-won"), palette.GOLD
        if self.plays and seat == self.plays[0].seat:
            yield self.words("replay-led"), palette.CHALK

    def _hand(self, canvas: Canvas, hand: Cards, row: Box) -> None:
        size = _KEPT
        offsets = fan(hand, row.width - size.width, widest=size.width + 4, least=size.width)
        for card, offset in zip(hand, offsets, strict=False):
            face = self._face(card, size)
            canvas.place(face, row.left + size.width // 2 + offset, row.bottom - size.height // 2)
