"""The table from one seat, with that seat's hand; or from the rail, with none."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from engine import View
from engine.actions import Play
from engine.cards import Card
from engine.tricks import Trick
from renderers import cards, palette
from renderers.backdrop import Backdrop
from renderers.canvas import Box, Canvas
from renderers.describe import describe
from renderers.indexed import IndexedCanvas
from renderers.layout import BAR, FELT, HAND, MARGIN, SCORES, Place, columns, fan, places
from renderers.look import Look
from renderers.people import Person, portrait
from renderers.phrases import Phrases, Words, figures
from renderers.shapes import disc, figure
from renderers.sides import MARK_ROOM, Badge, mark


@dataclass(frozen=True)
class TablePicture:
    view: View
    people: tuple[Person, ...]
    words: Words
    look: Look = field(default_factory=Look)

    filename = "table.png"

    def __reduce__(self) -> tuple[type["TablePicture"], tuple[object, ...]]:
        """Pickle only what is shown, which does not grow with the hand or the match."""
        view = self.view
        shown = replace(
            view,
            sheet=(),
            history=(),
            tricks=view.tricks[-1:],
            legal_actions=tuple(each for each in view.legal_actions if isinstance(each, Play)),
            display=replace(view.display, news=()),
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

    def compose(self, kind: type[Canvas]) -> Canvas:
        return _Painter(self, kind).paint()


class _Painter:
    def __init__(self, picture: TablePicture, kind: type[Canvas]) -> None:
        view = self.view = picture.view
        self.people = picture.people
        self.words = picture.words
        self.look = picture.look
        self.phrases = picture.phrases.for_drawing()
        self.places = places(view.rules.seats, view.seat or 0, clockwise=view.rules.game.clockwise)
        self.sides = tuple(view.rules.side_of(seats[0]) for seats in view.rules.scorers)
        self.canvas = kind.over(Backdrop((HAND if view.hand else BAR).bottom + MARGIN, self.sides))

    def paint(self) -> Canvas:
        for scorer, box in enumerate(columns(SCORES, len(self.view.scores))):
            self._score(scorer, box)
        for seat, place in enumerate(self.places):
            self._seat(seat, place)
        self._middle()
        self._trick()
        self._bar()
        if self.view.hand:
            self._hand()
        return self.canvas

    def _face(
        self, card: Card, size: cards.Size, *, dimmed: bool = False, covered: bool = False
    ) -> cards.Face:
        is_trump = card.suit is self.view.trump
        return cards.Face(card, size, is_trump, self.look.four_colours, dimmed, covered)

    def _score(self, scorer: int, box: Box) -> None:
        canvas, colour = self.canvas, palette.SIDES[self.sides[scorer]]
        wide = box.width > 300
        left, right = (box.left + 18, box.right - 18) if wide else (box.left + 9, box.right - 8)
        score = figures(self.view.scores[scorer])
        y, size = (box.y + 3, 58) if wide else (box.top + 32, 36)
        taken = canvas.write(
            score, right, y, size, palette.CHALK, align="right", bold=True, room=box.width // 2
        )
        # In a narrow box the name needs all its line, so the side's mark goes on the second.
        upper, lower, end = box.top + 32, box.top + 68, right - taken - 4
        mark(canvas, self.sides[scorer], left, upper if wide else lower)
        name, x = self.phrases.scorer(scorer), left + MARK_ROOM * wide
        canvas.write(name, x, upper, 28, colour, align="left", bold=True, room=end - x)
        tally = self.phrases.notes(self.view.display.scores[scorer])
        x, end = (left, end) if wide else (left + MARK_ROOM, right)
        canvas.write(tally, x, lower, 26, palette.MIST, align="left", room=end - x)

    def _seat(self, seat: int, place: Place) -> None:
        canvas, acting = self.canvas, seat == self.view.to_act
        canvas.panel(place.plate, palette.GOLD if acting else palette.PLATE, 32)
        person, name = self.people[seat], self.phrases.names[seat]
        canvas.fill(disc(70), palette.PLATE, *place.portrait)
        side, photos = self.view.rules.side_of(seat), sum(bool(p.avatar) for p in self.people)
        portrait(canvas, person, side, *place.portrait, among=photos)
        canvas.place(Badge(side), *place.badge)
        # The word goes first, since a long line is cut at its end.
        name = " · ".join(filter(None, [person.absence, name]))
        note, box = self.phrases.notes(self.view.display.seats[seat]), place.caption
        strong, soft = (palette.NIGHT, palette.NIGHT) if acting else (palette.CHALK, palette.MIST)
        canvas.write(name, box.x, box.y - 17 * bool(note), 29, strong, bold=True, room=box.width)
        canvas.write(note, box.x, box.y + 19, 27, soft, room=box.width)
        if seat == self.view.dealer:
            canvas.fill(disc(40), palette.CHALK, *place.dealer)
            canvas.monogram(self.words("dealer-initial"), *place.dealer, palette.INK, room=36)
        if seat == self.view.declarer and (trump := self.view.trump):
            canvas.fill(disc(40), palette.TRUMP_PAPER, *place.declarer)
            ink = palette.ink(trump, four_colours=self.look.four_colours)
            canvas.fill(figure(trump, 26), ink, *place.declarer)

    def _middle(self) -> None:
        canvas, display = self.canvas, self.view.display
        if display.upcard:
            playing = self.view.trick or self.view.tricks
            size = cards.SMALL if playing else cards.ON_TABLE
            canvas.place(cards.Back(size), FELT.x - size.width // 7, FELT.y - 5)
            canvas.place(self._face(display.upcard, size), FELT.x + size.width // 12, FELT.y + 3)
        elif display.pile:
            size = cards.ON_TABLE._replace(width=76, height=100)
            for depth in reversed(range(min(display.pile, 3))):
                canvas.place(cards.Back(size), FELT.x - 5 * depth, FELT.y - 4 * depth)
            canvas.write(str(display.pile), FELT.x, FELT.y, 40, palette.CHALK, bold=True)

    def _trick(self) -> None:
        """The trick in play. A finished one lies there, its winner marked, until the next lead."""
        view = self.view
        finished = view.tricks[-1] if view.tricks and not view.trick else None
        for seat, card in finished.plays if finished else view.trick:
            won = finished is not None and seat == finished.winner
            if won:
                self._halo(cards.ON_TABLE, *self.places[seat].card)
            face = self._face(card, cards.ON_TABLE, dimmed=finished is not None and not won)
            self.canvas.place(face, *self.places[seat].card)

    def _halo(self, size: cards.Size, x: int, y: int) -> None:
        self.canvas.panel(cards.halo(size, x, y), palette.GOLD, size.width // 10 + 6)

    def _bar(self) -> None:
        canvas, view, left, right = self.canvas, self.view, BAR.left + 18, BAR.right - 10
        if view.trump:
            canvas.place(cards.TrumpSuit(view.trump, self.look.four_colours), BAR.left + 43, BAR.y)
            left += 76
        if view.tricks and view.trick:
            right = self._last_trick(view.tricks[-1], right)
        phrases = self.phrases.shortened(14)
        lines = zip(view.display.table, (palette.CHALK, palette.MIST), strict=False)
        for at, (note, colour) in enumerate(lines):
            y = BAR.y + 36 * at - 18 * (len(view.display.table) - 1)
            canvas.write(
                phrases.note(note), left, y, 28, colour, align="left", room=right - left - 14
            )

    def _last_trick(self, trick: Trick, right: int) -> int:
        """Draw it against the right of the bar, and say where it begins."""
        step = cards.SMALL.width + (6 if len(trick.plays) <= 4 else -4)
        left = right - step * len(trick.plays)
        spots = [(played, left + step * at + step // 2) for at, played in enumerate(trick.plays)]
        for (seat, card), x in sorted(spots, key=lambda spot: spot[0].seat == trick.winner):
            if seat == trick.winner:
                self._halo(cards.SMALL, x, BAR.y)
            self.canvas.place(self._face(card, cards.SMALL), x, BAR.y)
        if len(trick.plays) > 4:
            return left
        for text, y in zip(self.words("last-trick-label").split("\n"), (-15, 15), strict=False):
            self.canvas.write(text, left - 8, BAR.y + y, 24, palette.MIST, align="right", room=80)
        return left - 80

    def _hand(self) -> None:
        hand, width = self.look.arranged(self.view.hand, self.view), cards.IN_HAND.width
        playable = {action.card for action in self.view.legal_actions if isinstance(action, Play)}
        offsets = fan(hand, HAND.width - width, widest=width + 8, least=cards.INDEX_STRIP)
        overlap = any(b - a < width - 8 for a, b in pairwise(offsets))
        for at, (card, offset) in enumerate(zip(hand, offsets, strict=True)):
            dimmed = bool(playable) and card not in playable
            covered = overlap and at < len(hand) - 1
            face = self._face(card, cards.IN_HAND, dimmed=dimmed, covered=covered)
            lift = -9 if card in playable else 9
            self.canvas.place(face, round(HAND.x + offset - offsets[-1] / 2), HAND.y + lift)
