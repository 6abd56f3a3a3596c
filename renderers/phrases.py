"""Turns game state into translated text, for pictures, alt text and messages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol, Self

from engine.cards import Card, Rank, Suit
from engine.notes import Note, Value
from engine.rules import Rules
from engine.tricks import Played
from renderers.bidi import isolated
from renderers.names import drawable, shortened

ALT_TEXT_LIMIT = 1024

_INDICES = {rank: rank.index for rank in Rank}


class Words(Protocol):
    """Looks up a message by key in one language, and fills in its values."""

    def __call__(self, key: str, /, **values: str | int) -> str: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Phrases:
    """Formats notes, scores, cards and names for one table, language and viewer."""

    words: Words
    rules: Rules
    names: Sequence[str]
    viewer: int | None = None

    def for_drawing(self) -> Self:
        """A copy whose names the fonts can draw, each wrapped in a bidi isolate."""
        return self._with(_drawable(self.words, tuple(self.names)))

    def shortened(self, most: int) -> Self:
        return self._with([shortened(name, most) for name in self.names])

    def _with(self, names: Sequence[str]) -> Self:
        return type(self)(self.words, self.rules, names, self.viewer)

    def note(self, note: Note) -> str:
        return _note(self.words, note.key, note.values, tuple(self.names))

    def notes(self, notes: Iterable[Note], between: str = " · ") -> str:
        return between.join(map(self.note, notes))

    def scorer(self, index: int) -> str:
        """The heading of a score: a name, "Us" and "Them", or a side's colour."""
        seats = self.rules.scorers[index]
        if len(seats) == 1:
            return self.names[seats[0]]
        if self.viewer in seats:
            return self.words("us")
        if self.viewer is not None and self.rules.sides == 2:
            return self.words("them")
        return self.words(f"side-{index}")

    def seats(self, seats: Iterable[int]) -> str:
        *first, last = (self.names[seat] for seat in seats)
        return self.words("list", first=", ".join(first), last=last) if first else last

    @property
    def order(self) -> list[int]:
        """The scores' indices as the viewer reads them: their own, their side's, then the rest."""
        scorers, side_of, viewer = self.rules.scorers, self.rules.side_of, self.viewer
        if viewer is None:
            return list(range(len(scorers)))
        return sorted(
            range(len(scorers)),
            key=lambda at: (viewer not in scorers[at], side_of(scorers[at][0]) != side_of(viewer)),
        )

    def scores(self, scores: Sequence[int], between: str = ", ") -> str:
        return between.join(f"{self.scorer(at)} {figures(scores[at])}" for at in self.order)

    def suit(self, suit: Suit) -> str:
        return self.words(f"suit-{suit}")

    def card(self, card: Card) -> str:
        return _card(self.words, card)

    def plays(self, plays: Iterable[Played]) -> str:
        return ", ".join(f"{self.names[seat]}: {self.card(card)}" for seat, card in plays)

    def by_suit(self, cards: Sequence[Card]) -> str:
        """The cards as text, grouped by suit and otherwise in the order given."""
        held: dict[Suit, list[str]] = {}
        for rank, suit in cards:
            held.setdefault(suit, []).append(_INDICES[rank])
        return "; ".join(f"{self.suit(suit)} {' '.join(ranks)}" for suit, ranks in held.items())


@lru_cache(maxsize=1024)
def _drawable(words: Words, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        isolated(drawable(name) or words("seat-number", n=seat + 1))
        for seat, name in enumerate(names)
    )


@lru_cache(maxsize=8192)
def _note(
    words: Words, key: str, values: tuple[tuple[str, Value], ...], names: tuple[str, ...]
) -> str:
    def worded(name: str, value: Value) -> str | int:
        match value:
            case int() if name == "seat":
                return names[value]
            case Suit():
                return words(f"suit-{value}")
            case Note():
                return _note(words, value.key, value.values, names)
            case tuple():
                return " ".join(card.face for card in value)
        return value

    return words(f"note-{key}", **{name: worded(name, value) for name, value in values})


@lru_cache(maxsize=1024)
def _card(words: Words, card: Card) -> str:
    return words("card", rank=card.rank.index, suit=words(f"suit-{card.suit}"))


def figures(points: int, *, signed: bool = False) -> str:
    return (f"{points:+}" if signed and points else str(points)).replace("-", "−")


def alt_text(sentences: Iterable[str]) -> str:
    """Join as many sentences as fit Discord's limit. Pass the most important first."""
    text = ""
    for sentence in _stopped(sentences):
        longer = f"{text} {sentence}".lstrip()
        if len(longer) > ALT_TEXT_LIMIT:
            break
        text = longer
    return text


def whole_alt_text(tell: Callable[[int], Iterable[str]]) -> str:
    """Alt text that fits the limit by shortening names before it drops any sentence.

    `tell` takes the greatest length allowed for a name, and returns the sentences.
    """
    for most in (48, 24, 16, 12, 8):
        sentences = _stopped(tell(most))
        if len(" ".join(sentences)) <= ALT_TEXT_LIMIT:
            break
    return alt_text(sentences)


def _stopped(sentences: Iterable[str]) -> list[str]:
    return [stopped(sentence) for sentence in sentences if sentence]


def stopped(sentence: str) -> str:
    """With one mark at its end."""
    bare = sentence.rstrip(".۔।")
    return bare if bare.endswith(("!", "?", "؟")) else f"{bare}."
