"""A decision as the expert's networks take it: the moves on offer, and the facts about each.

Everything here comes from what the seat to act may know. Changing a fact, or the order of the
facts, means training the networks again.
"""

from collections.abc import MutableSequence
from dataclasses import dataclass, field

from engine.computer.kernel.bits import ACES, KINGS, SUITS, count, lowest
from engine.computer.kernel.calls import CALLS
from engine.computer.kernel.card_facts import card_facts, suit_facts, top_pattern, trick_facts
from engine.computer.kernel.facts import FACT_BITS, place_in_calling, three
from engine.computer.kernel.hiding import end_peek, is_hider, peek
from engine.computer.kernel.hooks import call_facts, is_sensible, legal_calls, prospect, standing
from engine.computer.kernel.manners import distinct, polite_cards
from engine.computer.kernel.moves import legal_cards
from engine.computer.kernel.position import KernelPhase, Position, numbers, own_cards

MOST_MOVES = 16
# How many facts hold for a whole decision, and how many more for each move.
SHARED, OWN = 42, 24

# A key is a fact with the number of its slot, and 0 is no fact. Each group of facts has a run of
# slots, and these are the first.
STANDING, TRICK, SUIT, CARD, CALLER, HOLDING, CALL, SLOTS = 1, 11, 27, 31, 55, 56, 59, 69
KEYS = SLOTS << FACT_BITS

# Each kind of decision has its own upper layers in a network.
CALLING, LEADING, FOLLOWING = KINDS = range(3)


@dataclass(slots=True)
class Offer:
    size: int = 0
    moves: list[int] = numbers(MOST_MOVES)
    kind: int = CALLING
    shared: list[int] = numbers(SHARED)
    own: list[list[int]] = field(default_factory=lambda: [[0] * OWN for _ in range(MOST_MOVES)])


def list_sensible(position: Position, offer: Offer) -> None:
    """Offer the moves that the expert chooses among."""
    offer.size = 0
    if position.phase == KernelPhase.PLAY:
        _add_cards(offer, distinct(position, polite_cards(position, legal_cards(position))))
        return
    list_legal(position, offer)
    legal, offer.size = offer.size, 0
    for at in range(legal):
        if legal == 1 or is_sensible(position, offer.moves[at]):
            add_move(offer, offer.moves[at])


def list_legal(position: Position, offer: Offer) -> None:
    """Offer every legal move, apart from cards that are equal to another."""
    offer.size = 0
    if position.phase == KernelPhase.PLAY:
        _add_cards(offer, distinct(position, legal_cards(position)))
    elif position.phase == KernelPhase.HIDE:
        _add_cards(offer, own_cards(position))
    else:
        calls = legal_calls(position)
        for at in range(len(CALLS)):
            if calls >> at & 1:
                add_move(offer, CALLS[at])


def add_move(offer: Offer, move: int) -> None:
    offer.moves[offer.size] = move
    offer.size += 1


def _add_cards(offer: Offer, cards: int) -> None:
    while cards:
        add_move(offer, lowest(cards))
        cards &= cards - 1


def describe(position: Position, offer: Offer) -> None:
    """Fill in the facts about the moves on offer."""
    if position.phase != KernelPhase.PLAY:
        _describe_calls(position, offer)
    else:
        knows_trump = is_hider(position)
        if knows_trump:
            peek(position)
        _describe_cards(position, offer)
        if knows_trump:
            end_peek(position)


def _describe_cards(position: Position, offer: Offer) -> None:
    offer.kind = FOLLOWING if position.led else LEADING
    at = _write(offer.shared, 0, STANDING, standing(position))
    at = _write(offer.shared, at, TRICK, trick_facts(position))
    for suit in SUITS:
        at = _write(offer.shared, at, SUIT, suit_facts(position, suit))
    for each in range(offer.size):
        _write(offer.own[each], 0, CARD, card_facts(position, offer.moves[each]))


def _describe_calls(position: Position, offer: Offer) -> None:
    offer.kind, terms = CALLING, position.terms
    at = _write(offer.shared, 0, STANDING, standing(position))
    caller = three(terms.seats + terms.sides, position.phase, place_in_calling(position))
    _clear(offer.shared, _write(offer.shared, at, CALLER, (caller,)))
    for each in range(offer.size):
        move, at = offer.moves[each], 0
        hand, trump = prospect(position, move)
        for suit in SUITS:
            at = _write(offer.own[each], at, HOLDING, _holding(position, hand, suit, trump))
        at = _write(offer.own[each], at, CALL, call_facts(position, move))
        _clear(offer.own[each], at)


def _holding(position: Position, hand: int, suit: int, trump: int) -> tuple[int, ...]:
    """The facts of one suit in a hand that is to be played with `trump`."""
    held, is_trump = position.held[position.turn], suit == trump
    cards, others = hand & suit, position.terms.pack & suit & ~hand
    length = count(cards) + count(held.twice & suit) + count(held.thrice & suit)
    return (
        is_trump << 8 | top_pattern(cards, others, 6),
        three(is_trump, length, top_pattern(cards, others, 3)),
        three(is_trump, length, count(held.twice & suit & (ACES | KINGS))),
    )


def _write(keys: MutableSequence[int], at: int, slot: int, facts: tuple[int, ...]) -> int:
    """Put a group's facts in `keys` from index `at` on, and return the next index."""
    for each in range(len(facts)):
        keys[at + each] = (slot + each) << FACT_BITS | facts[each]
    return at + len(facts)


def _clear(keys: MutableSequence[int], start: int) -> None:
    for at in range(start, len(keys)):
        keys[at] = 0
