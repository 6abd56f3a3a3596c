"""Fetching players: Invite, Call players and /call-me."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

import engine
from bot.app import App
from bot.commands.context import ClickContext, CommandContext, handling, player_for
from bot.commands.localising import label
from bot.delivery import permissions
from bot.refusal import Refusal
from bot.screens import calling
from bot.screens.layout import notice, plain
from bot.screens.routes import Verb
from bot.tables import inviting
from bot.tables.seat import Player
from bot.tables.table import Table


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    @tree.command(name="call-me", description=label("command-call-me"))
    @app_commands.guild_only()
    async def command(interaction: discord.Interaction) -> None:
        async with handling(app, interaction) as context:
            await call_me(context)


async def invitee(context: CommandContext, table: Table, member: discord.Member) -> Player:
    """Refuses someone whom a mention where the table began would not reach."""
    origin = permissions.audience(context.app.access.origin(table))
    if member.bot or (origin and not permissions.can_see(origin, member)):
        raise Refusal("invitee-cannot-see")
    return await player_for(context.app, member)


async def _table_to_invite_to(click: ClickContext) -> Table:
    table = await click.table()
    inviting.check_may_ask_people(table, click.player.id)
    if click.interaction.guild_id != table.venue.guild_id:
        raise Refusal("invite-in-server")
    return table


async def invite(click: ClickContext) -> None:
    await click.show_panel(calling.picker(click.table_view(await _table_to_invite_to(click))))


async def invitees(click: ClickContext) -> None:
    table, lines = await _table_to_invite_to(click), []
    for user_id in map(int, click.values):
        try:
            member = await click.guild.fetch_member(user_id)
            await click.app.invitations.invite(
                table, click.player, await invitee(click, table, member)
            )
        except discord.NotFound:
            lines.append(click.words("refused-not-a-member"))
        except Refusal as refusal:
            lines.append(f"✗ **{plain(member.display_name)}**: {refusal.worded(click.words)}")
        else:
            lines.append(click.words("invitation-sent", name=plain(member.display_name)))
    await click.show_panel(calling.picker(click.table_view(table), *lines))


async def decline(click: ClickContext) -> None:
    await click.change(partial(inviting.decline, player_id=click.player.id))
    await click.say("invitation-declined")


async def call(click: ClickContext) -> None:
    called = await click.app.invitations.call(click.route.subject_id, click.player)
    await click.say("players-called", n=called)


async def call_me(context: CommandContext) -> None:
    games = await context.app.invitations.games_of(context.guild.id, context.player.id)
    await context.reply.send(calling.call_me(context.words, games))


async def call_games(click: ClickContext) -> None:
    games = [game for game in click.values if game in engine.GAMES]
    await click.app.invitations.set_games(click.guild.id, click.player.id, games)
    await click.reply.edit(calling.call_me(click.words, games))


async def stop_calls(click: ClickContext) -> None:
    await click.app.invitations.set_games(click.guild.id, click.player.id, ())
    clicked = click.interaction.message
    if clicked and clicked.flags.ephemeral:
        await click.reply.edit(calling.call_me(click.words, ()))
    else:
        await click.reply.send(notice(click.words("calls-stopped")))


HANDLERS = {
    Verb.INVITE: invite,
    Verb.INVITEES: invitees,
    Verb.DECLINE: decline,
    Verb.CALL: call,
    Verb.CALL_ME: call_me,
    Verb.CALL_GAMES: call_games,
    Verb.STOP_CALLS: stop_calls,
}
