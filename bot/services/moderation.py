"""What a server's moderators and organisers can do to people and to finished matches."""

from bot.history.results import Voiding
from bot.refusal import Refusal
from bot.services.admission import Admission
from bot.services.leagues import LeagueService
from bot.services.ratings import Ratings
from bot.services.servers import Servers
from bot.services.tables import TableService
from bot.store import Store


class Moderation:
    def __init__(
        self,
        store: Store,
        servers: Servers,
        admission: Admission,
        tables: TableService,
        leagues: LeagueService,
        ratings: Ratings,
    ) -> None:
        self._store = store
        self._servers = servers
        self._admission = admission
        self._tables = tables
        self._leagues = leagues
        self._ratings = ratings

    async def recent_players(self, guild_id: int) -> dict[int, str]:
        """The names of recent players, guests included, by player id.

        The most recent come first.
        """
        return await self._store.servers.recent_players(guild_id)

    async def ban(self, guild_id: int, player_id: int, name: str) -> None:
        await self._admission.ban(guild_id, player_id, name)
        await self._update_leagues(guild_id, player_id)

    async def unban(self, guild_id: int, player_id: int) -> None:
        await self._servers.unban(guild_id, player_id)
        await self._update_leagues(guild_id, player_id)

    async def _update_leagues(self, guild_id: int, player_id: int) -> None:
        """Refresh the player's running leagues, which makes them read the bans again."""
        for league in self._leagues.in_server(guild_id):
            if not league.is_over and player_id in league.people:
                await self._leagues.show(league.id)

    async def void_match(self, guild_id: int, voiding: Voiding) -> None:
        """Strike a rated match out of the server's ratings and ladders."""
        result = await self._store.results.get(voiding.table_id)
        table = await self._tables.find(voiding.table_id)
        if table is None or result is None or result.guild_id != guild_id or not result.is_rated:
            raise Refusal("no-such-match")
        if table.fixture:
            raise Refusal("match-is-a-fixture", n=table.fixture)
        await self._store.results.void(voiding)
        self._ratings.amended(guild_id)
        for league in self._leagues.in_server(guild_id):
            if league.is_ladder and league.plan.game == result.game:
                await self._leagues.show(league.id)

    async def voidings(self, guild_id: int) -> list[Voiding]:
        return await self._store.results.voidings(guild_id)
