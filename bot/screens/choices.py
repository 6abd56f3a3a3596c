"""A button for each legal bid, trump or card."""

from itertools import groupby

from bot.screens.layout import ROW_LIMIT, Button, Row, Style, rows
from bot.screens.routes import Route, Verb
from bot.screens.scene import Scene
from bot.tables.play import is_high_bid
from engine import View
from engine.actions import Bid, Choice, Keep, Pass, Play, Swap, Trump, parse


def prompt(scene: Scene, view: View) -> str:
    """What the seat is being asked, in words."""
    if high_bid := scene.table.high_bid:
        return scene.words("ask-high-bid", bid=label(scene, parse(high_bid)))
    if view.legal_actions == (Keep(),):
        return scene.words("ask-keep")
    if isinstance(view.legal_actions[0], Play):
        return scene.words("ask-follow" if view.trick else "ask-lead")
    if isinstance(view.legal_actions[0], Trump):
        return scene.words("ask-trump-or-pass" if Pass() in view.legal_actions else "ask-trump")
    return scene.words(f"ask-{view.phase}")


def buttons(scene: Scene, view: View) -> list[Row]:
    table = scene.table
    if table.high_bid:
        yes = scene.words("button-high-bid", bid=label(scene, parse(table.high_bid)))
        return rows(
            Button(yes, _route(scene, Verb.MOVE, table.high_bid), Style.RED),
            Button(scene.words("button-back"), _route(scene, Verb.HIGH_BID, "")),
        )
    # Calling Bella gets the first row, so that it is the obvious thing to tap.
    bella: list[Choice] = [
        action for action in view.legal_actions if isinstance(action, Play) and action.bella
    ]
    rest = [action for action in view.legal_actions if action not in bella]
    groups = [list(group) for _, group in groupby(rest, _suit)] if len(rest) > ROW_LIMIT else [rest]
    return [row for group in (bella, *groups) for row in rows(*(_button(scene, a) for a in group))]


def label(scene: Scene, action: object) -> str:
    words = scene.words
    match action:
        case Play(card, bella=True):
            return words("action-bella", card=card.face)
        case Play(card):
            return card.face
        case Bid(tricks):
            return str(tricks)
        case Trump(suit):
            return f"{suit.symbol} {words(f'suit-{suit}').capitalize()}"
    return words(f"action-{action}")


def _suit(action: Choice) -> str | None:
    return action.card.suit if isinstance(action, Play) else None


def _route(scene: Scene, verb: Verb, line: str) -> Route:
    return Route(verb, scene.table.id, line, len(scene.table.moves))


def _button(scene: Scene, action: Choice) -> Button:
    verb = Verb.HIGH_BID if is_high_bid(scene.table, action) else Verb.MOVE
    return Button(label(scene, action), _route(scene, verb, str(action)), _style(action))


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
