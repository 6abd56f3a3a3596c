"""A league's messages in its channel."""

from collections.abc import Iterator, Sequence

from bot.leagues import draws, fixtures, season
from bot.leagues.league import Fixture, Format
from bot.screens import options, standings
from bot.screens.layout import (
    ButtonStyle,
    Screen,
    Tone,
    countdown,
    plain,
    rows,
    screen,
    small,
    when,
)
from bot.screens.league_view import LeagueView
from bot.screens.routes import Verb
from engine.league.standings import How

_NAMED = 16


def board(view: LeagueView) -> Screen:
    league, words = view.league, view.words
    table = standings.table(view) if league.began_at else []
    is_open = not league.is_over and league.knockout_from is None
    return screen(
        f"## {view.title}",
        small(_terms(view)),
        *_state(view),
        standings.bracket(view),
        *table,
        *([] if table or league.round else _entrants(view)),
        words("desk-waiting", n=waiting) if (waiting := _unpartnered(view)) and is_open else None,
        *rows(
            view.button("enter", Verb.ENTER, style=ButtonStyle.GREEN) if is_open else None,
            view.button("withdraw", Verb.WITHDRAW) if not league.is_over else None,
        ),
        *rows(
            view.button("fixtures", Verb.FIXTURES) if league.round else None,
            view.button("standings", Verb.STANDINGS)
            if standings.size(view) > standings.TO_A_PAGE
            else None,
            view.button("log", Verb.LOG) if league.log else None,
        ),
    )


def _terms(view: LeagueView) -> Iterator[str]:
    league, words, plan = view.league, view.words, view.league.plan
    yield words(f"game-{plan.game}")
    yield from options.unusual(words, league.setup)
    yield words(f"format-{plan.format}")
    if plan.format is Format.SWISS and (plan.rounds or league.round):
        yield words("n-rounds", n=draws.swiss_rounds(league))
    if plan.playoff:
        yield words("playoff-of", n=plan.playoff)
    if not league.is_ladder:
        yield words("time-cap-of", n=plan.cap_minutes)


def _state(view: LeagueView) -> Iterator[str]:
    league, words = view.league, view.words
    if league.is_over:
        yield _champions(view) if view.champions else words("season-over")
    elif league.is_ladder and league.began_at:
        yield words("ladder-open")
        if ends := season.ladder_ends(league):
            yield words("ladder-ends", when=when(ends))
    else:
        if any(fixture.result is None for fixture in league.in_round(league.round)):
            yield words("round-on", round=view.round_name(league.round))
        if not league.round or draws.rounds_remain(league):
            start = league.called_for or league.evening
            yield words("next-round", when=when(start)) if start else words("next-round-by-hand")


def _entrants(view: LeagueView) -> Iterator[str]:
    league, words = view.league, view.words
    names = ", ".join(view.short(team.id) for team in league.active[:_NAMED])
    yield words("entered", n=len(league.active), names=names + "…" * (len(league.active) > _NAMED))
    if league.team_size > 1:
        yield small([words("how-to-enter")])


def _unpartnered(view: LeagueView) -> int:
    league = view.league
    return sum(t.is_confirmed and len(t.members) < league.team_size for t in league.teams)


def invitation(view: LeagueView, number: int) -> Screen:
    words, lines, pending = view.words, [], []
    for team in (team for team in view.league.teams if team.message == number):
        waiting = [member for member in team.members if member not in team.confirmed]
        state = words("to-confirm", mentions=view.mentions(waiting)) if waiting else "✓"
        lines.append(f"**{plain(view.team(team.id))}** {state}")
        pending += waiting
    buttons = (
        view.button("accept", Verb.ACCEPT, style=ButtonStyle.GREEN),
        view.button("decline", Verb.WITHDRAW),
    )
    return screen(
        words("invitation", title=view.title),
        *lines or [words("invitation-lapsed")],
        *rows(*buttons) if pending else (),
        mentions=view.user_ids(pending),
    )


