"""/play: opening a table, in any of the three ways."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

import engine
from bot.app import App
from bot.commands.visit import Visit, visiting
from bot.locales import Catalogue
from bot.refusal import Refusal
from bot.screens.guide import names_of
from bot.screens.layout import CHOICE_LIMIT, plain
from bot.screens.options import value_name, wording
from bot.tables import lobby, play
from bot.tables.lobby import NAME_LIMIT
from bot.tables.setup import SPEEDS, Mode, Setup
from bot.tables.table import Table


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    words = app.words
    described = ("game", "mode", "players", "speed", "private", "favourite")

    @tree.command(name="play", description=words("command-play"))
    @app_commands.describe(**{name: words(f"command-play-{name}") for name in described})
    @app_commands.choices(
        game=[Choice(name=" / ".join(names_of(words, g)[:2]), value=g) for g in engine.GAMES],
        mode=[Choice(name=words(f"mode-{mode}"), value=mode.value) for mode in Mode],
        speed=[Choice(name=words(f"option-speed-{speed}"), value=speed) for speed in SPEEDS],
    )
    async def command(
        interaction: discord.Interaction,
        game: str,
        mode: str | None = None,
        players: app_commands.Range[int, 2, 8] | None = None,
        speed: str | None = None,
        private: bool = False,
        favourite: app_commands.Range[str, 1, NAME_LIMIT] | None = None,
    ) -> None:
        async with visiting(app, interaction) as visit:
            way = Mode(mode) if mode else Mode.COMPUTER if visit.in_dm else Mode.ONLINE
            visit.reply.is_public = visit.in_dm or (way is Mode.ONLINE and not private)
            setup = Setup.of(game, way, await _saved(visit, game, favourite))
            if private and way is Mode.ONLINE:
                setup = setup.changing("room", "players")
            if players and players != setup.rules.seats:
                setup = _changed(words, setup, "players", str(players))
            if speed:
                setup = _changed(words, setup, "speed", speed)
            await _open(visit, setup, private=private)

    @command.autocomplete("favourite")
    async def favourites(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        player_id = await app.store.players.id_of(interaction.user.id)
        saved = await app.store.setups.favourites(player_id, interaction.namespace.game)
        names = dict.fromkeys(
            each.name for each in saved if typed.casefold() in each.name.casefold()
        )
        return [Choice(name=name, value=name) for name in names][:CHOICE_LIMIT]


async def _saved(visit: Visit, game: str, favourite: str | None) -> dict[str, str]:
    setups = visit.app.store.setups
    if favourite is None:
        return await setups.house_rules(visit.interaction.guild_id, game)
    for each in await setups.favourites(visit.player.id, game):
        if each.name.casefold() == favourite.strip().casefold():
            return each.values
    raise Refusal("no-such-favourite", name=plain(favourite))


def _changed(words: Catalogue, setup: Setup, name: str, value: str) -> Setup:
    try:
        return setup.changing(name, value)
    except engine.OptionError:
        offered = [each.values for each in setup.open_options() if each.name == name]
        values = offered[0] if offered else (str(setup.rules.seats),)
        listed = ", ".join(value_name(words, setup.game, name, each) for each in values)
        raise Refusal(
            "no-such-value", option=wording(words, setup.game, name), values=listed
        ) from None


async def _open(visit: Visit, setup: Setup, *, private: bool) -> None:
    app, interaction = visit.app, visit.interaction
    if setup.mode is Mode.ONLINE and visit.in_dm:
        raise Refusal("needs-server")
    await visit.check_welcome(interaction.guild_id if setup.mode is Mode.ONLINE else None)
    moment = app.tables.moment()
    table = lobby.new(app.tables.new_id(), setup, visit.player, moment)
    table = replace(table, guild_id=interaction.guild_id)
    if setup.mode is Mode.ONLINE:
        code = app.tables.new_code()
        await _open_online(
            visit, replace(table, channel_id=interaction.channel_id, code=code, is_private=private)
        )
        return
    if setup.mode is Mode.COMPUTER:
        table = play.start(lobby.fill(table, table.host_id), moment)
    async with visit.playing_by_dm(table):
        await app.tables.open(table)


async def _open_online(visit: Visit, table: Table) -> None:
    app = visit.app
    app.rooms.check(table)
    post = visit.own_screen(table) if table.is_private else app.presenter.lobby(table)
    async with app.courier.opening(visit.reply, post):
        await app.tables.open(table)
