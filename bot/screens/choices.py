"""A button for each legal bid, trump or card."""

from itertools import groupby

from bot.screens.layout import ROW_LIMIT, Button, Row, Style, rows
from bot.screens.routes import Verb
from bot.screens.table_view import Scene
from bot.tables.table import Wait
from engine import View
from engine.actions import Bid, Choice, Keep, Pass, Play, Swap, Trump, parse


def prompt(scene: Scene, view: View) -> str:
    """What the seat is being asked, in words."""
    if scene.table.considered:
        return _confirming(scene, "ask")
    if view.legal_actions == (Keep(),):
        return scene.words("ask-keep")
    if scene.table.wait is Wait.FORCED:
        return scene.words("ask-forced")
    if isinstance(view.legal_actions[0], Play):
        return scene.words("ask-follow" if view.trick else "ask-lead")
    if isinstance(view.legal_actions[0], Trump):
        return scene.words("ask-trump-or-pass" if Pass() in view.legal_actions else "ask-trump")
    return scene.words(f"ask-{view.phase}")


def _confirming(scene: Scene, part: str) -> str:
    action = parse(scene.table.considered or "")
    kind = "high-bid" if isinstance(action, Bid) else "card"
    return scene.words(f"{part}-{kind}", action=label(scene, action))


def buttons(scene: Scene, view: View) -> list[Row]:
    if line := scene.table.considered:
        style = Style.RED if isinstance(parse(line), Bid) else Style.MAIN
        return rows(
            Button(_confirming(scene, "button"), scene.turn(Verb.MOVE, line), style),
            Button(scene.words("button-back"), scene.turn(Verb.CONSIDER)),
        )
    held = scene.preferences.look.arranged(view.hand, view)
    actions = sorted(
        view.legal_actions, key=lambda a: held.index(a.card) if isinstance(a, Play) else 0
    )
    # Calling Bella gets the first row, so that it is the obvious thing to tap.
    bella: list[Choice] = [each for each in actions if isinstance(each, Play) and each.bella]
    rest = [action for action in actions if action not in bella]
    groups = [list(group) for _, group in groupby(rest, _suit)] if len(rest) > ROW_LIMIT else [rest]
    return [
        row for group in (bella, *groups) for row in rows(*(_button(scene, view, a) for a in group))
    ]


def label(scene: Scene, action: object) -> str:
    words = scene.words
    match action:
        case Play(card, bella):
            face = scene.phrases().card(card) if scene.preferences.text_only else card.face
            return words("action-bella", card=face) if bella else face
        case Bid(tricks):
            return str(tricks)
        case Trump(suit):
            name = words(f"suit-{suit}").capitalize()
            return name if scene.preferences.text_only else f"{suit.symbol} {name}"
    return words(f"action-{action}")


def _suit(action: Choice) -> str | None:
    return action.card.suit if isinstance(action, Play) else None


def _button(scene: Scene, view: View, action: Choice) -> Button:
    verb = Verb.CONSIDER if _needs_confirming(scene, view, action) else Verb.MOVE
    return Button(label(scene, action), scene.turn(verb, str(action)), _style(action))


def _needs_confirming(scene: Scene, view: View, action: Choice) -> bool:
    if isinstance(action, Play):
        return scene.preferences.confirm_cards and len(view.legal_actions) > 1
    high = view.rules.game.high_bid
    return isinstance(action, Bid) and high is not None and action.tricks >= high


def _style(action: Choice) -> Style:
    match action:
        case Play(bella=True) | Swap():
            return Style.GREEN
        case Play(card):
            return Style.RED if card.suit.is_red else Style.PLAIN
        case Trump(suit):
            return Style.RED if suit.is_red else Style.PLAIN
        case Bid():
            return Style.MAIN
    return Style.PLAIN
