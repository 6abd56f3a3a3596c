"""The Unicode Bidirectional Algorithm (UAX #9), which puts a line of text in visual order.

Pillow's FriBiDi orders text only within one font, and may not be installed. This implements
P2 and P3, isolates (X5a to X6a, X9, X10), W1 to W7, N0 for ASCII brackets, N1, N2, I1, I2 and L2.
It omits embeddings and overrides, which the bot never writes, and L1 (tabs and trailing spaces).
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

LEFT_TO_RIGHT, RIGHT_TO_LEFT, FIRST_STRONG, END = "\u2066", "\u2067", "\u2068", "\u2069"
OPENERS = LEFT_TO_RIGHT + RIGHT_TO_LEFT + FIRST_STRONG

_BRACKETS = [("(", ")"), ("[", "]"), ("{", "}")]
_STRONG = ("L", "R", "AL")


class LevelRun(NamedTuple):
    """Consecutive characters at one embedding level. Odd levels read from right to left."""

    text: str
    """In logical (reading) order."""
    level: int

    @property
    def is_right_to_left(self) -> bool:
        return self.level % 2 == 1


class _Isolate(NamedTuple):
    opener: str
    items: list["str | _Isolate"]
    """Nested isolates, and characters, each with any boundary neutrals (BN) that follow it."""


def isolated(text: str) -> str:
    """Wrap `text` in an isolate, so that its direction does not affect the text around it."""
    return f"{FIRST_STRONG}{text}{END}"


def closed(text: str) -> str:
    """Close any isolates that truncating `text` has left open."""
    return text + END * (sum(map(text.count, OPENERS)) - text.count(END))


def runs(text: str) -> list[LevelRun]:
    """The line's runs from left to right. Its first letter outside an isolate sets direction."""
    line = _Isolate(FIRST_STRONG, _parse(iter(text), is_inside=False))
    return _reordered(list(_resolve(line, lowest=0)), level=1)


def _parse(characters: Iterator[str], *, is_inside: bool) -> list[str | _Isolate]:
    items: list[str | _Isolate] = []
    for character in characters:
        if character in OPENERS:
            items.append(_Isolate(character, _parse(characters, is_inside=True)))
        elif character == END:
            if is_inside:
                break
            items.append(_Isolate(FIRST_STRONG, []))  # Unmatched, it is an invisible neutral.
        elif _class_of(character) == "BN" and items and isinstance(last := items[-1], str):
            items[-1] = last + character  # Rule X9: the later rules must not see it.
        else:
            items.append(character)
    return items


def _class_of(item: str | _Isolate) -> str:
    """The item's Bidi_Class. To the text around it, an isolate is a neutral."""
    return unicodedata.bidirectional(item[0]) if isinstance(item, str) else "ON"


def _resolve(isolate: _Isolate, lowest: int) -> Iterator[LevelRun]:
    """The isolate's runs in logical order, at level `lowest` or above."""
    items = isolate.items
    kinds = list(map(_class_of, items))
    first = next((kind for kind in kinds if kind in _STRONG), "L")
    is_odd = first != "L" if isolate.opener == FIRST_STRONG else isolate.opener == RIGHT_TO_LEFT
    level, own = lowest + (lowest % 2 != is_odd), "R" if is_odd else "L"
    _settle_numbers(kinds, own)
    _settle_brackets(items, kinds, own)
    _settle_neutrals(kinds, own)
    rises = {"R": 0, "L": 1, "N": 1} if is_odd else {"L": 0, "R": 1, "N": 2}
    for rise, group in groupby(zip(items, kinds, strict=True), lambda pair: rises[pair[1]]):
        text = ""
        for item, _ in group:
            if isinstance(item, str):
                text += item
                continue
            # Yielded even if empty: it keeps adjacent isolates from being reversed as one.
            yield LevelRun(text, level + rise)
            yield from _resolve(item, level + 1)
            text = ""
        yield LevelRun(text, level + rise)


def _settle_numbers(kinds: list[str], own: str) -> None:
    """Apply rules W1 to W7, leaving L, R, neutrals, and N for a number in right-to-left text."""
    strong, after = own, []
    for at, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[at] = kinds[at - 1] if at else own
        elif kind == "EN" and strong == "AL":
            kinds[at] = "AN"
        strong = kind if kind in _STRONG else strong
        after.append(strong)
    for at in range(1, len(kinds) - 1):
        joins = (kinds[at - 1], kinds[at]) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS"))
        if joins and kinds[at + 1] == kinds[at - 1]:
            kinds[at] = kinds[at - 1]
    for start, end in _stretches([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    for at, kind in enumerate(kinds):
        kinds[at] = {"AL": "R", "AN": "N", "EN": "L" if after[at] == "L" else "N"}.get(kind, kind)


def _settle_brackets(items: list[str | _Isolate], kinds: list[str], own: str) -> None:
    """Apply rule N0, which gives both brackets of a pair the same direction."""
    unclosed: list[int] = []
    pairs = []
    characters = [item[0] if isinstance(item, str) else "" for item in items]
    for at, character in enumerate(characters):
        if any(character == opener for opener, _ in _BRACKETS):
            unclosed.append(at)
        elif opened := [each for each in unclosed if (characters[each], character) in _BRACKETS]:
            pairs.append((opened[-1], at))
            del unclosed[unclosed.index(opened[-1]) :]
    for start, end in sorted(pairs):
        if inside := set(filter(None, map(_pull, kinds[start:end]))):
            before = next(filter(None, map(_pull, reversed(kinds[:start]))), own)
            for at in start, end:
                marks = takewhile(lambda item: _class_of(item) == "NSM", items[at + 1 :])
                count = 1 + len(list(marks))
                kinds[at : at + count] = [own if own in inside else before] * count


def _settle_neutrals(kinds: list[str], own: str) -> None:
    """Apply rules N1 and N2: neutrals follow both neighbours if they agree, or else the line."""
    pulls = [own, *map(_pull, kinds), own]
    for start, end in _stretches([not pull for pull in pulls[1:-1]]):
        kinds[start:end] = [pulls[start] if pulls[start] == pulls[end + 1] else own] * (end - start)


def _pull(kind: str) -> str:
    """The direction that `kind` gives to the neutrals beside it, or "" if it is a neutral."""
    return {"L": "L", "R": "R", "N": "R"}.get(kind, "")


def _stretches(flags: list[bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each slice in which all the flags are true."""
    for flag, group in groupby(range(len(flags)), flags.__getitem__):
        if flag:
            places = list(group)
            yield places[0], places[-1] + 1


def _reordered(read: list[LevelRun], level: int) -> list[LevelRun]:
    """Apply rule L2: reverse each sequence of runs at `level` or above, highest level first."""
    shown: list[LevelRun] = []
    for is_raised, group in groupby(read, lambda run: run.level >= level):
        stretch = list(group)
        shown += _reordered(stretch, level + 1)[::-1] if is_raised else stretch
    return shown
