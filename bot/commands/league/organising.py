"""What an organiser can do to a season under way. All of it goes in the audit log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import discord
from discord.app_commands import Range

from bot.app import App
from bot.commands.context import CommandContext, handling
from bot.commands.league.arguments import (
    Commands,
    admitted,
    check_organiser,
    home_for_a_league,
    meant,
)
from bot.history.results import Voiding
from bot.leagues import disputes, entries, schedule, season
from bot.leagues.league import League, LogEntry, LogKind
from bot.refusal import Refusal
from bot.text import one_line

Reason = Range[str, 3, 200]
Time = Range[str, 1, 40]


@dataclass(frozen=True)
class _Ruling:
    context: CommandContext
    league: League

    def at(self, typed: str) -> float:
        zone = self.league.plan.zone
        return schedule.moment(
            schedule.local_time(typed, zone, self.context.app.scheduler.now()), zone
        )

    async def make(
        self,
        what: LogKind,
        change: Callable[[League, float, LogEntry], League],
        reason: str = "",
        *,
        fixture: int | None = None,
        teams: tuple[int, ...] = (),
    ) -> None:
        def logged(league: League, now: float) -> League:
            entry = LogEntry(
                at=now,
                what=what,
                by=self.context.player.id,
                fixture=fixture,
                teams=teams,
                reason=one_line(reason),
            )
            return change(league, now, entry)

        await self.context.app.leagues.change(self.league.id, logged)
        await self.context.say("ruling-made")


async def _ruling(context: CommandContext, league: str | None) -> _Ruling:
    await check_organiser(context)
    return _Ruling(context, meant(context.app, context.interaction, league))


def register(commands: Commands) -> None:
    _schedule(commands, commands.app)
    _teams(commands, commands.app)
    _disputes(commands, commands.app)


def _schedule(commands: Commands, app: App) -> None:
    @commands.add("next")
    async def next_round(interaction: discord.Interaction, league: str | None = None) -> None:
        async with handling(app, interaction) as context:
            ruling = await _ruling(context, league)
            if app.guilds.can_post_in(ruling.league.channel_id):
                await ruling.make(LogKind.CALLED, season.call_round)
            else:
                await _move_here(context, ruling.league)

    @commands.add("skip")
    async def skip(
        interaction: discord.Interaction, reason: Reason, league: str | None = None
    ) -> None:
        async with handling(app, interaction) as context:
            await (await _ruling(context, league)).make(
                LogKind.SKIPPED, season.skip_evening, reason
            )

    @commands.add("postpone")
    async def postpone(
        interaction: discord.Interaction,
        fixture: int,
        to: Time,
        reason: Reason,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            ruling = await _ruling(context, league)
            await ruling.make(
                LogKind.POSTPONED,
                partial(disputes.postpone, when=ruling.at(to)),
                reason,
                fixture=fixture,
            )

    @commands.add("end")
    async def end(
        interaction: discord.Interaction, reason: Reason, league: str | None = None
    ) -> None:
        async with handling(app, interaction) as context:
            await (await _ruling(context, league)).make(LogKind.ENDED, disputes.end, reason)


def _teams(commands: Commands, app: App) -> None:
    @commands.add("replace")
    async def replace_partner(
        interaction: discord.Interaction,
        team: int,
        joining: discord.Member,
        reason: Reason,
        leaving: discord.User | None = None,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            ruling = await _ruling(context, league)
            old = await _leaver(context, ruling.league.team(team).members, leaving)
            change = partial(entries.replace_partner, old=old, new=await admitted(context, joining))
            await ruling.make(LogKind.REPLACED, change, reason, teams=(team,))

    @commands.add("remove")
    async def remove(
        interaction: discord.Interaction, team: int, reason: Reason, league: str | None = None
    ) -> None:
        def removed(season: League, now: float, entry: LogEntry) -> League:
            return entries.withdraw(season, now, team, context.player.id, entry.reason)

        async with handling(app, interaction) as context:
            await (await _ruling(context, league)).make(LogKind.WITHDREW, removed, reason)

    @commands.add("re-pair")
    async def re_pair(
        interaction: discord.Interaction,
        team: int,
        opponent: int,
        reason: Reason,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            await (await _ruling(context, league)).make(
                LogKind.RE_PAIRED, disputes.re_pair, reason, teams=(team, opponent)
            )


def _disputes(commands: Commands, app: App) -> None:
    @commands.add("void")
    async def void(
        interaction: discord.Interaction, fixture: int, reason: Reason, league: str | None = None
    ) -> None:
        async with handling(app, interaction) as context:
            await (await _ruling(context, league)).make(
                LogKind.VOIDED, disputes.void, reason, fixture=fixture
            )

    @commands.add("correct")
    async def correct(
        interaction: discord.Interaction,
        fixture: int,
        winner: int,
        reason: Reason,
        margin: Range[int, 0, 9999] = 0,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            change = partial(disputes.correct, winner=winner, margin=margin)
            await (await _ruling(context, league)).make(
                LogKind.CORRECTED, change, reason, fixture=fixture
            )

    @commands.add("replay")
    async def replay(
        interaction: discord.Interaction,
        fixture: int,
        reason: Reason,
        at: Time | None = None,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            ruling = await _ruling(context, league)
            change = partial(disputes.replay, when=ruling.at(at) if at else None)
            await ruling.make(LogKind.REPLAYED, change, reason, fixture=fixture)

    @commands.add("void-match")
    async def void_match(
        interaction: discord.Interaction, table: Range[int, 1, 10**15], reason: Reason
    ) -> None:
        async with handling(app, interaction) as context:
            await check_organiser(context)
            voiding = Voiding(table, context.player.id, app.scheduler.now(), one_line(reason))
            await app.moderation.void_match(context.guild.id, voiding)
            await context.say("ruling-made")


async def _move_here(context: CommandContext, league: League) -> None:
    channel_id, leagues = home_for_a_league(context), context.app.leagues
    await leagues.change(league.id, lambda latest, _: replace(latest, channel_id=channel_id))
    await leagues.show(league.id)
    await context.say("league-moved")


async def _leaver(
    context: CommandContext, members: Sequence[int], named: discord.User | None
) -> int:
    """The id of the named team member; or with no name, of one erased by /forget-me."""
    people = await context.app.players.members(context.guild.id, members)
    for person in people.values():
        if person.user_id == (named.id if named else 0):
            return person.id
    raise Refusal("not-in-team")
