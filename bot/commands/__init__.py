"""Slash commands and buttons: parse, authorise, call, answer."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.commands import (
    finding,
    guide,
    history,
    league,
    lobby,
    menu,
    moderate,
    options,
    play,
    settings,
    turn,
)
from bot.commands.visit import Click, is_admitted, visiting
from bot.refusal import Refusal
from bot.screens.routes import Route, Verb

HANDLERS: dict[Verb, Callable[[Click], Awaitable[None]]] = {
    **lobby.HANDLERS,
    **options.HANDLERS,
    **turn.HANDLERS,
    **menu.HANDLERS,
    **finding.HANDLERS,
    **guide.HANDLERS,
    **league.HANDLERS,
    **history.HANDLERS,
    **settings.HANDLERS,
}

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, app: App) -> None:
        super().__init__(client)
        self._app = app
        for module in (play, finding, options, guide, moderate, league, history, settings):
            module.register(self, app)

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await is_admitted(self._app, interaction)


async def route(app: App, interaction: discord.Interaction) -> None:
    """The one way in for every button, select and form."""
    if interaction.type not in _CLICKS or not await is_admitted(app, interaction):
        return
    data: Mapping[str, Any] = interaction.data or {}
    async with visiting(app, interaction) as visit:
        if (parsed := Route.parse(data["custom_id"])) is None:
            raise Refusal("unknown-button")
        click = Click(app, visit.reply, visit.player, parsed, _value(data, parsed))
        await HANDLERS[parsed.verb](click)


def _value(data: Mapping[str, Any], parsed: Route) -> str:
    match data:
        case {"values": [str(selected), *_]}:
            return selected
        case {"components": [{"component": field}, *_]}:
            return str(field.get("value") or "")
    return parsed.argument
