"""A button for each legal bid, trump or card."""

from itertools import groupby

from bot.screens.layout import ROW_LIMIT, Button, ButtonRow, ButtonStyle, rows
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from engine import View
from engine.actions import Bid, Choice, Keep, Pass, Play, Swap, Trump, parse


def prompt(view: TableView, match: View) -> str:
    """What the seat is being asked, in words."""
    if view.table.reader.considered:
        return _confirming(view, "ask")
    if match.legal_actions == (Keep(),):
        return view.words("ask-keep")
    if view.table.reader.is_forced:
        return view.words("ask-forced")
    if isinstance(match.legal_actions[0], Play):
        return view.words("ask-follow" if match.trick else "ask-lead")
    if isinstance(match.legal_actions[0], Trump):
        return view.words("ask-trump-or-pass" if Pass() in match.legal_actions else "ask-trump")
    return view.words(f"ask-{match.phase}")


def _confirming(view: TableView, part: str) -> str:
    action = parse(view.table.reader.considered or "")
    kind = "high-bid" if isinstance(action, Bid) else "card"
    return view.words(f"{part}-{kind}", action=label(view, action))


def buttons(view: TableView, match: View) -> list[ButtonRow]:
    if line := view.table.reader.considered:
        style = ButtonStyle.RED if isinstance(parse(line), Bid) else ButtonStyle.MAIN
        return rows(
            Button(_confirming(view, "button"), view.turn(Verb.MOVE, line), style),
            Button(view.words("button-back"), view.turn(Verb.CONSIDER)),
        )
    held = view.preferences.look.arranged(match.hand, match)
    actions = sorted(
        match.legal_actions, key=lambda a: held.index(a.card) if isinstance(a, Play) else 0
    )
    # Calling Bella gets the first row, so that it is the obvious thing to tap.
    bella: list[Choice] = [each for each in actions if isinstance(each, Play) and each.bella]
    rest = [action for action in actions if action not in bella]
    groups = [list(group) for _, group in groupby(rest, _suit)] if len(rest) > ROW_LIMIT else [rest]
    return [
        row for group in (bella, *groups) for row in rows(*(_button(view, match, a) for a in group))
    ]


def label(view: TableView, action: object) -> str:
    words = view.words
    match action:
        case Play(card, bella):
            face = view.phrases().card(card) if view.preferences.text_only else card.face
            return words("action-bella", card=face) if bella else face
        case Bid(tricks):
            return str(tricks)
        case Trump(suit):
            name = words(f"suit-{suit}").capitalize()
            return name if view.preferences.text_only else f"{suit.symbol} {name}"
    return words(f"action-{action}")


def _suit(action: Choice) -> str | None:
    return action.card.suit if isinstance(action, Play) else None


def _button(view: TableView, match: View, action: Choice) -> Button:
    verb = Verb.CONSIDER if _needs_confirming(view, match, action) else Verb.MOVE
    return Button(label(view, action), view.turn(verb, str(action)), _style(action))


def _needs_confirming(view: TableView, match: View, action: Choice) -> bool:
    if isinstance(action, Play):
        return view.preferences.confirm_cards and len(match.legal_actions) > 1
    high = match.rules.game.high_bid
    return isinstance(action, Bid) and high is not None and action.tricks >= high


def _style(action: Choice) -> ButtonStyle:
    match action:
        case Play(bella=True) | Swap():
            return ButtonStyle.GREEN
        case Play(card):
            return ButtonStyle.RED if card.suit.is_red else ButtonStyle.PLAIN
        case Trump(suit):
            return ButtonStyle.RED if suit.is_red else ButtonStyle.PLAIN
        case Bid():
            return ButtonStyle.MAIN
    return ButtonStyle.PLAIN
