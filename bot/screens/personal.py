"""One message that is the whole game for one player: in their DMs, or ephemeral in a server."""

from collections.abc import Iterator

from bot.screens import choices, commentary, lobby, result
from bot.screens.layout import (
    Button,
    Divider,
    Part,
    Screen,
    Style,
    Tone,
    plain,
    rows,
    screen,
    small,
)
from bot.screens.routes import Verb
from bot.screens.table_view import Scene
from bot.tables import seating, votes
from bot.tables.table import Player, Sitter, Stage, Wait
from engine import View


def personal(scene: Scene, player: Player) -> Screen:
    table = scene.table
    own = table.seats_of(player.id)
    if not own:
        is_asking = table.request and table.request.player.id == player.id
        farewell = "farewell-kicked" if player.id in table.kicked else "farewell"
        why = scene.words("asking" if is_asking else farewell)
        return screen(f"**{scene.title}**", why, tone=Tone.QUIET)
    if table.match is None:
        return lobby.lobby(scene, is_public=False)
    # A shared phone shows what a spectator sees, except to the one who has just tapped for theirs.
    is_uncovered = table.uncovered in own and table.uncovered == table.asked
    viewer = own[0] if len(own) == 1 else table.uncovered if is_uncovered else None
    has_room = not player.is_guest and table.stage is not Stage.CLOSED
    heading = " · ".join(filter(None, [f"**{scene.title}**", scene.room_link if has_room else ""]))
    if table.stage is not Stage.PLAYING:
        return result.final(scene, heading, viewer, is_personal=True)
    is_away = any(table.seats[seat].sitter is Sitter.AWAY for seat in own)
    view = table.in_play.view(viewer)
    return screen(
        heading,
        commentary.terms(scene),
        *between_hands(scene, viewer) or in_play(scene, view),
        *(_turn(scene, view) if table.asked in own else [commentary.waiting(scene)]),
        scene.words("you-are-away") if is_away else None,
        Divider() if table.asked in own and not table.setup.turn_seconds else None,
        *_business(scene, player),
        *rows(
            scene.button("come-back", Verb.BACK, style=Style.GREEN) if is_away else None,
            scene.button("resume", Verb.RESUME, style=Style.GREEN)
            if table.wait is Wait.PAUSE
            else None,
            _hint_button(scene, view),
            scene.button("scores", Verb.SCORES),
            scene.button("menu", Verb.MENU),
        ),
        tone=Tone.YOUR_TURN if table.asked in own else Tone.FELT,
        alert=_alert(scene, player, is_away=is_away),
    )


def _alert(scene: Scene, player: Player, *, is_away: bool) -> str:
    """Why the screen has come as a new message. It is the same whatever cards the player holds."""
    table, words, title = scene.table, scene.words, scene.title
    if table.asked in table.seats_of(player.id):
        if table.setup.turn_seconds is None:
            return words("alert-turn", title=title)
        time = words(f"option-speed-{table.setup.table['speed']}")
        return words("alert-timed-turn", title=title, time=time)
    if is_away:
        return words("alert-away", title=title)
    if (request := table.request) and seating.approver(table, request.seat) == player:
        return words("alert-request", title=title, name=plain(request.player.name))
    return words("alert-waiting", title=title)


def between_hands(scene: Scene, viewer: int | None) -> list[Part]:
    """The last trick and the score sheet, while they are being read."""
    table = scene.table
    if table.wait is not Wait.SHEET or table.last_hand is None:
        return []
    return [
        scene.picture(table.last_hand.view(viewer)),
        scene.sheet(table.in_play, viewer, rows=2),
        *commentary.timeouts(scene),
        *commentary.last_hands(scene, table.in_play.view(viewer)),
    ]


def in_play(scene: Scene, view: View) -> list[Part]:
    return [scene.picture(view), *commentary.news(scene, view)]


def _turn(scene: Scene, view: View) -> Iterator[Part]:
    table, words, viewer = scene.table, scene.words, view.seat
    assert table.asked is not None
    if viewer is None:
        yield f"### {words('hand-phone-to', name=scene.name(table.asked))}"
        yield commentary.timed(scene, words("cards-covered"))
        label = words("button-uncover", name=scene.names[table.asked])
        yield from rows(Button(label, scene.turn(Verb.UNCOVER), Style.MAIN))
        return
    reserve = int(table.seats[viewer].reserve)
    if hint := table.hint:
        reason = scene.phrases(viewer).note(hint.reason)
        yield words("hint", action=choices.label(scene, hint.action), reason=reason)
    yield f"**{choices.prompt(scene, view)}**"
    yield from choices.buttons(scene, view)
    # The clock goes under the buttons, so that its ring never comes between them and the hand.
    has_reserve = reserve and table.setup.turn_seconds and not table.setup.is_slow
    yield commentary.timed(scene, "", small([words("reserve", n=reserve)]) if has_reserve else "")


def _hint_button(scene: Scene, view: View) -> Button | None:
    table = scene.table
    has_choice = len(view.legal_actions) > 1 and view.seat == table.asked
    if not (scene.has_coach and table.allows_hints and has_choice) or table.hint:
        return None
    return Button(scene.words("button-hint"), scene.turn(Verb.HINT))


def _business(scene: Scene, player: Player) -> Iterator[Part]:
    """A vote or a substitute that needs this player's answer: one at a time, for want of room."""
    table, words = scene.table, scene.words
    vote, request = table.vote, table.request
    if vote and player.id in votes.voters(table, vote.motion, vote.seat) - vote.ayes:
        yield words(f"vote-{vote.motion}", name=scene.name(vote.seat))
        yield from rows(
            scene.button("agree", Verb.ANSWER, f"{vote.motion} yes", Style.MAIN),
            scene.button("play-on", Verb.ANSWER, f"{vote.motion} no"),
        )
    elif request and seating.approver(table, request.seat) == player:
        yield words(
            "substitute-asks", name=plain(request.player.name), seat=scene.name(request.seat)
        )
        yield from rows(
            scene.button("approve", Verb.DECIDE, f"{request.player.id} yes", Style.MAIN),
            scene.button("decline", Verb.DECIDE, f"{request.player.id} no"),
        )
    elif vote and player.id in vote.ayes:
        yield words(f"vote-{vote.motion}-waiting")
        yield from rows(scene.button("take-back", Verb.ANSWER, f"{vote.motion} no"))
