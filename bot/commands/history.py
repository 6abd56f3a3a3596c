"""/leaderboard, /stats, /history and its replays, and /forget-me."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.commands import setups
from bot.commands.visit import Click, Visit, player_for, visiting
from bot.delivery import permissions
from bot.history import replay
from bot.history.career import careers
from bot.refusal import Refusal
from bot.screens import history as screens
from bot.screens import menu
from bot.screens.layout import Screen, notice
from bot.screens.routes import Verb
from bot.screens.standings import TO_A_PAGE
from bot.tables.table import Player, Table


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    words = app.words

    @tree.command(name="leaderboard", description=words("command-leaderboard"))
    @app_commands.describe(game=words("command-game"))
    @app_commands.choices(game=setups.game_choices(words))
    @app_commands.guild_only()
    async def show_leaderboard(interaction: discord.Interaction, game: str) -> None:
        async with visiting(app, interaction) as visit:
            await visit.reply.send(await leaderboard(app, visit.guild.id, game))

    @tree.command(name="stats", description=words("command-stats"))
    @app_commands.describe(member=words("command-member"), game=words("command-game"))
    @app_commands.choices(game=setups.game_choices(words))
    @app_commands.guild_only()
    async def stats(
        interaction: discord.Interaction,
        member: discord.Member | None = None,
        game: str | None = None,
    ) -> None:
        async with visiting(app, interaction) as visit:
            person = await player_for(app, member) if member else visit.player
            await visit.reply.send(await _stats(app, visit.guild.id, person, game))

    @tree.command(name="history", description=words("command-history"))
    @app_commands.describe(member=words("command-member"))
    async def history(interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with visiting(app, interaction) as visit:
            person = await player_for(app, member) if member else visit.player
            await visit.reply.send(await _history(visit, person, 0))

    @tree.command(name="forget-me", description=words("command-forget-me"))
    async def forget_me(interaction: discord.Interaction) -> None:
        async with visiting(app, interaction) as visit:
            await visit.reply.send(screens.forgetting(words))


async def leaderboard(app: App, guild_id: int, game: str) -> Screen:
    ranked = (await app.ratings.ledger(guild_id, game)).ranked(3 * TO_A_PAGE)
    people = await app.store.members.get(guild_id, (player for player, _ in ranked))
    remembered = [each for each in ranked if people[each[0]].user_id]
    return screens.leaderboard(app.words, game, remembered[: 2 * TO_A_PAGE], people)


async def _stats(app: App, guild_id: int, person: Player, game: str | None) -> Screen:
    found = careers(person.id, await app.store.results.career(person.id, guild_id))
    found = {each: career for each, career in found.items() if game in (None, each)}
    records = {
        each: (await app.ratings.ledger(guild_id, each)).records.get(person.id) for each in found
    }
    partners = filter(None, (career.best_partner for career in found.values()))
    return screens.stats(
        app.words, person, found, records, await app.store.members.get(guild_id, partners)
    )


async def _history(visit: Visit, person: Player, page: int) -> Screen:
    is_own, most = person.id == visit.player.id, screens.TO_A_PAGE
    matches = await visit.app.store.results.of_player(
        person.id,
        visit.interaction.guild_id if is_own else visit.guild.id,
        reader=None if await visit.is_organiser() else visit.player.id,
        most=most + 1,
        skip=page * most,
    )
    return screens.history(
        visit.app.words, person, matches[:most], page, has_more=len(matches) > most
    )


async def _readable(click: Click, table_id: int) -> Table:
    """A finished match that this person may see every card of."""
    app = click.app
    table, match = await app.tables.find(table_id), await app.store.results.get(table_id)
    if table and table.seats_of(click.player.id) and match is None:
        raise Refusal("still-playing")
    if table is None or match is None:
        raise Refusal("no-such-match")
    if click.player.id in match.sides:
        return table
    if match.guild_id is None or match.guild_id != click.interaction.guild_id:
        raise Refusal("no-such-match")
    origin = app.rooms.origin(table)
    could_watch = not match.is_private and permissions.can_see(origin, click.interaction.user)
    if not could_watch and not await click.is_organiser():
        raise Refusal("private-match")
    return table


async def _replayed(click: Click, table_id: int, at: int) -> Screen:
    table = await _readable(click, table_id)
    assert table.match is not None
    steps = await asyncio.to_thread(
        replay.steps, table.match.header(), [move.line for move in table.moves]
    )
    return screens.replay(click.scene(table), steps, at)


async def history_page(click: Click) -> None:
    person, wanted = click.player, click.route.table
    if wanted != person.id:
        person = (await click.app.store.members.get(click.guild.id, [wanted]))[wanted]
    await click.reply.edit(await _history(click, person, click.page))


async def open_replay(click: Click) -> None:
    await click.reply.send(await _replayed(click, click.number(), 0))


async def step(click: Click) -> None:
    await click.reply.edit(await _replayed(click, click.route.table, click.number()))


async def record(click: Click) -> None:
    await click.reply.send(menu.record(click.scene(await _readable(click, click.route.table))))


async def forget(click: Click) -> None:
    await click.app.privacy.forget(click.player.id)
    await click.reply.edit(notice(click.app.words("forgotten")))


HANDLERS = {
    Verb.HISTORY: history_page,
    Verb.REPLAY: open_replay,
    Verb.STEP: step,
    Verb.RECORD: record,
    Verb.FORGET_ME: forget,
}
