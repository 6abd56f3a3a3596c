"""The room's messages, which hold public information only."""

from bot.screens import commentary, personal, result
from bot.screens.layout import Screen, Style, Tone, rows, screen, small
from bot.screens.routes import Verb
from bot.screens.table_view import Scene
from bot.tables import seating
from bot.tables.table import Player, Stage, Wait


def table_message(scene: Scene) -> Screen:
    table, heading = scene.table, f"**{scene.title}**"
    if table.stage is not Stage.PLAYING:
        return result.final(scene, heading, None, is_personal=False)
    # Between hands the sheet has a message of its own, so the last trick is enough here.
    finished = table.last_hand if table.wait is Wait.SHEET else None
    return screen(
        heading,
        commentary.terms(scene),
        *(
            [scene.picture(finished.view(None))]
            if finished
            else personal.in_play(scene, table.in_play.view(None))
        ),
        commentary.waiting(scene),
        *rows(
            scene.button("hand", Verb.HAND, style=Style.MAIN),
            scene.button("rules", Verb.OPTIONS),
            scene.button("substitute", Verb.SUBSTITUTE) if seating.vacancies(table) else None,
        ),
    )


def score_sheet(scene: Scene) -> Screen:
    match = scene.table.match
    assert match is not None
    return screen(*commentary.last_hands(scene, match.view(None)), scene.sheet(match, None, rows=5))


def ping(scene: Scene, player: Player, why: str) -> Screen:
    """For a player whom we cannot DM."""
    text = scene.words(f"ping-{why}", mention=f"<@{player.user_id}>")
    return screen(
        text,
        small([commentary.with_deadline(scene, scene.title) if why == "turn" else scene.title]),
        *rows(scene.button("hand", Verb.HAND, style=Style.MAIN)),
        tone=Tone.YOUR_TURN,
        mentions=[player.user_id],
    )
