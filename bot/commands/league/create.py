"""Creating a season, from nothing or from the last one."""

import re
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

import engine
from bot.commands import setups
from bot.commands.context import CommandContext, handling
from bot.commands.league.arguments import Commands, check_organiser, home_for_a_league, meant
from bot.commands.localising import label
from bot.leagues import schedule
from bot.leagues.league import Format, League, Plan
from bot.refusal import Refusal
from bot.screens.layout import plain
from bot.tables.setup import Mode, Setup
from bot.text import NAME_LIMIT, one_line

_RUNNING_ALLOWED = 10


def register(commands: Commands) -> None:
    app = commands.app

    @commands.add("create")
    @app_commands.choices(
        game=setups.game_choices(),
        kind=[Choice(name=label(f"format-{each}"), value=each.value) for each in Format],
    )
    @app_commands.rename(kind="format")
    async def create(
        interaction: discord.Interaction,
        name: Range[str, 1, NAME_LIMIT],
        game: str,
        kind: str = Format.SWISS.value,
        first: Range[str, 1, 40] | None = None,
        timezone: Range[str, 1, 60] | None = None,
        every_days: Range[int, 1, 60] = 7,
        rounds: Range[int, 1, 52] | None = None,
        per_evening: Range[int, 1, 8] = 1,
        playoff: Literal[2, 4, 8] | None = None,
        window_hours: Range[int, 1, 720] | None = None,
        no_show_minutes: Range[int, 2, 60] = 10,
        cap_minutes: Range[int, 5, 360] = 60,
        champion_role: discord.Role | None = None,
        favourite: Range[str, 1, NAME_LIMIT] | None = None,
        options: Range[str, 1, 400] | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            await check_organiser(context)
            if first and not timezone:
                raise Refusal("needs-zone")
            zone = schedule.zone_called(timezone or "UTC")
            setup = Setup.of(game, Mode.ONLINE, await setups.saved(context, game, favourite))
            plan = Plan(
                name=one_line(name),
                game=game,
                options=_with_options(setup, options or "").values,
                format=Format(kind),
                rounds=rounds,
                playoff=playoff or 0,
                zone=zone,
                first=schedule.local_time(first, zone, app.scheduler.now()) if first else None,
                every_days=every_days,
                per_evening=per_evening,
                window_hours=window_hours,
                no_show_minutes=no_show_minutes,
                cap_minutes=cap_minutes,
                role_id=_grantable(context, champion_role) if champion_role else None,
            )
            await _found(context, plan)

    @commands.add("again")
    async def again(
        interaction: discord.Interaction,
        first: Range[str, 1, 40] | None = None,
        league: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            await check_organiser(context)
            plan = meant(app, interaction, league).plan
            if first:
                plan = replace(
                    plan, first=schedule.local_time(first, plan.zone, app.scheduler.now())
                )
            await _found(context, plan)


def _with_options(setup: Setup, typed: str) -> Setup:
    """Such as `players 2, target 301`, in the words of a record."""
    for pair in filter(str.strip, re.split(r"[,;]", typed.lower())):
        name, _, value = " ".join(re.split(r"[\s=:]+", pair.strip())).partition(" ")
        try:
            setup = setup.changing(name, value)
        except engine.OptionError as error:
            raise Refusal("bad-option", why=plain(str(error))) from None
    return setup


def _grantable(context: CommandContext, role: discord.Role) -> int:
    """An organiser must not be able to hand out, by winning, a role that they could not give."""
    user, guild = context.interaction.user, context.guild
    assert isinstance(user, discord.Member)
    is_theirs_to_give = user.id == guild.owner_id or role < user.top_role
    if not (
        role.is_assignable()
        and is_theirs_to_give
        and role.permissions <= guild.default_role.permissions
    ):
        raise Refusal("bad-role")
    return role.id


async def _found(context: CommandContext, plan: Plan) -> None:
    app, channel_id = context.app, home_for_a_league(context)
    leagues = app.leagues.in_server(context.guild.id)
    earlier = [each for each in leagues if each.plan.name.casefold() == plan.name.casefold()]
    if not plan.name:
        raise Refusal("needs-name", limit=NAME_LIMIT)
    if any(not each.is_over for each in earlier):
        raise Refusal("league-name-taken")
    if sum(not each.is_over for each in leagues) >= _RUNNING_ALLOWED:
        raise Refusal("too-many-leagues", n=_RUNNING_ALLOWED)
    league = League(
        id=app.leagues.new_id(),
        guild_id=context.guild.id,
        channel_id=channel_id,
        season=len(earlier) + 1,
        plan=plan,
        crowned=earlier[0].crowned
        if earlier and earlier[0].plan.role_id == plan.role_id
        else frozenset(),
    )
    _check_playable(league)
    await app.leagues.open(league)
    await context.say("league-created")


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
