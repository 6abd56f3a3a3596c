"""The buttons on a player's own screen."""

from functools import partial
from random import Random

from bot.commands.context import ClickContext
from bot.refusal import Refusal
from bot.screens.routes import Verb
from bot.tables import play, reacting, seating, shortcuts, votes
from bot.tables.ballot import Motion
from bot.tables.talk import Reaction


async def move(click: ClickContext) -> None:
    who, number = click.player.id, click.route.move
    await click.change_on_screen(
        lambda t, change_context: play.choose(t, change_context, who, number, click.value)
    )
    click.app.panels.close(click.player.user_id)


async def consider(click: ClickContext) -> None:
    who, number = click.player.id, click.route.move
    await click.change_on_screen(lambda t, _: play.consider(t, who, number, click.value or None))


async def hint(click: ClickContext) -> None:
    who, number, app = click.player.id, click.route.move, click.app

    async def advise() -> None:
        table = await click.table()
        if not table.is_friendly:
            raise Refusal("no-hints-here")
        view = table.in_play.view(play.asked_seat(table, who, number))
        advice = await app.computers.hint(view, Random(app.tables.context().rng.random()))
        await click.change(lambda latest, _: play.hinted(latest, who, number, advice))

    await click.on_screen(advise)


async def uncover(click: ClickContext) -> None:
    await click.change_on_screen(
        partial(play.uncover, player_id=click.player.id, move_number=click.route.move)
    )


async def come_back(click: ClickContext) -> None:
    await click.change_on_screen(partial(seating.come_back, player_id=click.player.id))


async def resume(click: ClickContext) -> None:
    await click.change_on_screen(partial(votes.resume, player_id=click.player.id))


def motion_in(click: ClickContext) -> tuple[Motion, str]:
    motion, _, rest = click.value.partition(" ")
    if motion not in set(Motion):
        raise Refusal("unknown-button")
    return Motion(motion), rest


async def answer(click: ClickContext) -> None:
    motion, said = motion_in(click)
    vote = partial(votes.answer, player_id=click.player.id, motion=motion, agree=said == "yes")
    await click.change_on_screen(vote)


async def decide(click: ClickContext) -> None:
    asker, _, said = click.value.partition(" ")
    who, asker_id = click.player.id, click.number(asker)
    await click.change_on_screen(
        partial(seating.decide, player_id=who, asker_id=asker_id, approve=said == "yes")
    )


async def play_out(click: ClickContext) -> None:
    await click.change_on_screen(
        partial(shortcuts.play_out, player_id=click.player.id, move_number=click.route.move)
    )


async def move_on(click: ClickContext) -> None:
    await click.change_on_screen(
        partial(shortcuts.move_on, player_id=click.player.id, move_number=click.route.move)
    )
    click.app.panels.close(click.player.user_id)


async def undo(click: ClickContext) -> None:
    await click.change_on_screen(
        partial(shortcuts.undo, player_id=click.player.id, move_at=click.number())
    )


async def react(click: ClickContext) -> None:
    if click.value not in set(Reaction):
        raise Refusal("unknown-button")
    await click.change_on_screen(
        lambda t, _: reacting.react(t, click.player.id, Reaction(click.value))
    )


HANDLERS = {
    Verb.MOVE: move,
    Verb.CONSIDER: consider,
    Verb.HINT: hint,
    Verb.UNCOVER: uncover,
    Verb.BACK: come_back,
    Verb.RESUME: resume,
    Verb.ANSWER: answer,
    Verb.DECIDE: decide,
    Verb.PLAY_OUT: play_out,
    Verb.MOVE_ON: move_on,
    Verb.UNDO: undo,
    Verb.REACT: react,
}
