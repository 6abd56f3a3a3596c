"""The room's messages, which hold public information only."""

from bot.screens import commentary, personal, result
from bot.screens.layout import ButtonStyle, Screen, Tone, rows, screen, small
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from bot.tables import seating
from bot.tables.seat import Player
from bot.tables.stage import Stage
from bot.tables.timer import Wait


def table_message(view: TableView) -> Screen:
    table, heading = view.table, f"**{view.title}**"
    if table.stage is not Stage.PLAYING:
        return result.final(view, heading, None, is_personal=False)
    # Between hands the sheet has a message of its own, so the last trick is enough here.
    finished = table.screen.last_hand if table.timer.wait is Wait.SHEET else None
    return screen(
        heading,
        commentary.terms(view),
        *(
            [view.picture(finished.view(None))]
            if finished
            else personal.in_play(view, table.in_play.view(None))
        ),
        commentary.waiting(view),
        *rows(
            view.button("hand", Verb.HAND, style=ButtonStyle.MAIN),
            view.button("rules", Verb.OPTIONS),
            view.button("substitute", Verb.SUBSTITUTE) if seating.vacancies(table) else None,
        ),
    )


def score_sheet(view: TableView) -> Screen:
    match = view.table.match
    assert match is not None
    return screen(*commentary.last_hands(view, match.view(None)), view.sheet(match, None, rows=5))


def ping(view: TableView, player: Player, why: str) -> Screen:
    """For a player whom we cannot DM."""
    text = view.words(f"ping-{why}", mention=f"<@{player.user_id}>")
    return screen(
        text,
        small([commentary.with_deadline(view, view.title) if why == "turn" else view.title]),
        *rows(view.button("hand", Verb.HAND, style=ButtonStyle.MAIN)),
        tone=Tone.YOUR_TURN,
        mentions=[player.user_id],
    )
