"""One message that is the whole game for one player: in their DMs, or ephemeral in a server."""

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
from bot.tables import seating, votes
from bot.tables.seat import Player, SeatStatus
from bot.tables.stage import Stage
from bot.tables.timer import Wait
from engine import View


def personal(view: TableView, player: Player) -> Screen:
    table = view.table
    own = table.seats_of(player.id)
    if not own:
        is_asking = table.access.request and table.access.request.player.id == player.id
        farewell = "farewell-kicked" if player.id in table.access.kicked else "farewell"
        why = view.words("asking" if is_asking else farewell)
        return screen(f"**{view.title}**", why, tone=Tone.QUIET)
    if table.match is None:
        return lobby.lobby(view, is_public=False)
    # A shared phone shows what a spectator sees, except to the one who has just tapped for theirs.
    is_uncovered = table.screen.uncovered in own and table.screen.uncovered == table.asked
    viewer = own[0] if len(own) == 1 else table.screen.uncovered if is_uncovered else None
    has_room = not player.is_guest and table.stage is not Stage.CLOSED
    heading = " · ".join(filter(None, [f"**{view.title}**", view.room_link if has_room else ""]))
    if table.stage is not Stage.PLAYING:
        return result.final(view, heading, viewer, is_personal=True)
    is_away = any(table.seats[seat].status is SeatStatus.AWAY for seat in own)
    match = table.in_play.view(viewer)
    return screen(
        heading,
        commentary.terms(view),
        *between_hands(view, viewer) or in_play(view, match),
        *(_turn(view, match) if table.asked in own else [commentary.waiting(view)]),
        view.words("you-are-away") if is_away else None,
        Divider() if table.asked in own and not table.setup.turn_seconds else None,
        *_business(view, player),
        *rows(
            view.button("come-back", Verb.BACK, style=ButtonStyle.GREEN) if is_away else None,
            view.button("resume", Verb.RESUME, style=ButtonStyle.GREEN)
            if table.timer.wait is Wait.PAUSE
            else None,
            _hint_button(view, match),
            view.button("scores", Verb.SCORES),
            view.button("menu", Verb.MENU),
        ),
        tone=Tone.YOUR_TURN if table.asked in own else Tone.FELT,
        alert=_alert(view, player, is_away=is_away),
    )


def _alert(view: TableView, player: Player, *, is_away: bool) -> str:
    """Why the screen has come as a new message. It is the same whatever cards the player holds."""
    table, words, title = view.table, view.words, view.title
    if table.asked in table.seats_of(player.id):
        if table.setup.turn_seconds is None:
            return words("alert-turn", title=title)
        time = words(f"option-speed-{table.setup.table['speed']}")
        return words("alert-timed-turn", title=title, time=time)
    if is_away:
        return words("alert-away", title=title)
    if (request := table.access.request) and seating.approver(table, request.seat) == player:
        return words("alert-request", title=title, name=plain(request.player.name))
    return words("alert-waiting", title=title)


def between_hands(view: TableView, viewer: int | None) -> list[Part]:
    """The last trick and the score sheet, while they are being read."""
    table = view.table
    if table.timer.wait is not Wait.SHEET or table.screen.last_hand is None:
        return []
    return [
        view.picture(table.screen.last_hand.view(viewer)),
        view.sheet(table.in_play, viewer, rows=2),
        *commentary.timeouts(view),
        *commentary.last_hands(view, table.in_play.view(viewer)),
    ]


def in_play(view: TableView, match: View) -> list[Part]:
    return [view.picture(match), *commentary.news(view, match)]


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
    if hint := table.screen.hint:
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
    if not (view.has_coach and table.allows_hints and has_choice) or table.screen.hint:
        return None
    return Button(view.words("button-hint"), view.turn(Verb.HINT))


def _business(view: TableView, player: Player) -> Iterator[Part]:
    """A vote or a substitute that needs this player's answer: one at a time, for want of room."""
    table, words = view.table, view.words
    vote, request = table.ballot.vote, table.access.request
    if vote and player.id in votes.voters(table, vote.motion, vote.seat) - vote.ayes:
        yield words(f"vote-{vote.motion}", name=view.name(vote.seat))
        yield from rows(
            view.button("agree", Verb.ANSWER, f"{vote.motion} yes", ButtonStyle.MAIN),
            view.button("play-on", Verb.ANSWER, f"{vote.motion} no"),
        )
    elif request and seating.approver(table, request.seat) == player:
        yield words(
            "substitute-asks", name=plain(request.player.name), seat=view.name(request.seat)
        )
        yield from rows(
            view.button("approve", Verb.DECIDE, f"{request.player.id} yes", ButtonStyle.MAIN),
            view.button("decline", Verb.DECIDE, f"{request.player.id} no"),
        )
    elif vote and player.id in vote.ayes:
        yield words(f"vote-{vote.motion}-waiting")
        yield from rows(view.button("take-back", Verb.ANSWER, f"{vote.motion} no"))
