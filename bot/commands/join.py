"""Finding a table, or one's way back to it: /join, /tables, /hand, and substitutes."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.commands.context import Click, Visit, visiting
from bot.commands.localising import label
from bot.delivery import permissions
from bot.refusal import Refusal
from bot.screens import directory, menu
from bot.screens.layout import notice
from bot.screens.routes import Verb
from bot.tables import codes, lobby, seating
from bot.tables.table import Stage, Table


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    @tree.command(name="join", description=label("command-join"))
    @app_commands.describe(code=label("command-join-code"))
    async def join(interaction: discord.Interaction, code: app_commands.Range[str, 1, 40]) -> None:
        async with visiting(app, interaction) as visit:
            await _join(visit, _table_with(visit, code))

    @tree.command(name="tables", description=label("command-tables"))
    @app_commands.guild_only()
    async def tables(interaction: discord.Interaction) -> None:
        async with visiting(app, interaction) as visit:
            listed = [visit.scene(table) for table in app.tables if _is_listed(visit, table)]
            await visit.reply.send(directory.listing(visit.words, listed))

    @tree.command(name="hand", description=label("command-hand"))
    async def hand(interaction: discord.Interaction) -> None:
        async with visiting(app, interaction) as visit:
            own = app.tables.of_player(visit.player.id)
            match [table for table in own if table.room_id == interaction.channel_id] or own:
                case []:
                    raise Refusal("no-tables")
                case [table]:
                    await _bring_back(visit, table)
                case several:
                    await visit.reply.send(
                        directory.own_tables(visit.words, list(map(visit.scene, several)))
                    )


def _table_with(visit: Visit, typed: str) -> Table:
    app, code = visit.app, codes.as_meant(typed)
    app.guesses.check(visit.player.id, app.clock.now())
    if table := next((table for table in app.tables if table.code == code), None):
        return table
    app.guesses.missed(visit.player.id, app.clock.now())
    raise Refusal("no-such-code")


async def _join(visit: Visit, table: Table) -> None:
    if table.seats_of(visit.player.id):
        await _bring_back(visit, table)
        return
    if table.stage is Stage.PLAYING:
        await _offer_seats(visit, table)
        return
    await visit.check_welcome(table.guild_id)
    player = visit.as_seen_from(table)
    lobby.check_may_join(table, player)
    own_screen = visit.app.sync.opening(visit.reply, visit.own_screen(table))
    async with visit.playing_by_dm(table) if player.is_guest else own_screen:
        await visit.app.tables.change(table.id, partial(lobby.join, player=player))


def _is_listed(visit: Visit, table: Table) -> bool:
    if not table.is_online or table.is_private or table.guild_id != visit.interaction.guild_id:
        return False
    is_here = table.channel_id == visit.interaction.channel_id
    return is_here or permissions.can_see(visit.app.access.origin(table), visit.interaction.user)


async def _bring_back(visit: Visit, table: Table) -> None:
    table.own_seats(visit.player.id)
    async with visit.app.sync.opening(visit.reply, visit.own_screen(table)):
        pass


async def _offer_seats(visit: Visit, table: Table) -> None:
    await visit.check_welcome(table.guild_id)
    await visit.reply.send(
        menu.vacant_seats(visit.scene(table), seating.open_to(table, visit.player))
    )


async def my_hand(click: Click) -> None:
    await _bring_back(click, await click.table())


async def substitute(click: Click) -> None:
    await _offer_seats(click, await click.table())


async def ask(click: Click) -> None:
    app, table, seat = click.app, await click.table(), click.number()
    await click.check_welcome(table.guild_id)
    player = click.as_seen_from(table)
    seating.check_may_ask(table, player, seat)
    asking = partial(click.change, lambda t, _: seating.ask_for_seat(t, player, seat))
    if player.is_guest:
        spec = app.presenter.personal(table, player, by_dm=True)
        async with app.sync.checking_dms(spec, notice(click.words("taking-seat"))):
            await asking()
        await click.reply.edit(notice(click.words("see-dms")))
    else:
        await click.on_screen(asking)


HANDLERS = {Verb.HAND: my_hand, Verb.SUBSTITUTE: substitute, Verb.ASK: ask}
