"""A player's own screen, with their hand and buttons: in their DMs, or ephemeral in a server."""

from collections.abc import Iterator

from bot.screens import choices, commentary, lobby, result
from bot.screens.layout import (
    Button,
    ButtonStyle,
    Divider,
    Part,
    Screen,
    Tone,
    plain,
    rows,
    screen,
    small,
)
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from bot.tables.seat import SeatStatus
from bot.tables.stage import Stage
from bot.tables.timer import Wait
from engine import View


def personal(view: TableView) -> Screen:
    table, reader = view.table, view.table.reader
    if not (own := reader.seats):
        farewell = "farewell-kicked" if reader.is_kicked else "farewell"
        why = view.words("asking" if reader.is_asking_for_seat else farewell)
        stop = view.button("take-back", Verb.STOP_WAITING) if reader.is_asking_for_seat else None
        return screen(f"**{view.title}**", why, *rows(stop), tone=Tone.QUIET)
    if (match := table.match) is None:
        return lobby.lobby(view, is_public=False)
    has_room = not reader.is_guest and table.stage is not Stage.CLOSED
    heading = " · ".join(filter(None, [f"**{view.title}**", view.room_link if has_room else ""]))
    if table.stage is not Stage.PLAYING:
        return result.final(view, heading, is_personal=True)
    is_away = any(table.seats[seat].status is SeatStatus.AWAY for seat in own)
    return screen(
        heading,
        commentary.terms(view),
        *_between_hands(view) or in_play(view),
        *(_turn(view, match) if table.asked in own else [commentary.waiting(view)]),
        view.words("you-are-away") if is_away else None,
        Divider() if table.asked in own and not table.setup.turn_seconds else None,
        *_decision(view),
        *rows(
            view.button("come-back", Verb.BACK, style=ButtonStyle.GREEN) if is_away else None,
            view.button("resume", Verb.RESUME, style=ButtonStyle.GREEN)
            if table.wait is Wait.PAUSE
            else None,
            _hint_button(view, match),
            view.button("scores", Verb.SCORES),
            view.button("menu", Verb.MENU),
        ),
        tone=Tone.YOUR_TURN if table.asked in own else Tone.FELT,
        alert=_alert(view, is_away=is_away),
    )


def _alert(view: TableView, *, is_away: bool) -> str:
    """The notification's text, saying why the screen was resent. It never depends on the cards."""
    table, words, title = view.table, view.words, view.title
    if table.asked in table.reader.seats:
        if table.setup.turn_seconds is None:
            return words("alert-turn", title=title)
        time = words(f"option-speed-{table.setup.table['speed']}")
        return words("alert-timed-turn", title=title, time=time)
    if is_away:
        return words("alert-away", title=title)
    if request := table.reader.request_to_decide:
        return words("alert-request", title=title, name=plain(request.player.name))
    return words("alert-waiting", title=title)


def _between_hands(view: TableView) -> list[Part]:
    """The last trick and the score sheet, while they are being read."""
    table = view.table
    if table.last_hand is None:
        return []
    return [
        view.picture(table.last_hand),
        view.sheet(table.dealt, rows=2),
        *commentary.timeouts(view),
        *commentary.last_hands(view),
    ]


def in_play(view: TableView) -> list[Part]:
    return [view.picture(view.table.dealt), *commentary.news(view)]


def _turn(view: TableView, match: View) -> Iterator[Part]:
    table, words, viewer = view.table, view.words, match.seat
    assert table.asked is not None
    if viewer is None:
        yield f"### {words('hand-phone-to', name=view.name(table.asked))}"
        yield commentary.timed(view, words("cards-covered"))
        label = words("button-uncover", name=view.names[table.asked])
        yield from rows(Button(label, view.turn(Verb.UNCOVER), ButtonStyle.MAIN))
        return
    reserve = int(table.seats[viewer].reserve)
    if hint := table.reader.hint:
        reason = view.phrases(viewer).note(hint.reason)
        yield words("hint", action=choices.label(view, hint.action), reason=reason)
    yield f"**{choices.prompt(view, match)}**"
    yield from choices.buttons(view, match)
    # The clock goes under the buttons, so that its ring never comes between them and the hand.
    has_reserve = reserve and table.setup.turn_seconds and not table.setup.is_slow
    yield commentary.timed(view, "", small([words("reserve", n=reserve)]) if has_reserve else "")


def _hint_button(view: TableView, match: View) -> Button | None:
    table = view.table
    has_choice = len(match.legal_actions) > 1 and match.seat == table.asked
    if not (view.has_coach and table.allows_hints and has_choice) or table.reader.hint:
        return None
    return Button(view.words("button-hint"), view.turn(Verb.HINT))


def _decision(view: TableView) -> Iterator[Part]:
    """A vote or a substitute that needs this player's answer: one at a time, for want of room."""
    reader, words = view.table.reader, view.words
    if vote := reader.vote_to_answer:
        yield words(f"vote-{vote.motion}", name=view.name(vote.seat))
        yield from rows(
            view.button("agree", Verb.ANSWER, f"{vote.motion} yes", ButtonStyle.MAIN),
            view.button("play-on", Verb.ANSWER, f"{vote.motion} no"),
        )
    elif request := reader.request_to_decide:
        yield words(
            "substitute-asks", name=plain(request.player.name), seat=view.name(request.seat)
        )
        yield from rows(
            view.button("approve", Verb.DECIDE, f"{request.player.id} yes", ButtonStyle.MAIN),
            view.button("decline", Verb.DECIDE, f"{request.player.id} no"),
        )
    elif vote := reader.vote_agreed_to:
        yield words(f"vote-{vote.motion}-waiting")
        yield from rows(view.button("take-back", Verb.ANSWER, f"{vote.motion} no"))
