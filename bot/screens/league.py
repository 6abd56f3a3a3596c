"""A league's messages in its channel."""

from collections.abc import Iterator, Sequence

from bot.leagues import draws, fixtures, season
from bot.leagues.league import Fixture, Format
from bot.screens import options, standings
from bot.screens.layout import Screen, Style, Tone, countdown, plain, rows, screen, small, when
from bot.screens.league_view import Gazette
from bot.screens.routes import Verb
from engine.league.standings import How

_NAMED = 16


def board(gazette: Gazette) -> Screen:
    league, words = gazette.league, gazette.words
    table = standings.table(gazette) if league.began_at else []
    is_open = not league.is_over and league.knockout_from is None
    return screen(
        f"## {gazette.title}",
        small(_terms(gazette)),
        *_state(gazette),
        standings.bracket(gazette),
        *table,
        *([] if table or league.round else _entrants(gazette)),
        words("desk-waiting", n=waiting)
        if (waiting := _at_the_desk(gazette)) and is_open
        else None,
        *rows(
            gazette.button("enter", Verb.ENTER, style=Style.GREEN) if is_open else None,
            gazette.button("withdraw", Verb.WITHDRAW) if not league.is_over else None,
        ),
        *rows(
            gazette.button("fixtures", Verb.FIXTURES) if league.round else None,
            gazette.button("standings", Verb.STANDINGS)
            if standings.size(gazette) > standings.TO_A_PAGE
            else None,
            gazette.button("log", Verb.LOG) if league.log else None,
        ),
    )


def _terms(gazette: Gazette) -> Iterator[str]:
    league, words, plan = gazette.league, gazette.words, gazette.league.plan
    yield words(f"game-{plan.game}")
    yield from options.unusual(words, league.setup)
    yield words(f"format-{plan.format}")
    if plan.format is Format.SWISS and (plan.rounds or league.round):
        yield words("n-rounds", n=draws.swiss_rounds(league))
    if plan.playoff:
        yield words("playoff-of", n=plan.playoff)
    if not league.is_ladder:
        yield words("time-cap-of", n=plan.cap_minutes)


def _state(gazette: Gazette) -> Iterator[str]:
    league, words = gazette.league, gazette.words
    if league.is_over:
        yield _champions(gazette) if gazette.champions else words("season-over")
    elif league.is_ladder and league.began_at:
        yield words("ladder-open")
        if ends := season.ladder_ends(league):
            yield words("ladder-ends", when=when(ends))
    else:
        if any(fixture.result is None for fixture in league.in_round(league.round)):
            yield words("round-on", round=gazette.round_name(league.round))
        if not league.round or draws.rounds_remain(league):
            start = league.called_for or league.evening
            yield words("next-round", when=when(start)) if start else words("next-round-by-hand")


def _entrants(gazette: Gazette) -> Iterator[str]:
    league, words = gazette.league, gazette.words
    names = ", ".join(gazette.short(team.id) for team in league.active[:_NAMED])
    yield words("entered", n=len(league.active), names=names + "…" * (len(league.active) > _NAMED))
    if league.team_size > 1:
        yield small([words("how-to-enter")])


def _at_the_desk(gazette: Gazette) -> int:
    league = gazette.league
    return sum(t.is_confirmed and len(t.members) < league.team_size for t in league.teams)


def invitation(gazette: Gazette, number: int) -> Screen:
    words, lines, pending = gazette.words, [], []
    for team in (team for team in gazette.league.teams if team.message == number):
        waiting = [member for member in team.members if member not in team.confirmed]
        state = words("to-confirm", mentions=gazette.mentions(waiting)) if waiting else "✓"
        lines.append(f"**{plain(gazette.team(team.id))}** {state}")
        pending += waiting
    buttons = (
        gazette.button("accept", Verb.ACCEPT, style=Style.GREEN),
        gazette.button("decline", Verb.WITHDRAW),
    )
    return screen(
        words("invitation", title=gazette.title),
        *lines or [words("invitation-lapsed")],
        *rows(*buttons) if pending else (),
        mentions=gazette.user_ids(pending),
    )


