"""What members do: enter, confirm, check in, withdraw, and find a substitute."""

from contextlib import nullcontext
from functools import partial

import discord
from discord import app_commands

from bot.commands.context import ClickContext, CommandContext, handling
from bot.commands.league.arguments import Commands, admitted, clicked, known, meant
from bot.leagues import entries, fixtures
from bot.leagues.league import League
from bot.refusal import Refusal
from bot.screens import league_pages
from bot.screens.layout import notice, plain
from bot.screens.routes import Verb
from bot.services.cooldowns import Rate
from bot.text import NAME_LIMIT, one_line


def register(commands: Commands) -> None:
    app = commands.app

    @commands.add("enter")
    async def enter(
        interaction: discord.Interaction,
        partner: discord.Member | None = None,
        name: app_commands.Range[str, 1, NAME_LIMIT] | None = None,
        second_partner: discord.Member | None = None,
        third_partner: discord.Member | None = None,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            partners = list(filter(None, (partner, second_partner, third_partner)))
            await _enter(context, meant(app, interaction, league), partners, name)

    @commands.add("withdraw")
    async def withdraw(interaction: discord.Interaction, league: str | None = None) -> None:
        async with handling(app, interaction) as context:
            await _ask_to_withdraw(context, meant(app, interaction, league))

    @commands.add("substitute")
    async def substitute(
        interaction: discord.Interaction,
        person: discord.Member,
        absent: discord.Member | None = None,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            season, by = meant(app, interaction, league), await known(context, interaction.user)
            absent_id = await known(context, absent) if absent else by
            if by not in season.own_team(absent_id).members and not context.is_organiser:
                raise Refusal("not-organiser")
            player_id = await admitted(context, person)
            await app.leagues.change(
                season.id, partial(entries.substitute, absent=absent_id, player_id=player_id, by=by)
            )
            await context.say("substitute-named", name=plain(person.display_name))


async def _enter(
    context: CommandContext, league: League, partners: list[discord.Member], name: str | None
) -> None:
    members = tuple(
        [await admitted(context, each) for each in (context.interaction.user, *partners)]
    )
    entrant = entries.Entrant(one_line(name or "") or None, members)
    change = partial(entries.enter, entrants=[entrant], by=context.player.id)
    invites = context.app.cooldowns.spending(context.player.user_id, Rate.NOTIFYING)
    with invites if partners else nullcontext():
        league = await context.app.leagues.change(league.id, change)
    await _tell_place(context, league)


async def _tell_place(context: CommandContext, league: League) -> None:
    context.app.dms.expect(context.player)
    team, view = league.own_team(context.player.id), await context.league_view(league)
    if not team.is_confirmed:
        await context.say("entered-pending")
    elif len(team.members) < league.team_size:
        await context.say("entered-desk")
    else:
        await context.say("entered-as", team=plain(view.team(team.id)))


async def _ask_to_withdraw(context: CommandContext, league: League) -> None:
    team = league.own_team(context.player.id)
    await context.reply.send(league_pages.withdrawal(await context.league_view(league), team.id))


async def enter_alone(click: ClickContext) -> None:
    await _enter(click, clicked(click), [], None)


async def accept(click: ClickContext) -> None:
    league, player_id = clicked(click), await admitted(click, click.interaction.user)
    await _tell_place(
        click,
        await click.app.leagues.change(league.id, partial(entries.confirm, player_id=player_id)),
    )


async def ask_to_withdraw(click: ClickContext) -> None:
    await _ask_to_withdraw(click, clicked(click))


async def quit_league(click: ClickContext) -> None:
    def withdrawn(league: League, now: float) -> League:
        return entries.withdraw(league, now, league.own_team(click.player.id).id, click.player.id)

    await click.app.leagues.change(clicked(click).id, withdrawn)
    await click.reply.edit(notice(click.words("withdrawn")))


async def check_in(click: ClickContext) -> None:
    league, player_id = clicked(click), await admitted(click, click.interaction.user)
    await click.app.leagues.change(
        league.id, partial(fixtures.check_in, player_id=player_id, message=click.number())
    )
    click.app.dms.expect(click.player)
    await click.say("checked-in")


HANDLERS = {
    Verb.ENTER: enter_alone,
    Verb.ACCEPT: accept,
    Verb.WITHDRAW: ask_to_withdraw,
    Verb.QUIT: quit_league,
    Verb.CHECK_IN: check_in,
}
