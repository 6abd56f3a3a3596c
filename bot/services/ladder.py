"""An open ladder: a season's own ratings, from any rated match of its setup among its members."""

from functools import cache, partial
from math import inf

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

    def is_eligible(match: MatchResult) -> bool:
        return (
            match.at <= (ended or match.at)
            and has_its_rules(match.rules)
            and all(entered.get(party.player, inf) <= match.at for party in match.rated.parties)
        )

    def counts(match: MatchResult) -> bool:
        return all(match.at <= (withdrawn[each.player] or inf) for each in match.rated.parties)

    scope = Scope((league.id, league.setup.rules.options, began, ended), began, is_eligible, counts)
    return await ratings.ledger(league.guild_id, league.plan.game, scope)
