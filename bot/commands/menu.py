"""The panels beside a running table: its menu and scores."""

from functools import partial

from bot.commands.context import Click
from bot.commands.turn import motion_in
from bot.refusal import Refusal
from bot.screens import menu as screens
from bot.screens.routes import Verb
from bot.tables import seating, votes
from bot.tables.table import Motion


async def menu(click: Click) -> None:
    panel = screens.menu(click.scene(await click.table()), click.player.id)
    await (click.reply.edit(panel) if click.value == "back" else click.reply.send(panel))


async def scores(click: Click) -> None:
    table = await click.table()
    table.own_seats(click.player.id)
    await click.reply.send(screens.scores(click.scene(table), click.player.id))


async def confirm(click: Click) -> None:
    if click.value not in (screens.LEAVE, Motion.ABANDON, Motion.CONCEDE):
        raise Refusal("unknown-button")
    scene = click.scene(await click.table())
    await click.reply.edit(screens.confirmation(scene, click.player.id, click.value))


async def propose(click: Click) -> None:
    motion, seat = motion_in(click)
    who = click.player.id
    await click.change(
        partial(votes.propose, player_id=who, motion=motion, seat=click.number(seat))
    )
    await click.reply.dismiss()


async def leave(click: Click) -> None:
    await click.change(partial(seating.leave, player_id=click.player.id))
    await click.reply.dismiss()


HANDLERS = {
    Verb.MENU: menu,
    Verb.SCORES: scores,
    Verb.CONFIRM: confirm,
    Verb.PROPOSE: propose,
    Verb.LEAVE: leave,
}
