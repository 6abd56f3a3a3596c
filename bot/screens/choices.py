"""A button for each legal bid, trump or card."""

from itertools import accumulate, groupby, pairwise, product
from math import ceil
from typing import NamedTuple

from bot.screens.layout import ROW_LIMIT, WORDS_TO_A_ROW, Button, ButtonRow, ButtonStyle, rows
from bot.screens.routes import Verb
from bot.screens.table_view import TableView
from engine import View
from engine.actions import Bid, Choice, Declare, Hide, Keep, Pass, Play, Quiet, Swap, Trump, parse
from engine.cards import Card, Suit
from engine.events import Acted, Event, TrumpHidden, TrumpShown

_MOST_ROWS = 4
_TWO_MORE_COLOURS = {Suit.CLUBS: ButtonStyle.GREEN, Suit.DIAMONDS: ButtonStyle.MAIN}
_HOLLOW = str.maketrans("♣♦", "♧♢")
"""With two colours, the second suit of each is drawn in outline, so that no two look alike."""


class Report(NamedTuple):
    """A seat's move, in words."""

    seat: int
    text: str


def prompt(view: TableView, match: View) -> str:
    """What the seat is being asked, in words."""
    if view.table.reader.considered:
        return _confirming(view, "ask")
    is_forced = view.table.reader.is_forced
    match match.legal_actions:
        case [Keep() | Quiet() as answer]:
            key = str(answer) if is_forced else f"tap-{answer}"
        case _ if is_forced:
            key = "forced"
        case [Play(card), *_] if _must_trump(match, card):
            key = "must-trump"
        case [Play(), *_]:
            key = "follow" if match.trick else "lead"
        case [Trump(), *others]:
            key = "trump-or-pass" if Pass() in others else "trump"
        case _:
            key = str(match.phase)
    return view.words(f"ask-{key}")


def _must_trump(match: View, playable: Card) -> bool:
    """Whether the hidden trump has just been shown for this seat, which has to play one."""
    if not match.trick or not isinstance(match.history[-1], TrumpShown):
        return False
    return playable.suit is match.trump and playable.suit is not match.trick[0].card.suit


def _confirming(view: TableView, part: str) -> str:
    action = parse(view.table.reader.considered or "")
    if isinstance(action, Hide):
        return view.words(f"{part}-hide-card", action=face(view, action.card))
    kind = "high-bid" if isinstance(action, Bid) else "card"
    return view.words(f"{part}-{kind}", action=label(view, action))


def buttons(view: TableView, match: View) -> list[ButtonRow]:
    if line := view.table.reader.considered:
        style = ButtonStyle.RED if isinstance(parse(line), Bid) else ButtonStyle.MAIN
        return rows(
            Button(_confirming(view, "button"), view.turn(Verb.MOVE, line), style),
            Button(view.words("button-back"), view.turn(Verb.CONSIDER)),
        )
    if match.display.bid_values:
        return rows(*(_button(view, match, a) for a in match.legal_actions), most=WORDS_TO_A_ROW)
    if isinstance(match.legal_actions[0], Trump):
        return rows(*(_button(view, match, a) for a in match.legal_actions), most=2)
    held = view.preferences.look.arranged(match.hand, match)
    actions = sorted(
        match.legal_actions, key=lambda a: held.index(a.card) if isinstance(a, Play | Hide) else 0
    )
    # Calling Bella gets the first row, so that it is the obvious thing to tap.
    bella: list[Choice] = [each for each in actions if isinstance(each, Play) and each.bella]
    rest = [action for action in actions if action not in bella]
    groups = (bella, *_in_rows(rest))
    return [row for group in groups for row in rows(*(_button(view, match, a) for a in group))]


def _in_rows(actions: list[Choice]) -> list[list[Choice]]:
    """In no more rows than a phone has room for, with as few suits as possible sharing a row."""
    suits = [list(group) for _, group in groupby(actions, _suit)]
    if len(actions) <= ROW_LIMIT:
        return [actions]
    if sum(ceil(len(suit) / ROW_LIMIT) for suit in suits) <= _MOST_ROWS:
        return suits
    ends = set(accumulate(map(len, suits)))
    count = max(_MOST_ROWS, ceil(len(actions) / ROW_LIMIT))
    sizes = (s for s in product(range(ROW_LIMIT, 0, -1), repeat=count) if sum(s) == len(actions))
    best = max(sizes, key=lambda each: (len(ends.intersection(accumulate(each))), min(each)))
    return [actions[start:end] for start, end in pairwise(accumulate(best, initial=0))]


def reported(view: TableView, event: Event) -> Report | None:
    """The move that an event tells of, if any, in words that anyone may read."""
    match event:
        case TrumpHidden(seat):
            return Report(seat, view.words("hid-a-card"))
        case Acted(seat, action) if not isinstance(action, Hide):
            return Report(seat, said(view, action))
    return None


def said(view: TableView, action: Choice) -> str:
    """A call as it is reported, such as "bid 8"; or a card."""
    match action:
        case Bid(tricks):
            return view.words("note-bid", n=tricks)
        case Pass():
            return view.words("note-passed")
        case Declare():
            return view.words("note-declares")
        case Quiet():
            return view.words("note-quiet")
    return label(view, action)


def label(view: TableView, action: object) -> str:
    words = view.words
    match action:
        case Play(card, bella):
            return words("action-bella", card=face(view, card)) if bella else face(view, card)
        case Hide(card):
            return words("action-hide", card=face(view, card))
        case Bid(tricks):
            return str(tricks)
        case Trump(suit):
            name = words(f"suit-{suit}").capitalize()
            return name if view.preferences.text_only else f"{suit.symbol} {name}"
    return words(f"action-{action}")


def named(view: TableView, action: object) -> str:
    """An action's label for use in a sentence, where a bare number would not read as a bid."""
    return (
        view.words("action-bid", n=action.tricks)
        if isinstance(action, Bid)
        else label(view, action)
    )


def face(view: TableView, card: Card) -> str:
    return view.phrases().card(card) if view.preferences.text_only else card.face


def _suit(action: Choice) -> str | None:
    return action.card.suit if isinstance(action, Play | Hide) else None


def _button(view: TableView, match: View, action: Choice) -> Button:
    verb = Verb.CONSIDER if _needs_confirming(view, match, action) else Verb.MOVE
    text = face(view, action.card) if isinstance(action, Hide) else label(view, action)
    four_colours = view.preferences.four_colours
    if isinstance(action, Bid) and (worth := dict(match.display.bid_values).get(action.tricks)):
        text = view.words("action-bid-worth", n=action.tricks, worth=worth)
    if not four_colours:
        text = text.translate(_HOLLOW)
    return Button(text, view.turn(verb, str(action)), _style(action, four_colours=four_colours))


def _needs_confirming(view: TableView, match: View, action: Choice) -> bool:
    if isinstance(action, Play | Hide):
        return view.preferences.confirm_cards and len(match.legal_actions) > 1
    high = match.rules.game.high_bid
    return isinstance(action, Bid) and high is not None and action.tricks >= high


def _style(action: Choice, *, four_colours: bool) -> ButtonStyle:
    match action:
        case Play(bella=True) | Swap() | Declare():
            return ButtonStyle.GREEN
        case Play(Card(suit=suit)) | Hide(Card(suit=suit)) | Trump(suit):
            usual = ButtonStyle.RED if suit.is_red else ButtonStyle.PLAIN
            return _TWO_MORE_COLOURS.get(suit, usual) if four_colours else usual
        case Bid():
            return ButtonStyle.MAIN
    return ButtonStyle.PLAIN
