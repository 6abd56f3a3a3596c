"""/rules and /help."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

import engine
from bot.app import App
from bot.commands.visit import Click, visiting
from bot.refusal import Refusal
from bot.screens import guide
from bot.screens.routes import Verb


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    words = app.words

    @tree.command(name="rules", description=words("command-rules"))
    @app_commands.describe(game=words("command-rules-game"))
    async def rules(
        interaction: discord.Interaction, game: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        async with visiting(app, interaction) as visit:
            found = guide.games_called(words, game or "")
            await visit.reply.send(
                guide.rules_page(words, *found) if len(found) == 1 else guide.index(words)
            )

    @rules.autocomplete("game")
    async def games(_: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = guide.games_called(words, typed)
        return [Choice(name=", ".join(guide.names_of(words, game)), value=game) for game in found]

    @tree.command(name="help", description=words("command-help"))
    async def show_help(interaction: discord.Interaction) -> None:
        async with visiting(app, interaction) as visit:
            await visit.reply.send(guide.help_page(words))


def _game(click: Click) -> str:
    if click.value not in engine.GAMES:
        raise Refusal("unknown-button")
    return click.value


async def rules_page(click: Click) -> None:
    await click.reply.edit(guide.rules_page(click.app.words, _game(click)))


async def options_page(click: Click) -> None:
    await click.reply.edit(guide.options_page(click.app.words, _game(click)))


HANDLERS = {Verb.RULES: rules_page, Verb.RULES_OPTIONS: options_page}
