"""/league import: every row is checked before any is entered."""

import asyncio
from functools import partial

import discord

from bot.commands.context import CommandContext, handling, player_for
from bot.commands.league.arguments import Commands, check_organiser, meant
from bot.leagues import entries, roster
from bot.leagues.league import League
from bot.leagues.roster import Fault, Roster, RosterRow
from bot.refusal import Refusal
from bot.screens.layout import notice, plain, screen, small
from bot.tables.seat import Player

_FAULTS_SHOWN, _NAMES_SHOWN = 10, 5


def register(commands: Commands) -> None:
    app = commands.app

    @commands.add("import")
    async def imported(
        interaction: discord.Interaction, file: discord.Attachment, league: str | None = None
    ) -> None:
        async with handling(app, interaction) as context:
            await check_organiser(context)
            season = meant(app, interaction, league)
            entries.check_open(season)
            if file.size > roster.MAX_BYTES:
                raise Refusal("roster-too-big", kb=roster.MAX_BYTES // 1024)
            read = await asyncio.to_thread(roster.read, await file.read(), season.team_size)
            await _import(context, season, read)


async def _import(context: CommandContext, league: League, read: Roster) -> None:
    app = context.app
    entries.check_room(league, sum(len(row.players) for row in read.rows) + len(read.faults))
    entrants: list[entries.Entrant] = []
    people: dict[int, Player] = {}
    faults = list(read.faults)
    for row in read.rows:
        found = await _players(context, league, row, people)
        names = {entrant.name.casefold() for entrant in entrants if entrant.name}
        if isinstance(found, Fault):
            faults.append(found)
        elif row.name and (row.name.casefold() in names or entries.has_name(league, row.name)):
            faults.append(Fault(row.number, "name-taken", row.name))
        else:
            entrants.append(entries.Entrant(row.name, found))
    if faults:
        lines = (
            context.words(f"roster-{why}", row=row, value=plain(value[:40]), size=league.team_size)
            for row, why, value in sorted(faults)[:_FAULTS_SHOWN]
        )
        await context.reply.send(
            notice("\n".join([context.words("roster-refused", n=len(faults)), *lines]))
        )
        return
    await app.players.note_members(league.guild_id, *people.values())
    await app.leagues.change(league.id, partial(entries.enter, entrants=entrants, by=None))
    said = context.words("roster-imported", n=len(entrants), encoding=read.encoding)
    # An encoding is a guess, and it is names outside ASCII that show whether it was right.
    telling = [plain(each.name) for each in entrants if each.name and not each.name.isascii()]
    await context.reply.send(screen(said, small(telling[:_NAMES_SHOWN]), tone=None))


async def _players(
    context: CommandContext, league: League, row: RosterRow, people: dict[int, Player]
) -> tuple[int, ...] | Fault:
    """The row's players, who are added to `people`."""
    app, ids = context.app, []
    for who in row.players:
        member = await app.guilds.member(context.guild, who)
        if member is None or member.bot:
            return Fault(
                row.number, "rounded" if str(who).endswith("000") else "not-a-member", str(who)
            )
        player = await player_for(app, member)
        if player.id in people or entries.is_taken(league, player.id, app.scheduler.now()):
            return Fault(row.number, "twice", player.name)
        if player.id in app.servers.bans(league.guild_id):
            return Fault(row.number, "banned", player.name)
        people[player.id] = player
        ids.append(player.id)
    return tuple(ids)
