"""A setup from a command's arguments."""

import discord
from discord.app_commands import Choice, locale_str

import engine
from bot.app import App
from bot.commands.context import CommandContext, player_for
from bot.commands.localising import composed
from bot.locales import Catalogue
from bot.refusal import Refusal
from bot.screens.guide import names_of
from bot.screens.layout import CHOICE_LIMIT, plain
from bot.screens.options import value_name, wording
from bot.tables.setup import Setup


def game_choices() -> list[Choice[str]]:
    def names(game: str) -> locale_str:
        return composed(lambda words: " / ".join(names_of(words, game)[:2]))

    return [Choice(name=names(game), value=game) for game in engine.GAMES]


async def favourite_choices(
    app: App, interaction: discord.Interaction, typed: str
) -> list[Choice[str]]:
    player = await player_for(app, interaction.user)
    kept = await app.saved_setups.favourites(player.id, interaction.namespace.game)
    names = dict.fromkeys(each.name for each in kept if typed.casefold() in each.name.casefold())
    return [Choice(name=name, value=name) for name in names][:CHOICE_LIMIT]


async def saved(context: CommandContext, game: str, favourite: str | None) -> dict[str, str]:
    """The favourite that was named, or else the house rules."""
    setups = context.app.saved_setups
    if favourite is None:
        return await setups.house_rules(context.interaction.guild_id, game)
    for each in await setups.favourites(context.player.id, game):
        if each.name.casefold() == favourite.strip().casefold():
            return each.values
    raise Refusal("no-such-favourite", name=plain(favourite))


def changed(words: Catalogue, setup: Setup, name: str, value: str) -> Setup:
    try:
        return setup.changing(name, value)
    except engine.OptionError:
        offered = [each.values for each in setup.open_options() if each.name == name]
        values = offered[0] if offered else (str(setup.rules.seats),)
        listed = ", ".join(value_name(words, setup.game, name, each) for each in values)
        raise Refusal(
            "no-such-value", option=wording(words, setup.game, name), values=listed
        ) from None
