"""The picture of a table, as a player sees it with their hand or as a spectator sees it."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeVar

from engine import View
from engine.actions import Play
from engine.cards import Card
from engine.tricks import Trick
from renderers import cards, palette
from renderers.backdrop import Backdrop
from renderers.canvas import BaseCanvas, Box
from renderers.describe import describe
from renderers.indexed import IndexedCanvas
from renderers.layout import (
    BAR,
    FELT,
    HAND,
    PLATE_RADIUS,
    SCORES,
    TABLE_MARGIN,
    Place,
    columns,
    fan,
    places,
)
from renderers.look import Look
from renderers.people import Person, portrait
from renderers.phrases import Phrases, Words, figures
from renderers.shapes import disc, figure
from renderers.sides import Badge, mark

_MARK, _MARK_ROOM = 20, 26
_AVATAR_COLOURS = 16
"""Palette entries for each avatar. More would add bytes, and a phone shows only about 23 px."""

_CanvasT = TypeVar("_CanvasT", bound=BaseCanvas)


@dataclass(frozen=True)
class TablePicture:
    view: View
    people: tuple[Person, ...]
    words: Words
    look: Look = field(default_factory=Look)

    filename = "table.png"

    def __reduce__(self) -> tuple[type["TablePicture"], tuple[object, ...]]:
        """Pickle only what is shown, so that the size does not grow with the hand or the match."""
        view = self.view
        shown = replace(
            view,
            sheet=(),
            history=(),
            tricks=view.tricks[-1:],
            legal_actions=tuple(each for each in view.legal_actions if isinstance(each, Play)),
            display=replace(view.display, news=()) if view.display.news else view.display,
        )
        return TablePicture, (shown, self.people, self.words, self.look)

    @property
    def phrases(self) -> Phrases:
        names = [person.name for person in self.people]
        return Phrases(self.words, self.view.rules, names, self.view.seat)

    def alt_text(self) -> str:
        return describe(self.view, self.phrases.shortened(12), self.look)

    def draw(self) -> bytes:
        return self.compose(IndexedCanvas).png()

    def compose(self, kind: type[_CanvasT]) -> _CanvasT:
        sides = tuple(self.view.rules.side_of(seats[0]) for seats in self.view.rules.scorers)
        height = (HAND if self.view.hand else BAR).bottom + TABLE_MARGIN
        canvas = kind.over(Backdrop(height, sides, self.view.rules.seats))
        _TablePainter(self, canvas, sides).paint()
        return canvas


class _TablePainter:
    def __init__(self, picture: TablePicture, canvas: BaseCanvas, sides: tuple[int, ...]) -> None:
        view = self.view = picture.view
        self.people = picture.people
        self.words = picture.words
        self.look = picture.look
        self.phrases = picture.phrases.for_drawing()
        self.places = places(view.rules.seats, view.seat or 0, clockwise=view.rules.game.clockwise)
        self.sides = sides
        self.canvas = canvas

    def paint(self) -> None:
        for scorer, box in enumerate(columns(SCORES, len(self.view.scores))):
            self._score(scorer, box)
        for seat, place in enumerate(self.places):
            self._seat(seat, place)
        self._middle()
        self._trick()
        self._bar()
        if self.view.hand:
            self._hand()

    def _face(
        self, card: Card, size: cards.Size, *, dimmed: bool = False, covered: bool = False
    ) -> cards.Face:
        is_trump = card.suit is self.view.trump
        return cards.Face(card, size, is_trump, self.look.four_colours, dimmed, covered)

    def _score(self, scorer: int, box: Box) -> None:
        canvas, colour = self.canvas, palette.SIDES[self.sides[scorer]]
        wide = box.width > 255
        left, right = (box.left + 15, box.right - 15) if wide else (box.left + 8, box.right - 7)
        score = figures(self.view.scores[scorer])
        y, size = (box.y + 3, 49) if wide else (box.top + 27, 31)
        taken = canvas.write(
            score, right, y, size, palette.CHALK, align="right", bold=True, room=box.width // 2
        )
        # In a narrow box the name needs the first line, so the side's shape goes on the second.
        upper, lower, end = box.top + 27, box.top + 58, right - taken - 4
        mark(canvas, self.sides[scorer], left, upper if wide else lower, size=_MARK)
        name, x = self.phrases.scorer(scorer), left + _MARK_ROOM * wide
        canvas.write(name, x, upper, 24, colour, align="left", bold=True, room=end - x)
        tally = self.phrases.notes(self.view.display.scores[scorer])
        x, end = (left, end) if wide else (left + _MARK_ROOM, right)
        canvas.write(tally, x, lower, 22, palette.MIST, align="left", room=end - x)

    def _seat(self, seat: int, place: Place) -> None:
        canvas, acting = self.canvas, seat == self.view.to_act
        # Avatars compress badly, so at a table of eight they are drawn a little smaller.
        size = 48 if len(self.people) > 6 else 54
        if acting:
            canvas.panel(place.plate, palette.GOLD, PLATE_RADIUS)
            canvas.fill(disc(size + 6), palette.PLATE, *place.portrait)
        person, name = self.people[seat], self.phrases.names[seat]
        side = self.view.rules.side_of(seat)
        portrait(canvas, person, side, *place.portrait, size=size, colours=_AVATAR_COLOURS)
        canvas.place(Badge(side), *place.badge)
        # The reason for an absence goes first, since a long line is truncated at its end.
        name = " · ".join(filter(None, [person.absence, name]))
        note, box = self.phrases.notes(self.view.display.seats[seat]), place.caption
        strong, soft = (palette.NIGHT, palette.NIGHT) if acting else (palette.CHALK, palette.MIST)
        canvas.write(name, box.x, box.y - 14 * bool(note), 25, strong, bold=True, room=box.width)
        canvas.write(note, box.x, box.y + 16, 23, soft, room=box.width)
        if seat == self.view.dealer:
            canvas.fill(disc(34), palette.CHALK, *place.dealer)
            canvas.monogram(
                self.words("dealer-initial"), *place.dealer, palette.INK, size=23, room=30
            )
        if seat == self.view.declarer and (trump := self.view.trump):
            canvas.fill(disc(34), palette.TRUMP_PAPER, *place.declarer)
            ink = palette.ink(trump, four_colours=self.look.four_colours)
            canvas.fill(figure(trump, 22), ink, *place.declarer)

    def _middle(self) -> None:
        canvas, display = self.canvas, self.view.display
        if display.upcard:
            playing = self.view.trick or self.view.tricks
            size = cards.SMALL if playing else cards.ON_TABLE
            canvas.place(cards.Back(size), FELT.x - size.width // 7, FELT.y - 5)
            canvas.place(self._face(display.upcard, size), FELT.x + size.width // 12, FELT.y + 3)
        elif display.pile:
            size = cards.ON_TABLE._replace(width=65, height=85)
            for depth in reversed(range(min(display.pile, 3))):
                canvas.place(cards.Back(size), FELT.x - 4 * depth, FELT.y - 3 * depth)
            canvas.write(str(display.pile), FELT.x, FELT.y, 34, palette.CHALK, bold=True)

    def _trick(self) -> None:
        """Draw the current trick or, until the next lead, the last one with its winner marked."""
        view = self.view
        finished = view.tricks[-1] if view.tricks and not view.trick else None
        for seat, card in finished.plays if finished else view.trick:
            won = finished is not None and seat == finished.winner
            if won:
                self._halo(cards.ON_TABLE, *self.places[seat].card)
            face = self._face(card, cards.ON_TABLE, dimmed=finished is not None and not won)
            self.canvas.place(face, *self.places[seat].card)

    def _halo(self, size: cards.Size, x: int, y: int) -> None:
        self.canvas.panel(cards.halo(size, x, y), palette.GOLD, size.width // 10 + 5)

    def _bar(self) -> None:
        canvas, view, left, right = self.canvas, self.view, BAR.left + 15, BAR.right - 8
        if view.trump:
            canvas.place(cards.TrumpSuit(view.trump, self.look.four_colours), BAR.left + 37, BAR.y)
            left += 65
        if view.tricks and view.trick:
            right = self._last_trick(view.tricks[-1], right)
        phrases = self.phrases.shortened(14)
        lines = zip(view.display.table, (palette.CHALK, palette.MIST), strict=False)
        for at, (note, colour) in enumerate(lines):
            y = BAR.y + 30 * at - 15 * (len(view.display.table) - 1)
            canvas.write(
                phrases.note(note), left, y, 24, colour, align="left", room=right - left - 12
            )

    def _last_trick(self, trick: Trick, right: int) -> int:
        """Draw the previous trick at the right of the status bar, and return its left edge."""
        step = cards.SMALL.width + (5 if len(trick.plays) <= 4 else -3)
        left = right - step * len(trick.plays)
        spots = [(played, left + step * at + step // 2) for at, played in enumerate(trick.plays)]
        for (seat, card), x in sorted(spots, key=lambda spot: spot[0].seat == trick.winner):
            if seat == trick.winner:
                self._halo(cards.SMALL, x, BAR.y)
            self.canvas.place(self._face(card, cards.SMALL), x, BAR.y)
        if len(trick.plays) > 4:
            return left
        for text, y in zip(self.words("last-trick-label").split("\n"), (-13, 13), strict=False):
            self.canvas.write(text, left - 7, BAR.y + y, 21, palette.MIST, align="right", room=68)
        return left - 68

    def _hand(self) -> None:
        hand, width = self.look.arranged(self.view.hand, self.view), cards.IN_HAND.width
        playable = {action.card for action in self.view.legal_actions if isinstance(action, Play)}
        offsets = fan(hand, HAND.width - width, widest=width + 7, least=cards.IN_HAND.strip)
        overlap = any(b - a < width - 7 for a, b in pairwise(offsets))
        for at, (card, offset) in enumerate(zip(hand, offsets, strict=True)):
            dimmed = bool(playable) and card not in playable
            covered = overlap and at < len(hand) - 1
            face = self._face(card, cards.IN_HAND, dimmed=dimmed, covered=covered)
            lift = -8 if card in playable else 8
            self.canvas.place(face, round(HAND.x + offset - offsets[-1] / 2), HAND.y + lift)
