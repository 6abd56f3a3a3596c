"""/play: opening a table, in any of the three ways."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.app import App
from bot.commands import setups
from bot.commands.context import CommandContext, handling
from bot.commands.localising import label
from bot.refusal import Refusal
from bot.tables import lobby, play
from bot.tables.setup import LEVEL, SPEEDS, Mode, Setup
from bot.tables.stage import Stage
from bot.tables.table import Table
from bot.tables.venue import Venue
from bot.text import NAME_LIMIT

_IDLE_SECONDS = 180


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    described = ("game", "mode", "players", "speed", "level", "private", "favourite")

    @tree.command(name="play", description=label("command-play"))
    @app_commands.describe(**{name: label(f"command-play-{name}") for name in described})
    @app_commands.choices(
        game=setups.game_choices(),
        mode=[Choice(name=label(f"mode-{mode}"), value=mode.value) for mode in Mode],
        speed=[Choice(name=label(f"option-speed-{speed}"), value=speed) for speed in SPEEDS],
        level=[Choice(name=label(f"option-level-{level}"), value=level) for level in LEVEL.values],
    )
    async def command(
        interaction: discord.Interaction,
        game: str,
        mode: str | None = None,
        players: app_commands.Range[int, 2, 8] | None = None,
        speed: str | None = None,
        level: str | None = None,
        private: bool = False,
        favourite: app_commands.Range[str, 1, NAME_LIMIT] | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            way = Mode(mode) if mode else Mode.COMPUTER if context.in_dm else Mode.ONLINE
            context.reply.is_public = way is Mode.ONLINE and not private
            setup = Setup.of(game, way, await setups.saved(context, game, favourite))
            if private and way is Mode.ONLINE:
                setup = setup.changing("room", "players")
            if players and players != setup.rules.seats:
                setup = setups.changed(context.words, setup, "players", str(players))
            for name, value in (("speed", speed), ("level", level)):
                setup = setups.changed(context.words, setup, name, value) if value else setup
            await _open(context, setup, private=private)

    @command.autocomplete("favourite")
    async def favourites(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await setups.favourite_choices(app, interaction, typed)


async def _open(context: CommandContext, setup: Setup, *, private: bool) -> None:
    app, interaction = context.app, context.interaction
    if setup.mode is Mode.ONLINE and context.in_dm:
        raise Refusal("needs-server")
    await context.check_welcome(interaction.guild_id if setup.mode is Mode.ONLINE else None)
    change_context = app.tables.context()
    _check_capacity(
        app, interaction.guild_id if setup.mode is Mode.ONLINE else None, change_context.now
    )
    venue = Venue(guild_id=interaction.guild_id)
    if setup.mode is Mode.ONLINE:
        venue = replace(venue, channel_id=interaction.channel_id, is_private=private)
        venue = venue.with_code(app.tables.new_code())
        if isinstance(here := interaction.channel, discord.Thread):
            venue = venue.in_thread(here.parent_id, here.is_private())
    table = lobby.new(app.tables.new_id(), setup, context.player, venue, change_context)
    if setup.mode is Mode.ONLINE:
        await _open_online(context, table)
        return
    if setup.mode is Mode.COMPUTER:
        table = play.start(lobby.fill(table, table.host_id), change_context)
    async with context.playing_by_dm(table):
        await app.tables.open(table)


def _check_capacity(app: App, guild_id: int | None, now: float) -> None:
    """A league's tables and rematches count, but are never turned away."""
    settings, unfinished = app.settings, [t for t in app.tables if t.stage is not Stage.OVER]
    here = sum(table.is_online and table.venue.guild_id == guild_id for table in unfinished)
    if here >= settings.tables_per_server:
        raise Refusal("server-full", n=settings.tables_per_server)
    # Only tables that are moving use up the requests that Discord allows us.
    moving = sum(t.log is None or t.log.has_moved_since(now - _IDLE_SECONDS) for t in unfinished)
    if moving >= settings.tables_in_all:
        raise Refusal("bot-full")


async def _open_online(context: CommandContext, table: Table) -> None:
    app = context.app
    app.rooms.check(table.venue.guild_id, table.venue.channel_id)
    spec = context.own_screen(table) if table.venue.is_private else app.table_messages.lobby(table)
    async with app.sync.opening(context.reply, spec):
        await app.tables.open(table)
