"""A league's private pages: standings, fixtures, the audit log and the list of seasons."""

from collections.abc import Mapping, Sequence

from bot.history.results import Voiding
from bot.leagues.league import League, LogEntry
from bot.locales import Catalogue
from bot.screens import standings
from bot.screens.layout import Button, Screen, Style, pager, plain, rows, screen, small, when
from bot.screens.league import fixture_line
from bot.screens.league_view import Gazette, title
from bot.screens.routes import Route, Verb
from bot.tables.table import Player

_FIXTURES, _LOG_ENTRIES, _SEASONS = 12, 6, 16


def table(gazette: Gazette, page: int) -> Screen:
    pages = -(-standings.size(gazette) // standings.TO_A_PAGE)
    parts = [standings.bracket(gazette) if page == 0 else None, *standings.table(gazette, page)]
    return screen(
        f"### {gazette.title}",
        *parts if any(parts) else [gazette.words("no-standings-yet")],
        *pager(Verb.STANDINGS, gazette.league.id, page, pages),
    )


def fixtures(gazette: Gazette, page: int) -> Screen:
    """A page for each round, or several for a big one; the latest first."""
    league = gazette.league
    pages = [
        league.in_round(number)[at : at + _FIXTURES]
        for number in range(league.round, 0, -1)
        for at in range(0, len(league.in_round(number)), _FIXTURES)
    ]
    if not pages:
        return screen(gazette.words("no-fixtures-yet"))
    listed = pages[min(page, len(pages) - 1)]
    return screen(
        f"### {gazette.title}: {gazette.round_name(listed[0].round)}",
        *(fixture_line(gazette, fixture) for fixture in listed),
        *pager(Verb.FIXTURES, league.id, page, len(pages)),
    )


def log(
    words: Catalogue,
    gazette: Gazette | None,
    voidings: Sequence[Voiding],
    people: Mapping[int, Player],
    page: int,
) -> Screen:
    """A league's entries, among the server's voided matches."""
    entries = [(e.at, _logged(gazette, e), e.reason) for e in gazette.league.log] if gazette else []
    for table_id, player_id, at, reason in voidings:
        who = plain(people[player_id].known_as(words))
        entries.append((at, words("log-void-match", who=who, table=str(table_id)), reason))
    latest_first = sorted(entries, key=lambda entry: entry[0])[::-1]
    lines = [
        f"{text}\n{small([when(at), reason and words('log-reason', reason=plain(reason))])}"
        for at, text, reason in latest_first[page * _LOG_ENTRIES : (page + 1) * _LOG_ENTRIES]
    ]
    return screen(
        f"### {words('log-title')}",
        *lines or [words("log-empty")],
        *pager(
            Verb.LOG, gazette.league.id if gazette else 0, page, -(-len(entries) // _LOG_ENTRIES)
        ),
    )


def _logged(gazette: Gazette, entry: LogEntry) -> str:
    fixture = gazette.league.fixtures[entry.fixture - 1] if entry.fixture else None
    return gazette.words(
        f"log-{entry.what}",
        who=plain(gazette.person(entry.by)) if entry.by else "",
        fixture=f"`#{fixture.id}` {gazette.versus(fixture)}" if fixture else "",
        teams=" + ".join(gazette.short(team) for team in entry.teams if _exists(gazette, team)),
    )


def _exists(gazette: Gazette, team_id: int) -> bool:
    return any(team.id == team_id for team in gazette.league.teams)


def seasons(words: Catalogue, leagues: Sequence[League]) -> Screen:
    if not leagues:
        return screen(words("no-leagues"))
    buttons = (
        Button(
            title(each, words),
            Route(Verb.STANDINGS, each.id),
            Style.PLAIN if each.is_over else Style.MAIN,
        )
        for each in leagues[:_SEASONS]
    )
    return screen(f"### {words('seasons-title')}", words("seasons-about"), *rows(*buttons))


def withdrawal(gazette: Gazette, team_id: int) -> Screen:
    question = gazette.words("confirm-withdraw", team=plain(gazette.team(team_id)))
    return screen(question, *rows(gazette.button("yes-withdraw", Verb.QUIT, style=Style.RED)))
