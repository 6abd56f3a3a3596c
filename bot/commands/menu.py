"""The panels beside a running table: its menu and scores."""

from functools import partial

from bot.commands.context import ClickContext
from bot.commands.turn import motion_in
from bot.refusal import Refusal
from bot.screens import menu as screens
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from bot.tables import seating, votes
from bot.tables.ballot import Motion


async def _own_view(click: ClickContext) -> TableView:
    table = await click.table()
    table.own_seats(click.player.id)
    return click.table_view(table)


async def menu(click: ClickContext) -> None:
    panel = screens.menu(await _own_view(click))
    await (click.reply.edit(panel) if click.value == "back" else click.reply.send(panel))


async def scores(click: ClickContext) -> None:
    await click.reply.send(screens.scores(await _own_view(click)))


async def confirm(click: ClickContext) -> None:
    if click.value not in (screens.LEAVE, Motion.ABANDON, Motion.CONCEDE):
        raise Refusal("unknown-button")
    await click.reply.edit(screens.confirmation(await _own_view(click), click.value))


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
