"""Who is in a league: entering, confirming, pairing singles, withdrawing and substitutes."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.leagues.league import (
    MAX_TEAMS,
    TO_A_MESSAGE,
    Format,
    League,
    LogEntry,
    LogKind,
    Substitute,
    Team,
)
from bot.refusal import Refusal

_EVENING_SECONDS = 12 * 3600
_STANDING_BY_SECONDS = 90 * 24 * 3600
_MOST_ROWS = 8 * MAX_TEAMS
"""The most entries stored, counting singles, unanswered invitations and withdrawn teams."""


class Entrant(NamedTuple):
    name: str | None
    members: tuple[int, ...]


def check_open(league: League) -> None:
    league.check_running()
    if league.knockout_from is not None or (league.plan.format is Format.KNOCKOUT and league.round):
        raise Refusal("entries-closed")


def check_room(league: League, newcomers: int) -> None:
    """Refuse if `newcomers` more players would not fit. Unconfirmed entries hold no place."""
    holding = league.active if league.is_ladder else league.teams
    taken = sum(len(team.members) for team in holding if team.is_confirmed)
    if taken + newcomers > MAX_TEAMS * league.team_size:
        raise Refusal("league-full", n=MAX_TEAMS)


def is_taken(league: League, player_id: int, now: float) -> bool:
    playing = (team for team in league.teams if team.withdrawn_at is None)
    return any(player_id in (*team.members, *team.lineup(now)) for team in playing)


def has_name(league: League, name: str, besides: Team | None = None) -> bool:
    others = (team for team in league.teams if team is not besides)
    return any(team.name and team.name.casefold() == name.casefold() for team in others)


def enter(league: League, now: float, entrants: Sequence[Entrant], by: int | None) -> League:
    """Add all the entrants, or none. Player `by` is confirmed, and the others are invited."""
    check_open(league)
    check_room(league, sum(len(each.members) for each in entrants))
    if len(league.teams) + len(entrants) > _MOST_ROWS:
        raise Refusal("league-full", n=MAX_TEAMS)
    first = league.last_team + 1
    for at, (name, members) in enumerate(entrants):
        if len(members) not in (1, league.team_size) or max(Counter(members).values()) > 1:
            raise Refusal("team-size", n=league.team_size)
        if any(is_taken(league, member, now) for member in members):
            raise Refusal("already-entered" if members == (by,) else "partner-entered")
        former = _former_entry(league, members) if members == (by,) else None
        if name and has_name(league, name, besides=former):
            raise Refusal("team-name-taken")
        if former:
            league = league.with_team(replace(former, name=name or former.name, withdrawn_at=None))
            continue
        confirmed = frozenset(members) & {by}
        message = None if members == (by,) else first + at - at % TO_A_MESSAGE
        team = Team(
            id=first + at,
            name=name,
            members=members,
            confirmed=confirmed,
            message=message,
            entered_at=now,
        )
        league = replace(league, teams=(*league.teams, team), last_team=team.id)
    return _singles_paired(league)


def _former_entry(league: League, members: tuple[int, ...]) -> Team | None:
    """The entry of a player who is returning to a ladder, which is reused."""
    theirs = [team for team in league.entrants if team.members == members]
    return theirs[-1] if league.is_ladder and theirs else None


def _singles_paired(league: League) -> League:
    """Make teams of the singles, in the order that they came."""
    size = league.team_size
    singles = [team for team in league.teams if team.is_confirmed and len(team.members) < size]
    if size == 1 or len(singles) < size:
        return league
    head, *rest = singles[:size]
    members = tuple(single.members[0] for single in (head, *rest))
    league = league.with_team(replace(head, members=members, confirmed=frozenset(members)))
    return _singles_paired(replace(league, teams=tuple(t for t in league.teams if t not in rest)))


def confirm(league: League, now: float, player_id: int) -> League:
    check_open(league)
    team = league.team_of(player_id)
    if team is None or player_id in team.confirmed:
        raise Refusal("nothing-to-confirm")
    team = replace(team, confirmed=team.confirmed | {player_id}, entered_at=now)
    if team.is_confirmed:
        check_room(league, len(team.members))
    return _singles_paired(league.with_team(team))


def withdraw(league: League, now: float, team_id: int, by: int, reason: str = "") -> League:
    """Withdraw a team. If it has been drawn it stays in the standings, and its results count."""
    league.check_running()
    team = league.team(team_id)
    if team.withdrawn_at is not None:
        raise Refusal("no-such-team")
    has_played = any(team_id in fixture.teams for fixture in league.fixtures)
    if not has_played and not (league.is_ladder and league.began_at and team.is_confirmed):
        if not reason:
            return replace(league, teams=tuple(each for each in league.teams if each is not team))
        team = replace(team, confirmed=frozenset(), message=None)  # Kept only for the log to name.
    entry = LogEntry(at=now, what=LogKind.WITHDREW, by=by, teams=(team_id,), reason=reason)
    return league.with_team(replace(team, withdrawn_at=now)).logging(entry)


def substitute(league: League, now: float, absent: int, player_id: int, by: int) -> League:
    """Name a substitute for the evening under way, or else for the next one.

    Naming the absent member as their own substitute cancels the substitution.
    """
    league.check_running()
    team = league.own_team(absent)
    if league.is_ladder or team not in league.entrants:
        raise Refusal("not-entered")
    others = tuple(each for each in team.substitutes if each.absent != absent and now < each.until)
    league = league.with_team(replace(team, substitutes=others))
    if player_id == absent:
        return league
    if is_taken(league, player_id, now):
        raise Refusal("partner-entered")
    stand_by = Substitute(absent, player_id, now + _STANDING_BY_SECONDS)
    entry = LogEntry(at=now, what=LogKind.SUBSTITUTE, by=by, teams=(team.id,))
    return league.with_team(replace(team, substitutes=(*others, stand_by))).logging(entry)


def with_substitutes_timed(league: League, now: float) -> League:
    """Once a team is called, set its substitutes to expire 12 hours after the deadline."""
    for fixture in league.fixtures:
        if fixture.is_open and (fixture.result is None or fixture.opens == now):
            ends = fixture.deadline + _EVENING_SECONDS
            for team in map(league.team, fixture.teams):
                if timed := tuple(replace(s, until=min(s.until, ends)) for s in team.substitutes):
                    league = league.with_team(replace(team, substitutes=timed))
    return league


def replace_partner(league: League, now: float, entry: LogEntry, old: int, new: int) -> League:
    """Replace a member permanently. The newcomer gets no DM until they consent by checking in."""
    league.check_running()
    team = league.own_team(old)
    if league.is_ladder:
        raise Refusal("not-on-a-ladder")
    team = replace(team, substitutes=tuple(s for s in team.substitutes if s.absent != old))
    if is_taken(league.with_team(team), new, now):
        raise Refusal("partner-entered")
    members = tuple(new if member == old else member for member in team.members)
    changed = replace(team, members=members, confirmed=team.confirmed - {old} | {new})
    if changed.is_confirmed and not team.is_confirmed:
        check_room(league, len(members))
    return _singles_paired(league.with_team(changed)).logging(entry)


def barring(league: League, now: float, barred: Collection[int]) -> League:
    """Keep these banned or forgotten players out of every future match.

    A team that has partners and has begun its season stays, but is not drawn until it has a
    substitute or the organiser replaces that member. Any other is withdrawn.
    """
    out = frozenset(league.people.intersection(barred))
    if league.is_over or not (out or league.barred):
        return league
    for player_id in sorted(out):
        team = league.team_of(player_id)
        if team and not (len(team.members) > 1 and league.round and team.is_confirmed):
            league = withdraw(league, now, team.id, player_id)
    teams = tuple(
        replace(team, substitutes=tuple(s for s in team.substitutes if s.player not in out))
        for team in league.teams
    )
    fixtures = tuple(
        replace(each, check_ins={p: at for p, at in each.check_ins.items() if p not in out})
        if each.is_waiting
        else each
        for each in league.fixtures
    )
    return replace(league, teams=teams, fixtures=fixtures, barred=out)


def forget(
    league: League,
    now: float,
    player_id: int,
    scrub: Callable[[str], str],
    namesakes: Collection[int] = (),
) -> League:
    """Bar a player, and remove their name from team names and from the log's reasons.

    A team of someone else who has the same name keeps it.
    """
    league = barring(league, now, league.barred | {player_id})
    teams = tuple(
        replace(each, name=scrub(each.name))
        if each.name and (player_id in each.members or set(each.members).isdisjoint(namesakes))
        else each
        for each in league.teams
    )
    log = tuple(replace(entry, reason=scrub(entry.reason)) for entry in league.log)
    return replace(league, teams=teams, log=log, crowned=league.crowned - {player_id})
