"""What any member may read: standings, fixtures, the audit log, past seasons and exports."""

import discord

from bot.commands.context import Click, Visit, visiting
from bot.commands.league.arguments import Commands, clicked, meant
from bot.leagues.league import League
from bot.screens import export, league_pages
from bot.screens.layout import Download, Screen, screen
from bot.screens.routes import Verb


def register(commands: Commands) -> None:
    app = commands.app

    @commands.add("standings")
    async def standings(interaction: discord.Interaction, league: str | None = None) -> None:
        async with visiting(app, interaction) as visit:
            gazette = await visit.gazette(meant(app, interaction, league))
            await visit.reply.send(league_pages.table(gazette, 0))

    @commands.add("fixtures")
    async def fixtures(interaction: discord.Interaction, league: str | None = None) -> None:
        async with visiting(app, interaction) as visit:
            gazette = await visit.gazette(meant(app, interaction, league))
            await visit.reply.send(league_pages.fixtures(gazette, 0))

    @commands.add("log")
    async def log(interaction: discord.Interaction, league: str | None = None) -> None:
        async with visiting(app, interaction) as visit:
            has_any = league or app.director.in_server(interaction.guild_id)
            await visit.reply.send(
                await _log(visit, meant(app, interaction, league) if has_any else None, 0)
            )

    @commands.add("seasons")
    async def seasons(interaction: discord.Interaction) -> None:
        async with visiting(app, interaction) as visit:
            await visit.reply.send(
                league_pages.seasons(visit.words, app.director.in_server(visit.guild.id))
            )

    @commands.add("export")
    async def exported(interaction: discord.Interaction, league: str | None = None) -> None:
        async with visiting(app, interaction) as visit:
            gazette = await visit.gazette(meant(app, interaction, league))
            files = [Download("standings.csv", export.as_csv(export.standings(gazette)))]
            if gazette.league.fixtures:
                files.append(Download("fixtures.csv", export.as_csv(export.fixtures(gazette))))
            await visit.reply.send(screen(f"**{gazette.title}**", *files))


async def _log(visit: Visit, league: League | None, page: int) -> Screen:
    app, guild_id = visit.app, visit.guild.id
    voidings = await app.store.results.voidings(guild_id)
    people = await app.store.members.get(guild_id, (each.player_id for each in voidings))
    gazette = await visit.gazette(league) if league else None
    return league_pages.log(visit.words, gazette, voidings, people, page)


async def standings_page(click: Click) -> None:
    gazette = await click.gazette(clicked(click))
    await click.turn_page(league_pages.table(gazette, click.page))


async def fixtures_page(click: Click) -> None:
    gazette = await click.gazette(clicked(click))
    await click.turn_page(league_pages.fixtures(gazette, click.page))


async def log_page(click: Click) -> None:
    await click.turn_page(
        await _log(click, clicked(click) if click.route.table else None, click.page)
    )


HANDLERS = {Verb.STANDINGS: standings_page, Verb.FIXTURES: fixtures_page, Verb.LOG: log_page}
