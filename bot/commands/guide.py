"""/rules and /help."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

import engine
from bot.app import App
from bot.commands.context import ClickContext, handling, words_for
from bot.commands.localising import label
from bot.refusal import Refusal
from bot.screens import guide
from bot.screens.routes import Verb


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    @tree.command(name="rules", description=label("command-rules"))
    @app_commands.describe(game=label("command-rules-game"))
    async def rules(
        interaction: discord.Interaction, game: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        async with handling(app, interaction) as context:
            words, found = context.words, guide.games_called(game or "")
            await context.reply.send(
                guide.rules_page(words, *found) if len(found) == 1 else guide.index(words)
            )

    @rules.autocomplete("game")
    async def games(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        words, found = await words_for(app, interaction), guide.games_called(typed)
        return [Choice(name=", ".join(guide.names_of(words, game)), value=game) for game in found]

    @tree.command(name="help", description=label("command-help"))
    async def show_help(interaction: discord.Interaction) -> None:
        async with handling(app, interaction) as context:
            await context.reply.send(guide.help_page(context.words))


def _game(click: ClickContext) -> str:
    if click.value not in engine.GAMES:
        raise Refusal("unknown-button")
    return click.value


async def rules_page(click: ClickContext) -> None:
    await click.reply.edit(guide.rules_page(click.words, _game(click)))


async def options_page(click: ClickContext) -> None:
    await click.reply.edit(guide.options_page(click.words, _game(click)))


HANDLERS = {Verb.RULES: rules_page, Verb.RULES_OPTIONS: options_page}
