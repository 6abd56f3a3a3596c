"""/league, and /setup, which names the organisers."""

from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.commands.league import entering, founding, importing, organising, reading
from bot.commands.league.arguments import Commands
from bot.commands.visit import MANAGER, visiting
from bot.refusal import Refusal

HANDLERS = {**entering.HANDLERS, **reading.HANDLERS}


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    words = app.words
    group = app_commands.Group(name="league", description=words("command-league"), guild_only=True)
    tree.add_command(group)
    for module in (entering, reading, founding, importing, organising):
        module.register(Commands(group, app))

    @tree.command(name="setup", description=words("command-setup"))
    @app_commands.describe(organisers=words("command-setup-organisers"))
    @app_commands.guild_only()
    @app_commands.default_permissions(MANAGER)
    async def setup(interaction: discord.Interaction, organisers: discord.Role) -> None:
        async with visiting(app, interaction) as visit:
            if not visit.may(MANAGER):
                raise Refusal("not-manager")
            await app.store.servers.set_organiser_role(visit.guild.id, organisers.id)
            await visit.say("organisers-set", role=organisers.mention)
