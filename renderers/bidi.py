"""The order in which a line of mixed direction is shown, by Unicode's algorithm (UAX #9).

FriBiDi orders text only within one font, and may be missing. Isolates and direction marks are
obeyed. The older embeddings and overrides are not: nothing of ours writes them.
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

LEFT_TO_RIGHT, RIGHT_TO_LEFT, FIRST_STRONG, END = "\u2066", "\u2067", "\u2068", "\u2069"
OPENERS = LEFT_TO_RIGHT + RIGHT_TO_LEFT + FIRST_STRONG

_BRACKETS = [("(", ")"), ("[", "]"), ("{", "}")]
_STRONG = ("L", "R", "AL")


class LevelRun(NamedTuple):
    text: str
    """In the order that it is read."""
    level: int

    @property
    def is_right_to_left(self) -> bool:
        return self.level % 2 == 1


class _Isolate(NamedTuple):
    opener: str
    items: list["str | _Isolate"]


def isolated(text: str) -> str:
    """`text` in its own direction, with no pull on what is round it."""
    return f"{FIRST_STRONG}{text}{END}"


def closed(text: str) -> str:
    """With an end for each isolate that a cut has left open."""
    return text + END * (sum(map(text.count, OPENERS)) - text.count(END))


def runs(text: str) -> list[LevelRun]:
    """From left to right. The line's direction is that of its first letter outside an isolate."""
    line = _Isolate(FIRST_STRONG, _parse(iter(text), is_inside=False))
    return _reordered(list(_resolve(line, lowest=0)), level=1)


def _parse(characters: Iterator[str], *, is_inside: bool) -> list[str | _Isolate]:
    items: list[str | _Isolate] = []
    for character in characters:
        if character in OPENERS:
            items.append(_Isolate(character, _parse(characters, is_inside=True)))
        elif character != END:
            items.append(character)
        elif is_inside:
            break
    return items


def _resolve(isolate: _Isolate, lowest: int) -> Iterator[LevelRun]:
    """Its runs in the order that they are read."""
    items = isolate.items
    kinds = [unicodedata.bidirectional(i) if isinstance(i, str) else "ON" for i in items]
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
            # The run before an isolate is given even if empty, to part it from its neighbour.
            yield LevelRun(text, level + rise)
            yield from _resolve(item, level + 1)
            text = ""
        yield LevelRun(text, level + rise)


def _settle_numbers(kinds: list[str], own: str) -> None:
    """Rules W1 to W7. What is left is L, R, N for a number in right-to-left text, or neutral."""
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
    """Rule N0: both of a pair face the same way."""
    unclosed: list[int] = []
    pairs = []
    for at, item in enumerate(items):
        if any(item == opener for opener, _ in _BRACKETS):
            unclosed.append(at)
        elif opened := [each for each in unclosed if (items[each], item) in _BRACKETS]:
            pairs.append((opened[-1], at))
            del unclosed[unclosed.index(opened[-1]) :]
    for start, end in sorted(pairs):
        if inside := set(filter(None, map(_pull, kinds[start:end]))):
            before = next(filter(None, map(_pull, reversed(kinds[:start]))), own)
            kinds[start] = kinds[end] = own if own in inside else before


def _settle_neutrals(kinds: list[str], own: str) -> None:
    """Rules N1 and N2: they go with their neighbours if those agree, and else with the line."""
    pulls = [own, *map(_pull, kinds), own]
    for start, end in _stretches([not pull for pull in pulls[1:-1]]):
        kinds[start:end] = [pulls[start] if pulls[start] == pulls[end + 1] else own] * (end - start)


def _pull(kind: str) -> str:
    return {"L": "L", "R": "R", "N": "R"}.get(kind, "")


def _stretches(flags: list[bool]) -> Iterator[tuple[int, int]]:
    for flag, group in groupby(range(len(flags)), flags.__getitem__):
        if flag:
            places = list(group)
            yield places[0], places[-1] + 1


def _reordered(read: list[LevelRun], level: int) -> list[LevelRun]:
    """Rule L2: each stretch at `level` or above is turned round, innermost first."""
    shown: list[LevelRun] = []
    for is_raised, group in groupby(read, lambda run: run.level >= level):
        stretch = list(group)
        shown += _reordered(stretch, level + 1)[::-1] if is_raised else stretch
    return shown
