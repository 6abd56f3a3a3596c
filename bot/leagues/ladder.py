"""An open ladder: a season's own ratings, from any rated match of its setup among its members."""

from bot.history.ratings import Ratings
from bot.leagues.league import League
from bot.store.results import Finished, rules_key
from engine.league.ratings import Ledger


async def ledger(league: League, ratings: Ratings) -> Ledger:
    began, ended, rules = league.began_at, league.ended_at, rules_key(league.setup.rules)
    # From a first entry to a last withdrawal, or a loss could be dodged by stepping out for it.
    entered = {team.members[0]: team.entered_at for team in reversed(league.entrants)}
    withdrawn = {team.members[0]: team.withdrawn_at for team in league.entrants}
    spells = tuple((player, since, withdrawn[player]) for player, since in entered.items())

    def counts(match: Finished) -> bool:
        if began is None or match.rules != rules or not began <= match.at <= (ended or match.at):
            return False
        members = {who for who, since, until in spells if since <= match.at <= (until or match.at)}
        return all(party.player in members for party in match.rated.parties)

    scope = league.id, began, ended, spells
    return await ratings.ledger(league.guild_id, league.plan.game, scope=scope, counts=counts)
