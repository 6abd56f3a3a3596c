"""/leaderboard, /stats, /history and its replays, and /forget-me."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.commands import setups
from bot.commands.context import ClickContext, CommandContext, handling, player_for
from bot.commands.localising import label
from bot.delivery import permissions
from bot.history.career import careers
from bot.locales import Catalogue
from bot.refusal import Refusal
from bot.screens import history as screens
from bot.screens import menu
from bot.screens.layout import Screen, notice
from bot.screens.routes import Verb
from bot.screens.standings import TO_A_PAGE
from bot.tables.move import Mover
from bot.tables.seat import Player
from bot.tables.table import Table


def register(tree: app_commands.CommandTree[Any], app: App) -> None:
    @tree.command(name="leaderboard", description=label("command-leaderboard"))
    @app_commands.describe(game=label("command-game"))
    @app_commands.choices(game=setups.game_choices())
    @app_commands.guild_only()
    async def show_leaderboard(interaction: discord.Interaction, game: str) -> None:
        async with handling(app, interaction) as context:
            await context.reply.send(await leaderboard(app, context.guild.id, game, context.words))

    @tree.command(name="stats", description=label("command-stats"))
    @app_commands.describe(member=label("command-member"), game=label("command-game"))
    @app_commands.choices(game=setups.game_choices())
    @app_commands.guild_only()
    async def stats(
        interaction: discord.Interaction,
        member: discord.Member | None = None,
        game: str | None = None,
    ) -> None:
        async with handling(app, interaction) as context:
            person = await player_for(app, member) if member else context.player
            await context.reply.send(await _stats(context, person, game))

    @tree.command(name="history", description=label("command-history"))
    @app_commands.describe(member=label("command-member"))
    async def history(interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with handling(app, interaction) as context:
            person = await player_for(app, member) if member else context.player
            await context.reply.send(await _history(context, person, 0))

    @tree.command(name="forget-me", description=label("command-forget-me"))
    async def forget_me(interaction: discord.Interaction) -> None:
        async with handling(app, interaction) as context:
            await context.reply.send(screens.forgetting(context.words))


async def leaderboard(app: App, guild_id: int, game: str, words: Catalogue) -> Screen:
    ranked = (await app.ratings.ledger(guild_id, game)).ranked(3 * TO_A_PAGE)
    people = await app.store.members.get(guild_id, (player for player, _ in ranked))
    remembered = [each for each in ranked if people[each[0]].user_id]
    return screens.leaderboard(words, game, remembered[: 2 * TO_A_PAGE], people)


async def _stats(context: CommandContext, person: Player, game: str | None) -> Screen:
    app, guild_id = context.app, context.guild.id
    matches = await app.store.results.career(person.id, guild_id)
    found = await asyncio.to_thread(careers, person.id, matches)
    found = {each: career for each, career in found.items() if game in (None, each)}
    records = {
        each: (await app.ratings.ledger(guild_id, each)).records.get(person.id) for each in found
    }
    partners = filter(None, (career.best_partner for career in found.values()))
    return screens.stats(
        context.words, person, found, records, await app.store.members.get(guild_id, partners)
    )


async def _history(context: CommandContext, person: Player, page: int) -> Screen:
    is_own, most = person.id == context.player.id, screens.TO_A_PAGE
    matches = await context.app.store.results.of_player(
        person.id,
        context.interaction.guild_id if is_own else context.guild.id,
        reader=None if context.is_organiser else context.player.id,
        most=most + 1,
        skip=page * most,
    )
    return screens.history(
        context.words, person, matches[:most], page, has_more=len(matches) > most
    )


async def _readable(click: ClickContext, table_id: int) -> Table:
    """A finished match that this person may see every card of."""
    app = click.app
    if (match := await app.store.results.get(table_id)) is None:
        running = app.tables.get(table_id)
        is_seated = running and running.seats_of(click.player.id)
        raise Refusal("still-playing" if is_seated else "no-such-match")
    if click.player.id in match.sides:
        return await app.finished_tables.table(table_id)
    if match.guild_id is None or match.guild_id != click.interaction.guild_id:
        raise Refusal("no-such-match")
    table = await app.finished_tables.table(table_id)
    origin = app.access.origin(table)
    could_watch = not match.is_private and permissions.can_see(origin, click.interaction.user)
    if not could_watch and not click.is_organiser:
        raise Refusal("private-match")
    return table


async def _replayed(click: ClickContext, table_id: int, at: int = 0, *, move: int = 0) -> Screen:
    """At a step, or else at the one that holds a move."""
    table = await _readable(click, table_id)
    replay = await click.app.finished_tables.replay(table)
    page = await asyncio.to_thread(replay.page, at or replay.step_holding(move))
    return screens.replay(click.table_view(table), page)


async def history_page(click: ClickContext) -> None:
    person, wanted = click.player, click.route.subject_id
    if wanted != person.id:
        person = (await click.app.store.members.get(click.guild.id, [wanted]))[wanted]
    await click.reply.edit(await _history(click, person, click.page))


async def open_replay(click: ClickContext) -> None:
    await click.reply.send(await _replayed(click, click.number()))


async def step(click: ClickContext) -> None:
    await click.reply.edit(await _replayed(click, click.route.subject_id, click.number()))


async def review(click: ClickContext) -> None:
    table = await _readable(click, click.route.subject_id)
    if not (own := await asyncio.to_thread(_own_moves, table, click.player.id)):
        raise Refusal("nothing-to-review")
    mistakes = await click.app.computers.review(table, own)
    await click.reply.send(screens.review(click.table_view(table), mistakes))


def _own_moves(table: Table, player_id: int) -> set[int]:
    assert table.match is not None  # Any replaying that this takes is done here, off the loop.
    who = player_id, Mover.PLAYER
    return {at for at, move in enumerate(table.moves) if (move.player_id, move.mover) == who}


async def see_mistake(click: ClickContext) -> None:
    await click.reply.send(await _replayed(click, click.route.subject_id, move=click.number()))


async def record(click: ClickContext) -> None:
    table = await _readable(click, click.route.subject_id)
    view = click.table_view(table)
    assert table.match is not None
    text = await asyncio.to_thread(table.match.named(view.names).record)
    await click.reply.send(menu.record(view, text))


async def forget(click: ClickContext) -> None:
    await click.app.privacy.forget(click.player.id)
    await click.reply.edit(notice(click.words("forgotten")))


HANDLERS = {
    Verb.HISTORY: history_page,
    Verb.REPLAY: open_replay,
    Verb.STEP: step,
    Verb.REVIEW: review,
    Verb.MISTAKE: see_mistake,
    Verb.RECORD: record,
    Verb.FORGET_ME: forget,
}
