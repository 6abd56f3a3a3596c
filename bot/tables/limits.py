"""How many tables a person, a server and the bot may have. `Admission` enforces these limits.

Each check is given the other open tables, without the one in question.
"""

from collections.abc import Iterable, Sequence

from bot.refusal import Refusal
from bot.tables.context import ChangeContext
from bot.tables.stage import Stage
from bot.tables.table import Table

_IDLE_SECONDS = 180


def check_person(others: Iterable[Table], player_id: int, context: ChangeContext) -> None:
    limit = context.settings.tables_per_person
    if sum(_is_committed_to(table, player_id) for table in others) >= limit:
        raise Refusal("too-many-tables", n=limit)


def _is_committed_to(table: Table, player_id: int) -> bool:
    """Whether the table counts towards the player's limit.

    A seat that they are waiting for counts, since they can be dealt in without another tap.
    """
    if table.stage is Stage.OVER:
        return table.guests.is_queued(player_id)
    return player_id in table.audience_ids


def check_capacity(others: Sequence[Table], table: Table, context: ChangeContext) -> None:
    """Refuses if the server or the bot has no room for this table. An idle lobby takes none."""
    settings, recently = context.settings, context.now - _IDLE_SECONDS
    lobbies = [t for t in others if t.stage is Stage.LOBBY and t.timer.since > recently]
    matches = [t for t in others if t.stage in (Stage.OPENING, Stage.PLAYING)]

    def is_here(other: Table) -> bool:
        return other.is_online and other.venue.guild_id == table.venue.guild_id

    here = _taken(filter(is_here, lobbies), filter(is_here, matches))
    if table.is_online and here >= settings.tables_per_server:
        raise Refusal("server-full", n=settings.tables_per_server)
    if table.ending and table.log and table.log.has_moved_since(recently):
        return  # A rematch soon after the match keeps its table's place.
    # Only tables that are moving use up the requests that Discord allows us.
    moving = (t for t in matches if t.log is None or t.log.has_moved_since(recently))
    if _taken(lobbies, moving) >= settings.tables_in_all:
        raise Refusal("bot-full")


def _taken(lobbies: Iterable[Table], matches: Iterable[Table]) -> int:
    """The places in use.

    One host's lobbies count as one, so that a few people cannot hold every place.
    """
    return len({table.host_id for table in lobbies}) + len(list(matches))
