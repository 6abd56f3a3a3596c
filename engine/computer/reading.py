"""From a seat's view to the kernel's table, by replaying the hand's public history on it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from engine.actions import Bid, Choice, Play, Swap, Trump
from engine.cards import Card, Cards, Rank, Suit, pack
from engine.computer.kernel import deberc
from engine.computer.kernel import table as kernel
from engine.computer.kernel.bits import SUITS, lowest
from engine.computer.kernel.moves import call, play
from engine.computer.kernel.table import PASS, SWAP, Family, Stage, Table
from engine.computer.styles import STYLES
from engine.computer.terms import FAMILIES, family_of, terms_of
from engine.events import Acted, RunShown, TurnedUp, UpcardTaken
from engine.rules import Rules
from engine.view import View

SUIT_BITS = dict(zip(Suit, SUITS, strict=True))

Watcher = Callable[[Table, int], None]
"""Shown the table and each move, just before it is made."""


@cache
def _bits(family: Family, trump: Suit | None) -> dict[Card, int]:
    if family != Family.DEBERC:
        return {card: lowest(SUIT_BITS[card.suit]) << card.rank - Rank.TWO for card in pack()}
    return {
        card: deberc.promoted(
            lowest(SUIT_BITS[card.suit]) << "789JQKTA".index(card.rank.letter),
            SUIT_BITS[trump] if trump else 0,
        )
        for card in pack(Rank.SEVEN)
    }


def bit(view: View, card: Card) -> int:
    return _bits(family_of(view), view.trump)[card]


def bits_of(view: View, cards: Iterable[Card]) -> int:
    return sum({bit(view, card) for card in cards})


def move_of(view: View, action: Choice) -> int:
    match action:
        case Play(card):
            return bit(view, card)
        case Bid(tricks):
            return tricks
        case Trump(suit):
            return SUIT_BITS[suit]
    return SWAP if action == Swap() else PASS


def actions_by_move(view: View) -> dict[int, Choice]:
    """The legal actions. A card that can call Bella does, since the engine lists that first."""
    actions: dict[int, Choice] = {}
    for action in view.legal_actions:
        actions.setdefault(move_of(view, action), action)
    return actions


def gathered(cards: Iterable[int]) -> kernel.Cards:
    together = kernel.Cards()
    for card in cards:
        kernel.add(together, card)
    return together


@cache
def _whole_pack(family: Family, cards: Cards) -> kernel.Cards:
    return gathered(map(_bits(family, None).__getitem__, cards))


def whole_pack(rules: Rules) -> kernel.Cards:
    return replace(_whole_pack(FAMILIES[rules.game.id], rules.pack))


def read(view: View, watch: Watcher | None = None) -> Table:
    """The table as the viewer knows it: its own cards, and those others are known to hold."""
    assert view.seat is not None
    table = _as_dealt(view)
    for event in view.history:
        match event:
            case Acted(_, action):
                move = move_of(view, action)
                if watch:
                    watch(table, move)
                table.bella = 0  # The history says whether it was called: see `_read_bella`.
                (play if isinstance(action, Play) else call)(table, move)
            case TurnedUp(card):
                table.upcard = _bits(Family.DEBERC, None)[card]
                kernel.remove(table.live, table.upcard)
            case UpcardTaken(seat, card):
                _show(table, seat, bit(view, card))
            case RunShown(seat, _, cards):
                _show(table, seat, bits_of(view, cards))
    if table.terms.family == Family.DEBERC and table.stage == Stage.PLAY:
        _read_bella(table, view)
    table.held[view.seat] = gathered(bit(view, card) for card in view.hand)
    return table


def _as_dealt(view: View) -> Table:
    terms = terms_of(view)
    eldest = view.rules.after(view.dealer)
    table = Table(
        terms=terms, style=STYLES[family_of(view)], live=whole_pack(view.rules), turn=eldest
    )
    if terms.trump_set_in_play:
        kernel.give_lead(table, eldest)
    elif terms.family == Family.COURT_PIECE:
        table.stage = Stage.TRUMP
    elif terms.family == Family.FOUR_HUNDRED:
        table.trump = SUIT_BITS[Suit.HEARTS]
    return table


def _show(table: Table, seat: int, cards: int) -> None:
    table.held[seat].once |= cards & table.live.once
    deberc.reveal(table, seat, cards)


def _read_bella(table: Table, view: View) -> None:
    pair = table.trump & (deberc.KINGS | deberc.QUEENS)
    table.bella = pair & table.live.once
    if table.bella != pair and view.rules.options["bella"] == "first":
        table.bella = 0
    for event in view.history:
        match event:
            case Acted(seat, Play(bella=True)):
                _show(table, seat, pair)
                table.bella, table.bella_side = 0, table.terms.side[seat]
