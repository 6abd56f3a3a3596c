"""The panels beside a running table: its menu and scores."""

from functools import partial

from bot.commands.context import ClickContext
from bot.commands.turn import motion_in
from bot.refusal import Refusal
from bot.screens import menu as screens
from bot.screens.routes import Verb
from bot.tables import seating, votes
from bot.tables.ballot import Motion


async def menu(click: ClickContext) -> None:
    panel = screens.menu(click.table_view(await click.table()), click.player.id)
    await (click.reply.edit(panel) if click.value == "back" else click.reply.send(panel))


async def scores(click: ClickContext) -> None:
    table = await click.table()
    table.own_seats(click.player.id)
    await click.reply.send(screens.scores(click.table_view(table), click.player.id))


async def confirm(click: ClickContext) -> None:
    if click.value not in (screens.LEAVE, Motion.ABANDON, Motion.CONCEDE):
        raise Refusal("unknown-button")
    view = click.table_view(await click.table())
    await click.reply.edit(screens.confirmation(view, click.player.id, click.value))


async def propose(click: ClickContext) -> None:
    motion, seat = motion_in(click)
    who = click.player.id
    await click.change(
        partial(votes.propose, player_id=who, motion=motion, seat=click.number(seat))
    )
    await click.reply.dismiss()


async def leave(click: ClickContext) -> None:
    await click.change(partial(seating.leave, player_id=click.player.id))
    await click.reply.dismiss()


HANDLERS = {
    Verb.MENU: menu,
    Verb.SCORES: scores,
    Verb.CONFIRM: confirm,
    Verb.PROPOSE: propose,
    Verb.LEAVE: leave,
}