def reminder(gazette: Gazette, players: Sequence[int]) -> Screen:
    evening = gazette.league.evening or gazette.now
    return screen(
        gazette.words("reminder", title=gazette.title, when=countdown(evening)),
        gazette.mentions(players),
        mentions=gazette.user_ids(players),
    )


def call(gazette: Gazette, number: int) -> Screen:
    """Some of a round's fixtures, with the button that checks in for them."""
    league, words = gazette.league, gazette.words
    listed = [fixture for fixture in league.fixtures if fixture.message == number]
    waiting = [fixture for fixture in listed if fixture.is_waiting]
    put_off = [later for fixture in listed if (later := _yet_to_open(gazette, fixture))]
    is_window = any(fixtures.is_window(league, fixture) for fixture in waiting)
    how = "check-in-window" if is_window else "check-in-by"
    deadline = min((fixture.deadline for fixture in waiting), default=0)
    return screen(
        f"### {gazette.title}: {gazette.round_name(listed[0].round)}",
        *(fixture_line(gazette, fixture, mention=True) for fixture in listed),
        words(how, when=countdown(deadline), minutes=fixtures.READY_SECONDS // 60)
        if waiting
        else None,
        *rows(
            gazette.button("check-in", Verb.CHECK_IN, str(number), Style.GREEN) if waiting else None
        ),
        tone=Tone.YOUR_TURN if waiting else Tone.FELT,
        mentions=gazette.user_ids(
            p for each in waiting or put_off for p in _awaited(gazette, each)
        ),
        alert=_call_alert(gazette, listed[0].round, deadline, is_window=is_window)
        if waiting
        else "",
    )


def _call_alert(gazette: Gazette, round_number: int, deadline: float, *, is_window: bool) -> str:
    about = {"title": gazette.title, "round": gazette.round_name(round_number)}
    if is_window:
        return gazette.words("alert-window", **about)
    return gazette.words(
        "alert-call", **about, minutes=max(1, round((deadline - gazette.now) / 60))
    )


def _awaited(gazette: Gazette, fixture: Fixture) -> list[int]:
    league, now = gazette.league, gazette.now
    players = (player for team in fixture.teams for player in league.team(team).lineup(now))
    return [player for player in players if not fixtures.is_ready(league, fixture, player, now)]


def _yet_to_open(gazette: Gazette, fixture: Fixture) -> Fixture | None:
    """The fixture that has taken this one's place, if its players have still to be called."""
    later = (each for each in gazette.league.fixtures if each.is_waiting and not each.is_open)
    place = fixture.round, fixture.position
    return next((each for each in later if (each.round, each.position) == place), None)


def fixture_line(gazette: Gazette, fixture: Fixture, *, mention: bool = False) -> str:
    words, result = gazette.words, fixture.result
    heading = f"`#{fixture.id}` **{gazette.versus(fixture)}**"
    if fixture.is_superseded:
        state = words("fixture-moved")
        if mention and (later := _yet_to_open(gazette, fixture)):
            state += f": {when(later.opens)} {gazette.mentions(_awaited(gazette, later))}"
    elif result:
        winner = gazette.short(result.winner)
        if result.how is How.BYE:
            heading = f"`#{fixture.id}` **{winner}**"
        state = words(f"fixture-{result.how}", winner=winner, margin=result.margin)
    elif fixture.lineups:
        room = gazette.rooms.get(fixture.id)
        state = f"{words('fixture-playing')} {f'<#{room}>' if room else ''}"
    elif not fixture.is_open:
        state = words("fixture-later", when=when(fixture.opens))
    elif mention and (awaited := _awaited(gazette, fixture)):
        state = words("fixture-awaits", mentions=gazette.mentions(awaited))
    else:
        state = words("fixture-checking-in")
    return f"{heading}\n{small([state])}"


def crowning(gazette: Gazette) -> Screen:
    return screen(
        f"### {gazette.title}",
        _champions(gazette),
        gazette.mentions(gazette.champions),
        tone=Tone.YOUR_TURN,
        mentions=gazette.user_ids(gazette.champions),
    )


def _champions(gazette: Gazette) -> str:
    team = draws.champion(gazette.league)
    name = gazette.person(gazette.champions[0]) if team is None else gazette.team(team)
    return gazette.words("champions", name=plain(name), n=len(gazette.champions))
