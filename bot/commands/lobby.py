"""The lobby's buttons, and its panel of seats."""

from functools import partial

from bot.commands.context import ClickContext
from bot.refusal import Refusal
from bot.screens import lobby as screens
from bot.screens import menu
from bot.screens.routes import Verb
from bot.tables import lobby, starting
from bot.tables.stage import Stage
from bot.tables.table import Table
from bot.text import listed_names


async def join(click: ClickContext) -> None:
    table = await click.table()
    await click.on_screen(partial(click.app.admission.join, table.id, click.as_seen_from(table)))


async def sit(click: ClickContext) -> None:
    table = await click.table()
    player = click.as_seen_from(table)
    await click.on_screen(partial(click.app.admission.sit, table.id, player, click.number()))


async def stand(click: ClickContext) -> None:
    await click.change_on_screen(partial(lobby.leave, player_id=click.player.id))


async def ready(click: ClickContext) -> None:
    await click.change_on_screen(partial(starting.ready, player_id=click.player.id))


async def hold(click: ClickContext) -> None:
    await click.change_on_screen(partial(starting.hold, host_id=click.player.id))


async def fill(click: ClickContext) -> None:
    await click.change_on_screen(lambda table, _: starting.fill(table, click.player.id))


async def start(click: ClickContext) -> None:
    async def start_and_deal() -> None:
        starting.check_open(await click.table())
        table = await click.app.admission.start(click.route.subject_id, click.player)
        if table.stage is Stage.OPENING:
            await click.app.table_rooms.open_room(table)

    await click.on_screen(start_and_deal)


async def _own_lobby(click: ClickContext) -> Table:
    table = await click.table()
    starting.check_open(table)
    table.own_seats(click.player.id)
    return table


async def _show_seats(click: ClickContext, table: Table) -> None:
    await click.show_panel(screens.seats_panel(click.table_view(table)))


async def seats(click: ClickContext) -> None:
    await _show_seats(click, await _own_lobby(click))


async def swap(click: ClickContext) -> None:
    if len(click.values) != 2:
        raise Refusal("unknown-button")
    one, other = map(click.number, click.values)
    swapping = partial(lobby.swap, player_id=click.player.id, one=one, other=other)
    await _show_seats(click, await click.change(swapping))


async def draw(click: ClickContext) -> None:
    await _show_seats(click, await click.change(partial(lobby.draw, host_id=click.player.id)))


async def kick(click: ClickContext) -> None:
    removing = partial(lobby.kick, host_id=click.player.id, player_id=click.number())
    await _show_seats(click, await click.change(removing))


async def lock(click: ClickContext) -> None:
    locked = click.value == "lock"
    table = await click.change(lambda t, _: lobby.lock(t, click.player.id, locked=locked))
    if table.stage is Stage.LOBBY:
        await _show_seats(click, table)
    else:
        await click.show_panel(menu.menu(click.table_view(table)))


async def share(click: ClickContext) -> None:
    view = click.table_view(await _own_lobby(click))
    await click.reply.ask(screens.share_form(view, click.route.argument))


async def share_names(click: ClickContext) -> None:
    sharing = partial(lobby.share_phone, player_id=click.player.id, names=listed_names(click.value))
    if click.route.argument == screens.IN_PANEL:
        await _show_seats(click, await click.change(sharing))
    else:
        await click.change_on_screen(sharing)


HANDLERS = {
    Verb.JOIN: join,
    Verb.SIT: sit,
    Verb.STAND: stand,
    Verb.READY: ready,
    Verb.HOLD: hold,
    Verb.FILL: fill,
    Verb.START: start,
    Verb.SEATS: seats,
    Verb.SWAP: swap,
    Verb.DRAW: draw,
    Verb.KICK: kick,
    Verb.LOCK: lock,
    Verb.SHARE: share,
    Verb.SHARE_NAMES: share_names,
}
