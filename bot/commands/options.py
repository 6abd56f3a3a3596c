"""The host's options panel, favourites and house rules."""

from typing import Any

import discord
from discord import app_commands

import engine
from bot.app import App
from bot.commands.context import MANAGER, ClickContext, handling
from bot.commands.localising import label
from bot.refusal import Refusal, Stale
from bot.screens import options as screens
from bot.screens.layout import Screen, plain
from bot.screens.routes import Verb
from bot.tables import lobby
from bot.tables.context import ChangeContext
from bot.tables.setup import Setup
from bot.tables.stage import Stage
from bot.tables.table import Table
from bot.text import one_line


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    @tree.command(name="favourites", description=label("command-favourites"))
    async def favourites(interaction: discord.Interaction) -> None:
        async with handling(app, interaction) as context:
            saved = await app.saved_setups.favourites(context.player.id)
            await context.reply.send(screens.favourites_list(context.words, saved))


async def _panel(click: ClickContext, table: Table, picked: str = "") -> Screen:
    if table.stage is not Stage.LOBBY or table.host_id != click.player.id:
        return screens.explained(click.table_view(table))
    favourites = await click.app.saved_setups.favourites(click.player.id, table.setup.game)
    return screens.panel(
        click.table_view(table), favourites, picked, manages_server=click.may(MANAGER, table)
    )


async def options(click: ClickContext) -> None:
    await click.reply.send(await _panel(click, await click.table()))


async def pick(click: ClickContext) -> None:
    await click.reply.edit(await _panel(click, await click.table(), click.value))


async def set_value(click: ClickContext) -> None:
    def change(table: Table, change_context: ChangeContext) -> Table:
        try:
            setup = table.setup.changing(click.route.argument, click.value)
        except engine.OptionError:
            raise Stale from None
        return lobby.set_up(table, change_context, click.player.id, setup)

    await click.reply.edit(await _panel(click, await click.change(change), click.route.argument))


async def load(click: ClickContext) -> None:
    table, setups = await click.table(), click.app.saved_setups
    game = table.setup.game
    saved = {str(each.id): each.values for each in await setups.favourites(click.player.id, game)}
    saved |= {
        screens.STANDARD: {},
        screens.HOUSE: await setups.house_rules(table.venue.guild_id, game),
    }
    if click.value not in saved:
        raise Stale
    setup = Setup.of(game, table.setup.mode, saved[click.value])
    if table.venue.is_private:
        setup = setup.changing("room", table.setup.table["room"])
    table = await click.change(
        lambda t, change_context: lobby.set_up(t, change_context, click.player.id, setup)
    )
    await click.reply.edit(await _panel(click, table))


async def save(click: ClickContext) -> None:
    await click.reply.ask(screens.save_form(click.table_view(await click.table())))


async def save_as(click: ClickContext) -> None:
    name, setup = one_line(click.value), (await click.table()).setup
    await click.app.saved_setups.save_favourite(click.player.id, name, setup)
    await click.say("favourite-saved", name=plain(name))


async def forget(click: ClickContext) -> None:
    setups = click.app.saved_setups
    await setups.forget_favourite(click.player.id, click.number())
    await click.reply.edit(
        screens.favourites_list(click.words, await setups.favourites(click.player.id))
    )


async def house(click: ClickContext) -> None:
    table = await click.table()
    if table.venue.guild_id is None or not click.may(MANAGER, table):
        raise Refusal("not-manager")
    await click.app.saved_setups.save_house_rules(table.venue.guild_id, table.setup)
    await click.say("house-rules-saved", game=click.words(f"game-{table.setup.game}"))


async def lock(click: ClickContext) -> None:
    locked = click.value == "lock"
    table = await click.change(lambda t, _: lobby.lock(t, click.player.id, locked=locked))
    await click.reply.edit(await _panel(click, table))


async def kick(click: ClickContext) -> None:
    table = await click.change(lambda t, _: lobby.kick(t, click.player.id, click.number()))
    await click.reply.edit(await _panel(click, table))


HANDLERS = {
    Verb.OPTIONS: options,
    Verb.PICK: pick,
    Verb.SET: set_value,
    Verb.LOAD: load,
    Verb.SAVE: save,
    Verb.SAVE_AS: save_as,
    Verb.FORGET: forget,
    Verb.HOUSE: house,
    Verb.LOCK: lock,
    Verb.KICK: kick,
}
