"""A season as CSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from bot.screens.league_view import LeagueView

Cells = Sequence[str | int]


def as_csv(rows: Iterable[Cells]) -> str:
    """The rows as CSV, with the byte-order mark that Excel needs to read UTF-8."""
    written = StringIO()
    csv.writer(written, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + written.getvalue()


def _inert(cell: str | int) -> str | int:
    """Escape text that a spreadsheet would run as a formula.

    Some split cells on semicolons, so the text after each of those is checked too.
    """
    if isinstance(cell, int):
        return cell
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "')[:1] in set("=+-@＝＋－＠") else p for p in parts)


def standings(view: LeagueView) -> Iterator[Cells]:
    league = view.league
    if league.is_ladder:
        yield "place", "player", "rating", "provisional", "won", "played"
        for place, (player, record) in enumerate(view.rungs, start=1):
            figures = record.shown, int(record.is_provisional), record.won, len(record.course)
            yield place, view.person(player), *figures
        return
    yield "place", "team", "players", "points", "won", "lost", "buchholz", "head_to_head", "margin"
    for place, each in enumerate(league.standings, start=1):
        players = " / ".join(map(view.person, league.team(each.team).members))
        ties = each.buchholz, each.head_to_head, each.margin
        yield place, view.team(each.team), players, each.points, each.won, each.lost, *ties


def fixtures(view: LeagueView) -> Iterator[Cells]:
    yield "fixture", "round", "home", "away", "result", "winner", "margin", "table"
    for fixture in view.league.standing_fixtures:
        result = fixture.result
        teams = (view.team(team) if team else "" for team in (fixture.home, fixture.away))
        winner = view.team(result.winner) if result and result.winner else ""
        outcome = (result.how, winner, result.margin) if result else ("", "", "")
        yield fixture.id, fixture.round, *teams, *outcome, fixture.table_id or ""
