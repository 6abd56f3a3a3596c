"""Making a new season from an organiser's plan."""

from collections.abc import Sequence

from bot.leagues.league import Format, League, Plan
from bot.refusal import Refusal
from bot.text import NAME_LIMIT

RUNNING_ALLOWED = 10
"""How many leagues one server may have under way."""


def planned(
    league_id: int, guild_id: int, channel_id: int, plan: Plan, others: Sequence[League]
) -> League:
    """Make a season, or refuse the plan.

    `others` are the server's leagues, newest first. Those of the same name are its past seasons.
    """
    earlier = [each for each in others if each.plan.name.casefold() == plan.name.casefold()]
    if not plan.name:
        raise Refusal("needs-name", limit=NAME_LIMIT)
    if any(not each.is_over for each in earlier):
        raise Refusal("league-name-taken")
    if sum(not each.is_over for each in others) >= RUNNING_ALLOWED:
        raise Refusal("too-many-leagues", n=RUNNING_ALLOWED)
    has_same_role = earlier and earlier[0].plan.role_id == plan.role_id
    league = League(
        id=league_id,
        guild_id=guild_id,
        channel_id=channel_id,
        season=len(earlier) + 1,
        plan=plan,
        crowned=earlier[0].crowned if has_same_role else frozenset(),
    )
    _check_playable(league)
    return league


def _check_playable(league: League) -> None:
    plan = league.plan
    if plan.playoff and plan.format in (Format.KNOCKOUT, Format.LADDER):
        raise Refusal("no-playoff-here")
    if plan.rounds and plan.format in (Format.KNOCKOUT, Format.ROUND_ROBIN):
        raise Refusal("no-rounds-here")
    if not league.is_ladder and league.setup.rules.sides != 2:
        raise Refusal("needs-two-sides")
    if not league.is_ladder and league.setup.is_slow:
        raise Refusal("needs-quick-turns")
