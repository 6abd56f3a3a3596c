"""From a seat's view to the kernel's table, by replaying the hand's public history on it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from engine.actions import Bid, Choice, Play, Swap, Trump
from engine.cards import Card, Cards, Rank, Suit, pack
from engine.computer.kernel import melds
from engine.computer.kernel import position as kernel
from engine.computer.kernel.bits import SUITS, lowest
from engine.computer.kernel.moves import call, play
from engine.computer.kernel.position import PASS, SWAP, Family, KernelPhase, Position
from engine.computer.styles import WEIGHTS
from engine.computer.terms import FAMILIES, family_of, terms_of
from engine.events import Acted, RunShown, TurnedUp, UpcardTaken
from engine.rules import Rules
from engine.view import View

SUIT_BITS = dict(zip(Suit, SUITS, strict=True))

Watcher = Callable[[Position, int], None]
"""Shown the table and each move, just before it is made."""


@cache
def _bits(family: Family, trump: Suit | None) -> dict[Card, int]:
    if family != Family.DEBERC:
        return {card: lowest(SUIT_BITS[card.suit]) << card.rank - Rank.TWO for card in pack()}
    return {
        card: melds.promoted(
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


def gathered(cards: Iterable[int]) -> kernel.CardCounts:
    together = kernel.CardCounts()
    for card in cards:
        kernel.add(together, card)
    return together


@cache
def _whole_pack(family: Family, cards: Cards) -> kernel.CardCounts:
    return gathered(map(_bits(family, None).__getitem__, cards))


def whole_pack(rules: Rules) -> kernel.CardCounts:
    return replace(_whole_pack(FAMILIES[rules.game.id], rules.pack))


def read(view: View, watch: Watcher | None = None) -> Position:
    """The table as the viewer knows it: its own cards, and those others are known to hold."""
    assert view.seat is not None
    position = _as_dealt(view)
    for event in view.history:
        match event:
            case Acted(_, action):
                move = move_of(view, action)
                if watch:
                    watch(position, move)
                position.bella = 0  # The history says whether it was called: see `_read_bella`.
                (play if isinstance(action, Play) else call)(position, move)
            case TurnedUp(card):
                position.upcard = _bits(Family.DEBERC, None)[card]
                kernel.remove(position.live, position.upcard)
            case UpcardTaken(seat, card):
                _show(position, seat, bit(view, card))
            case RunShown(seat, _, cards):
                _show(position, seat, bits_of(view, cards))
    if position.terms.family == Family.DEBERC and position.phase == KernelPhase.PLAY:
        _read_bella(position, view)
    position.held[view.seat] = gathered(bit(view, card) for card in view.hand)
    return position


def _as_dealt(view: View) -> Position:
    terms = terms_of(view)
    eldest = view.rules.after(view.dealer)
    position = Position(
        terms=terms, weights=WEIGHTS[family_of(view)], live=whole_pack(view.rules), turn=eldest
    )
    if terms.trump_set_in_play:
        kernel.give_lead(position, eldest)
    elif terms.family == Family.COURT_PIECE:
        position.phase = KernelPhase.TRUMP
    elif terms.family == Family.FOUR_HUNDRED:
        position.trump = SUIT_BITS[Suit.HEARTS]
    return position


def _show(position: Position, seat: int, cards: int) -> None:
    position.held[seat].once |= cards & position.live.once
    melds.reveal(position, seat, cards)


def _read_bella(position: Position, view: View) -> None:
    pair = position.trump & (melds.KINGS | melds.QUEENS)
    position.bella = pair & position.live.once
    if position.bella != pair and view.rules.options["bella"] == "first":
        position.bella = 0
    for event in view.history:
        match event:
            case Acted(seat, Play(bella=True)):
                _show(position, seat, pair)
                position.bella, position.bella_side = 0, position.terms.side[seat]
