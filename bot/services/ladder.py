"""An open ladder: a season's own ratings, from any rated match of its setup among its members."""

from functools import cache, partial

from bot.history.results import MatchResult
from bot.history.rules_key import plays_like
from bot.leagues.league import League
from bot.services.ratings import Ratings, Scope
from engine.league.ratings import Ledger


async def ledger(league: League, ratings: Ratings) -> Ledger:
    began, ended = league.began_at, league.ended_at
    if began is None:
        return Ledger()
    has_its_rules = cache(partial(plays_like, rules=league.setup.rules))
    # From a first entry to a last withdrawal, or a loss could be dodged by stepping out for it.
    entered = {team.members[0]: team.entered_at for team in reversed(league.entrants)}
    withdrawn = {team.members[0]: team.withdrawn_at for team in league.entrants}

    def was_member(player: int, at: float) -> bool:
        return player in entered and entered[player] <= at <= (withdrawn[player] or at)

    def counts(match: MatchResult) -> bool:
        return (
            match.at <= (ended or match.at)
            and has_its_rules(match.rules)
            and all(was_member(party.player, match.at) for party in match.rated.parties)
        )

    spells = tuple((player, since, withdrawn[player]) for player, since in entered.items())
    key = league.id, league.setup.rules.options, began, ended, spells
    return await ratings.ledger(league.guild_id, league.plan.game, Scope(key, began, counts))
