"""Which messages a league should have in its channel. It sends no DMs."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial
from math import inf
from typing import Unpack

from bot.delivery.message_spec import MessageSpec, SpecOptions
from bot.delivery.message_sync import MessageSync
from bot.delivery.notices import Notices
from bot.delivery.rate_limiter import Priority
from bot.delivery.tracked_message import Reach
from bot.leagues import season
from bot.leagues.league import League
from bot.locales import Catalogue
from bot.problems import Problem, ProblemKind
from bot.screens import league as screens
from bot.screens.layout import Screen
from bot.screens.league_view import LeagueView
from bot.services import ladder
from bot.services.ratings import Ratings
from bot.services.scheduler import Scheduler
from bot.services.servers import Servers
from bot.services.tables import TableService
from bot.store import Store

_MENTIONS_TO_A_MESSAGE = 80


class LeagueMessages:
    when_reach_changes: Callable[[int], Awaitable[None]]
    """Called with the league's id when a check-in message starts or stops failing to send."""

    def __init__(
        self,
        store: Store,
        sync: MessageSync,
        notices: Notices,
        tables: TableService,
        ratings: Ratings,
        scheduler: Scheduler,
        servers: Servers,
    ) -> None:
        self._store = store
        self._sync = sync
        self._notices = notices
        self._tables = tables
        self._ratings = ratings
        self._scheduler = scheduler
        self._servers = servers

    async def view(self, league: League, words: Catalogue | None = None) -> LeagueView:
        words = words or self._servers.words(league.guild_id)
        people = await self._store.members.get(league.guild_id, league.people)
        ledger = await ladder.ledger(league, self._ratings) if league.is_ladder else None
        rooms = {t.fixture: t.venue.room_id for t in self._tables if t.league_id == league.id}
        return LeagueView(league, words, self._scheduler.now(), people, rooms, ledger)

    async def changed(self, old: League, league: League, *, everything: bool) -> None:
        """Show the live messages, and those that the change has finished.

        With `everything`, also the invitations that are pending and have not changed.
        """
        for spec in self._specs(old, await self.view(league), everything=everything):
            self._sync.show(spec)

    def cannot_post(self, league: League) -> None:
        problem = Problem(ProblemKind.LEAGUE_HELD, channel_id=league.channel_id)
        self._notices.tell(league.guild_id, None, problem)

    def has_called(self, league: League) -> bool:
        """Whether check-in messages are getting out.

        False if one is failing and has no older copy.
        """
        return all(
            self._sync.reach(league.subject, slot) is Reach.WORKING
            or self._sync.is_delivered(league.subject, slot)
            for slot in _calls(league)
        )

    def doubt_calls(self, league: League) -> None:
        """Force a write of each check-in message, to find out if it has been deleted.

        Nothing else would edit it before its deadline.
        """
        for slot in _calls(league):
            self._sync.doubt(league.subject, slot)

    def _specs(self, old: League, view: LeagueView, *, everything: bool) -> Iterator[MessageSpec]:
        league = view.league

        def spec(
            slot: str, screen: Callable[[], Screen], **options: Unpack[SpecOptions]
        ) -> MessageSpec:
            usual: SpecOptions = {"priority": Priority.BACKGROUND, "notifies": True}
            return MessageSpec(
                subject=league.subject,
                revision=league.revision,
                slot=slot,
                to=league.channel_id,
                screen=screen,
                when_refused=partial(self._notices.refused, league.guild_id, league.channel_id),
                **usual | options,
            )

        # The board is resent at the bottom of the channel with each round.
        round_key, is_running = league.round + league.is_over, not league.is_over
        yield spec(
            "board",
            partial(screens.board, view),
            resend_key=round_key,
            notifies=False,
            is_live=is_running,
        )
        pending = {team.message for team in league.teams if not team.is_confirmed}
        changed = {team.message for team in {*old.teams} ^ {*league.teams}}
        for number in sorted(filter(None, changed | pending if everything else changed)):
            is_live = is_running and number in pending
            yield spec(
                f"invitation {number}", partial(screens.invitation, view, number), is_live=is_live
            )
        unfinished = {f.message for f in league.fixtures if f.is_open and f.result is None}
        finished = {
            fixture.message
            for at, fixture in enumerate(league.fixtures)
            if fixture.is_open and old.fixtures[at : at + 1] != (fixture,)
        }
        for number in sorted(unfinished | finished):
            listed = [each for each in league.fixtures if each.message == number]
            call = spec(
                f"fixtures {number}",
                partial(screens.call, view, number),
                resend_key=sum(each.calls for each in listed),
                send_by=min((each.deadline for each in listed if each.is_waiting), default=inf),
                is_live=number in unfinished,
            )
            yield replace(call, when_reach_changes=partial(self.when_reach_changes, league.id))
        if league.evening and league.reminded_of == league.evening:
            teams = season.playing_next(league)
            players = [player for team in teams for player in team.lineup(league.evening)]
            for at in range(0, len(players), _MENTIONS_TO_A_MESSAGE):
                some, key = players[at : at + _MENTIONS_TO_A_MESSAGE], int(league.evening)
                yield spec(
                    f"reminder {at}",
                    partial(screens.reminder, view, some),
                    resend_key=key,
                    send_once=True,
                    send_by=league.evening,
                )
        if champions := view.champions:
            yield spec(
                "champion", partial(screens.crowning, view), resend_key=champions[0], send_once=True
            )


def _calls(league: League) -> set[str]:
    return {f"fixtures {f.message}" for f in league.fixtures if f.is_open and f.is_waiting}
