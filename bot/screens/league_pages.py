"""A league's private pages: standings, fixtures, the audit log and the list of seasons."""

from collections.abc import Mapping, Sequence

from bot.history.results import Voiding
from bot.leagues.league import League, LogEntry
from bot.locales import Catalogue
from bot.screens import standings
from bot.screens.layout import (
    Button,
    ButtonStyle,
    Screen,
    paged,
    pager,
    plain,
    rows,
    screen,
    small,
    when,
)
from bot.screens.league import fixture_line
from bot.screens.league_view import LeagueView, title
from bot.screens.routes import Route, Verb
from bot.tables.seat import Player

_FIXTURES, _LOG_ENTRIES, _SEASONS = 12, 6, 16


def table(view: LeagueView, page: int) -> Screen:
    pages = -(-standings.size(view) // standings.TO_A_PAGE)
    parts = [standings.bracket(view) if page == 0 else None, *standings.table(view, page)]
    return screen(
        f"### {view.title}",
        *parts if any(parts) else [view.words("no-standings-yet")],
        *pager(Verb.STANDINGS, view.league.id, page, pages),
    )


def fixtures(view: LeagueView, page: int) -> Screen:
    """A page for each round, or several for a big one; the latest first."""
    league = view.league
    pages = [
        league.in_round(number)[at : at + _FIXTURES]
        for number in range(league.round, 0, -1)
        for at in range(0, len(league.in_round(number)), _FIXTURES)
    ]
    if not pages:
        return screen(view.words("no-fixtures-yet"))
    listed = pages[min(page, len(pages) - 1)]
    return screen(
        f"### {view.title}: {view.round_name(listed[0].round)}",
        *(fixture_line(view, fixture) for fixture in listed),
        *pager(Verb.FIXTURES, league.id, page, len(pages)),
    )


def log(
    words: Catalogue,
    view: LeagueView | None,
    voidings: Sequence[Voiding],
    people: Mapping[int, Player],
    page: int,
) -> Screen:
    """A league's entries, among the server's voided matches."""
    entries = [(e.at, _logged(view, e), e.reason) for e in view.league.log] if view else []
    for table_id, player_id, at, reason in voidings:
        who = plain(people[player_id].known_as(words))
        entries.append((at, words("log-void-match", who=who, table=str(table_id)), reason))
    latest_first = sorted(entries, key=lambda entry: entry[0])[::-1]
    pages = paged(
        (
            f"{text}\n{small([when(at), reason and words('log-reason', reason=plain(reason))])}"
            for at, text, reason in latest_first
        ),
        _LOG_ENTRIES,
    )
    page = min(page, len(pages) - 1)
    return screen(
        f"### {words('log-title')}",
        *pages[page] if pages else [words("log-empty")],
        *pager(Verb.LOG, view.league.id if view else 0, page, len(pages)),
    )


def _logged(view: LeagueView, entry: LogEntry) -> str:
    fixture = view.league.fixtures[entry.fixture - 1] if entry.fixture else None
    return view.words(
        f"log-{entry.what}",
        who=plain(view.person(entry.by)) if entry.by else "",
        fixture=f"`#{fixture.id}` {view.versus(fixture)}" if fixture else "",
        teams=" + ".join(view.short(team) for team in entry.teams if _exists(view, team)),
    )


def _exists(view: LeagueView, team_id: int) -> bool:
    return any(team.id == team_id for team in view.league.teams)


def seasons(words: Catalogue, leagues: Sequence[League]) -> Screen:
    if not leagues:
        return screen(words("no-leagues"))
    buttons = (
        Button(
            title(each, words),
            Route(Verb.STANDINGS, each.id),
            ButtonStyle.PLAIN if each.is_over else ButtonStyle.MAIN,
        )
        for each in leagues[:_SEASONS]
    )
    return screen(f"### {words('seasons-title')}", words("seasons-about"), *rows(*buttons))


def withdrawal(view: LeagueView, team_id: int) -> Screen:
    question = view.words("confirm-withdraw", team=plain(view.team(team_id)))
    return screen(question, *rows(view.button("yes-withdraw", Verb.QUIT, style=ButtonStyle.RED)))
