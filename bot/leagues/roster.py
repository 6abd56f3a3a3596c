"""Reading a roster from CSV, as spreadsheets really save it."""

import csv
import re
from dataclasses import dataclass, field
from io import StringIO
from typing import NamedTuple

import charset_normalizer

from bot.refusal import Refusal
from bot.text import NAME_LIMIT, one_line

MAX_BYTES, MAX_LINES = 256 * 1024, 5000

_ID = re.compile(r"""(?:<@!?|="?|'|)([0-9]{17,20})[>"]?""")
_MANGLED_ID = re.compile(r"\d(?:[.,]\d+)?e\+?\d+|\d{1,3}(?:[.,' ]\d{3}){5,}|\d{17,}[.,]0+", re.I)
_USERNAME = re.compile(r"@?([a-z0-9_.]{2,32})", re.I)
_PLAYER_HEADING = re.compile(
    r"((player|partner|member|discord|user|username|id)[\s_#-]*)+\d*", re.I
)
_TEAM_HEADING = re.compile(r"((team|name)[\s_-]*)+", re.I)


class RosterRow(NamedTuple):
    number: int
    name: str | None
    players: tuple[int | str, ...]
    """Discord ids and usernames."""


class Fault(NamedTuple):
    row: int
    why: str
    value: str = ""


@dataclass
class Roster:
    encoding: str
    rows: list[RosterRow] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def read(saved: bytes, team_size: int) -> Roster:
    """Read a CSV file with a team or a single on each row. Usernames need column headings."""
    if (decoded := charset_normalizer.from_bytes(saved).best()) is None:
        raise Refusal("roster-not-csv")
    if len((text := str(decoded)).splitlines()) > MAX_LINES:
        raise Refusal("roster-too-long", n=MAX_LINES)
    table = max((_table(text, delimiter) for delimiter in ",;\t|"), key=_recognised)
    start = next((at for at, cells in enumerate(table) if _recognised([cells])), None)
    if start is None:
        raise Refusal("roster-empty")
    headings = table[start] if any(map(_PLAYER_HEADING.fullmatch, table[start])) else None
    if headings is None:  # Skip title rows, which have one cell, but no row with more.
        start = next((at for at in range(start) if sum(map(bool, table[at])) > 1), start)
    roster = Roster(decoded.encoding.replace("_", "-").upper())
    for number, cells in enumerate(table[start:], start=start + 1):
        if any(cells) and cells != headings:
            _take(roster, number, *_parted(cells, headings), team_size)
    if not roster.rows and not roster.faults:
        raise Refusal("roster-empty")
    return roster


def _table(text: str, delimiter: str) -> list[list[str]]:
    if "\0" in text:
        raise Refusal("roster-not-csv")
    try:
        rows = csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        return [
            [one_line(cell).strip("\ufeff\u200b\u200e\u200f") for cell in cells] for cells in rows
        ]
    except csv.Error:
        return []


def _is_id(cell: str) -> bool:
    return bool(_ID.fullmatch(cell) or _MANGLED_ID.fullmatch(cell))


def _recognised(table: list[list[str]]) -> int:
    return sum(_is_id(c) or bool(_PLAYER_HEADING.fullmatch(c)) for cells in table for c in cells)


def _parted(cells: list[str], headings: list[str] | None) -> tuple[str, list[str]]:
    """The team's name, and its players' cells."""
    if headings is None:
        name, *others = [cell for cell in cells if cell and not _is_id(cell)] or [""]
        return name, [*filter(_is_id, cells), *(f"{other}?" for other in others)]
    under = [(heading, cell) for heading, cell in zip(headings, cells, strict=False) if cell]
    names = [cell for heading, cell in under if _TEAM_HEADING.fullmatch(heading)]
    return "".join(names[:1]), [c for heading, c in under if _PLAYER_HEADING.fullmatch(heading)]


def _take(roster: Roster, number: int, name: str, cells: list[str], team_size: int) -> None:
    players: list[int | str] = []
    for cell in cells:
        if found := _ID.fullmatch(cell):
            players.append(int(found[1]))
        elif _MANGLED_ID.fullmatch(cell):
            return roster.faults.append(Fault(number, "mangled", cell))
        elif found := _USERNAME.fullmatch(cell):
            players.append(found[1].lower())
        else:
            return roster.faults.append(Fault(number, "not-a-player", cell.removesuffix("?")))
    if len(players) not in (1, team_size) or (name and len(players) < team_size):
        return roster.faults.append(Fault(number, "size", str(len(players))))
    if len(name) > NAME_LIMIT:
        return roster.faults.append(Fault(number, "long-name", name))
    return roster.rows.append(RosterRow(number, name or None, tuple(players)))
