"""A season as CSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from bot.screens.league_view import Gazette

Cells = Sequence[str | int]


def as_csv(rows: Iterable[Cells]) -> str:
    """With the byte-order mark that Excel needs to read UTF-8."""
    written = StringIO()
    csv.writer(written, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + written.getvalue()


def _inert(cell: str | int) -> str | int:
    """A spreadsheet that splits on semicolons would start a new cell at one, so those count too."""
    if isinstance(cell, int):
        return cell
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "')[:1] in set("=+-@＝＋－＠") else p for p in parts)


def standings(gazette: Gazette) -> Iterator[Cells]:
    league = gazette.league
    if league.is_ladder:
        yield "place", "player", "rating", "provisional", "won", "played"
        for place, (player, record) in enumerate(gazette.rungs, start=1):
            figures = record.shown, int(record.is_provisional), record.won, len(record.course)
            yield place, gazette.person(player), *figures
        return
    yield "place", "team", "players", "points", "won", "lost", "buchholz", "head_to_head", "margin"
    for place, each in enumerate(league.standings, start=1):
        players = " / ".join(map(gazette.person, league.team(each.team).members))
        ties = each.buchholz, each.head_to_head, each.margin
        yield place, gazette.team(each.team), players, each.points, each.won, each.lost, *ties


def fixtures(gazette: Gazette) -> Iterator[Cells]:
    yield "fixture", "round", "home", "away", "result", "winner", "margin", "table"
    for fixture in gazette.league.standing_fixtures:
        result = fixture.result
        teams = (gazette.team(team) if team else "" for team in (fixture.home, fixture.away))
        winner = gazette.team(result.winner) if result and result.winner else ""
        outcome = (result.how, winner, result.margin) if result else ("", "", "")
        yield fixture.id, fixture.round, *teams, *outcome, fixture.table_id or ""
