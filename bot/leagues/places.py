"""Who leads a ladder, and who has won a season of any format."""

from bot.leagues import draws
from bot.leagues.league import League
from engine.league.ratings import Ledger, PlayerRating


def rungs(league: League, ledger: Ledger | None) -> list[tuple[int, PlayerRating]]:
    """A ladder's players who have played, from the top."""
    members = {team.members[0] for team in league.active}
    ranked = ledger.ranked(len(ledger.records)) if ledger else []
    return [rung for rung in ranked if rung[0] in members]


def champions(league: League, ledger: Ledger | None) -> tuple[int, ...]:
    """The players who have won a season that is over. Only a ladder needs its `ledger`."""
    if league.is_ladder:
        top = rungs(league, ledger)[:1] if league.is_over else []
        return tuple(player for player, rating in top if rating.won)
    team = draws.champion(league)
    return () if team is None else league.team(team).members
