"""Which messages a league should have in its channel. It sends no DMs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.clock import Clock
from bot.delivery.courier import Courier
from bot.delivery.pacer import Priority
from bot.delivery.post import Post
from bot.history.ratings import Ratings
from bot.leagues import draws, ladder
from bot.leagues.league import League
from bot.locales import Catalogue
from bot.screens import league as screens
from bot.screens.gazette import Gazette
from bot.screens.layout import Screen
from bot.servers import Servers
from bot.store import Store
from bot.tables.registry import Tables

_MENTIONS_TO_A_MESSAGE = 80


class Herald:
    def __init__(
        self,
        store: Store,
        courier: Courier,
        tables: Tables,
        ratings: Ratings,
        clock: Clock,
        servers: Servers,
    ) -> None:
        self._store = store
        self._courier = courier
        self._tables = tables
        self._ratings = ratings
        self._clock = clock
        self._servers = servers

    async def gazette(self, league: League, words: Catalogue | None = None) -> Gazette:
        words = words or self._servers.words(league.guild_id)
        people = await self._store.members.get(league.guild_id, league.people)
        ledger = await ladder.ledger(league, self._ratings) if league.is_ladder else None
        rooms = {t.fixture: t.room_id for t in self._tables if t.league_id == league.id}
        return Gazette(league, words, self._clock.now(), people, rooms, ledger)

    async def changed(self, old: League | None, league: League) -> None:
        for post in self._posts(old, await self.gazette(league)):
            self._courier.show(post)

    def _posts(self, old: League | None, gazette: Gazette) -> Iterator[Post]:
        league = gazette.league

        def post(slot: str, draw: Callable[..., Screen], *given: object, **extras: Any) -> Post:
            return Post(
                subject=league.subject,
                revision=league.revision,
                slot=slot,
                to=league.channel_id,
                screen=partial(draw, gazette, *given),
                priority=Priority.ERRAND,
                **extras,
            )

        # The board comes down to the bottom of the channel with each round.
        yield post("board", screens.board, edition=league.round + league.is_over, is_silent=True)
        teams = {*(old.teams if old else ())} ^ {*league.teams}
        for number in sorted(
            {t.message for t in teams if t.message and (old or not t.is_confirmed)}
        ):
            yield post(f"invitation {number}", screens.invitation, number)
        live = [
            fixture
            for fixture in league.fixtures
            if fixture.is_open and (fixture.result is None or (old and fixture not in old.fixtures))
        ]
        for number in sorted({fixture.message for fixture in live}):
            calls = sum(each.calls for each in league.fixtures if each.message == number)
            yield post(f"fixtures {number}", screens.call, number, edition=calls)
        if league.evening and league.reminded_of == league.evening:
            players = [
                player for team in draws.still_in(league) for player in team.lineup(league.evening)
            ]
            for at in range(0, len(players), _MENTIONS_TO_A_MESSAGE):
                some, edition = players[at : at + _MENTIONS_TO_A_MESSAGE], int(league.evening)
                yield post(
                    f"reminder {at}", screens.reminder, some, edition=edition, is_keepsake=True
                )
        if champions := gazette.champions:
            yield post("champion", screens.crowning, edition=champions[0], is_keepsake=True)