def reminder(view: LeagueView, players: Sequence[int]) -> Screen:
    evening = view.league.evening or view.now
    return screen(
        view.words("reminder", title=view.title, when=countdown(evening)),
        view.mentions(players),
        mentions=view.user_ids(players),
    )


def call(view: LeagueView, number: int) -> Screen:
    """Some of a round's fixtures, with the button that checks in for them."""
    league, words = view.league, view.words
    listed = [fixture for fixture in league.fixtures if fixture.message == number]
    waiting = [fixture for fixture in listed if fixture.is_waiting]
    put_off = [later for fixture in listed if (later := _yet_to_open(view, fixture))]
    is_window = any(fixtures.is_window(league, fixture) for fixture in waiting)
    how = "check-in-window" if is_window else "check-in-by"
    deadline = min((fixture.deadline for fixture in waiting), default=0)
    return screen(
        f"### {view.title}: {view.round_name(listed[0].round)}",
        *(fixture_line(view, fixture, mention=True) for fixture in listed),
        words(how, when=countdown(deadline), minutes=fixtures.READY_SECONDS // 60)
        if waiting
        else None,
        *rows(
            view.button("check-in", Verb.CHECK_IN, str(number), ButtonStyle.GREEN)
            if waiting
            else None
        ),
        tone=Tone.YOUR_TURN if waiting else Tone.FELT,
        mentions=view.user_ids(p for each in waiting or put_off for p in _awaited(view, each)),
        alert=_call_alert(view, listed[0].round, deadline, is_window=is_window) if waiting else "",
    )


def _call_alert(view: LeagueView, round_number: int, deadline: float, *, is_window: bool) -> str:
    about = {"title": view.title, "round": view.round_name(round_number)}
    if is_window:
        return view.words("alert-window", **about)
    return view.words("alert-call", **about, minutes=max(1, round((deadline - view.now) / 60)))


def _awaited(view: LeagueView, fixture: Fixture) -> list[int]:
    league, now = view.league, view.now
    players = (player for team in fixture.teams for player in league.team(team).lineup(now))
    return [player for player in players if not fixtures.is_ready(league, fixture, player, now)]


def _yet_to_open(view: LeagueView, fixture: Fixture) -> Fixture | None:
    """The fixture that has taken this one's place, if its players have still to be called."""
    later = (each for each in view.league.fixtures if each.is_waiting and not each.is_open)
    place = fixture.round, fixture.position
    return next((each for each in later if (each.round, each.position) == place), None)


def fixture_line(view: LeagueView, fixture: Fixture, *, mention: bool = False) -> str:
    words, result = view.words, fixture.result
    heading = f"`#{fixture.id}` **{view.versus(fixture)}**"
    if fixture.is_superseded:
        state = words("fixture-moved")
        if mention and (later := _yet_to_open(view, fixture)):
            state += f": {when(later.opens)} {view.mentions(_awaited(view, later))}"
    elif result:
        winner = view.short(result.winner)
        if result.how is How.BYE:
            heading = f"`#{fixture.id}` **{winner}**"
        state = words(f"fixture-{result.how}", winner=winner, margin=result.margin)
    elif fixture.lineups:
        room = view.rooms.get(fixture.id)
        state = f"{words('fixture-playing')} {f'<#{room}>' if room else ''}"
    elif not fixture.is_open:
        state = words("fixture-later", when=when(fixture.opens))
    elif mention and (awaited := _awaited(view, fixture)):
        state = words("fixture-awaits", mentions=view.mentions(awaited))
    else:
        state = words("fixture-checking-in")
    return f"{heading}\n{small([state])}"


def crowning(view: LeagueView) -> Screen:
    return screen(
        f"### {view.title}",
        _champions(view),
        view.mentions(view.champions),
        tone=Tone.YOUR_TURN,
        mentions=view.user_ids(view.champions),
    )


def _champions(view: LeagueView) -> str:
    team = draws.champion(view.league)
    name = view.person(view.champions[0]) if team is None else view.team(team)
    return view.words("champions", name=plain(name), n=len(view.champions))
