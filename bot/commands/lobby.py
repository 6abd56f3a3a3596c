"""The lobby's buttons."""

from functools import partial

from bot.commands.context import ClickContext
from bot.screens import lobby as screens
from bot.screens.routes import Verb
from bot.tables import lobby
from bot.tables.stage import Stage
from bot.text import one_line


async def join(click: ClickContext) -> None:
    table = await click.table()
    await click.on_screen(partial(click.app.admission.join, table.id, click.as_seen_from(table)))


async def sit(click: ClickContext) -> None:
    table = await click.table()
    player = click.as_seen_from(table)
    await click.on_screen(partial(click.app.admission.sit, table.id, player, click.number()))


async def stand(click: ClickContext) -> None:
    await click.change_on_screen(lambda table, _: lobby.leave(table, click.player.id))


async def fill(click: ClickContext) -> None:
    await click.change_on_screen(lambda table, _: lobby.fill(table, click.player.id))


async def start(click: ClickContext) -> None:
    async def start_and_deal() -> None:
        lobby.check_open(await click.table())
        table = await click.app.admission.start(click.route.subject_id, click.player)
        if table.stage is Stage.OPENING:
            await click.app.table_rooms.open_room(table)

    await click.on_screen(start_and_deal)


async def share(click: ClickContext) -> None:
    table = await click.table()
    lobby.check_open(table)
    table.own_seats(click.player.id)
    await click.reply.ask(screens.share_form(click.table_view(table)))


async def share_names(click: ClickContext) -> None:
    names = list(filter(None, map(one_line, click.value.splitlines())))
    await click.change_on_screen(lambda table, _: lobby.share_phone(table, click.player.id, names))


HANDLERS = {
    Verb.JOIN: join,
    Verb.SIT: sit,
    Verb.STAND: stand,
    Verb.FILL: fill,
    Verb.START: start,
    Verb.SHARE: share,
    Verb.SHARE_NAMES: share_names,
}
