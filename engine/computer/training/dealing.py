"""Shuffling and dealing in self-play."""

from dataclasses import dataclass

from engine.computer.kernel.bits import SUITS, height, suit_of
from engine.computer.kernel.position import Position, add, numbers, remove, reveal
from engine.computer.training.batch import Batch, draw_below, draw_chance

LARGEST_PACK = 120


@dataclass(slots=True)
class Opening:
    """A table before the cards are dealt."""

    position: Position
    pack: list[int] = numbers(LARGEST_PACK)
    pack_size: int = 0
    unseen_at_first: int = 0
    """How many of its cards the first seat has not yet seen when it calls."""
    turns_up: bool = False
    """The top card of the stock lies face up."""
    shows_dealers_card: bool = False


def deal(batch: Batch, opening: Opening, position: Position) -> None:
    terms, pack, first = position.terms, opening.pack, position.turn
    picks = suit = 0
    if batch.freaks and draw_chance(batch) < batch.freaks:
        first, suit = draw_below(batch, terms.seats), SUITS[draw_below(batch, len(SUITS))]
        picks = 1 + draw_below(batch, 4) ** 2
    for at in range(opening.pack_size):
        other = at + draw_below(batch, opening.pack_size - at)
        for _ in range(picks if at < terms.dealt else 0):
            rival = at + draw_below(batch, opening.pack_size - at)
            other = rival if _appeal(pack[rival], suit) > _appeal(pack[other], suit) else other
        pack[at], pack[other] = pack[other], pack[at]
        seat = (first + at // terms.dealt) % terms.seats
        if opening.unseen_at_first <= at < terms.seats * terms.dealt:
            add(position.held[seat], pack[at])
        elif opening.turns_up and not position.upcard:
            position.upcard = pack[at]
            remove(position.live, pack[at])
        else:
            position.stock[position.stock_size] = pack[at]
            position.stock_size += 1
    last = pack[opening.pack_size - 1]
    if opening.shows_dealers_card and suit_of(last) != position.trump:
        reveal(position, terms.dealer, last)


def _appeal(card: int, suit: int) -> int:
    """How much a freak hand wants a card: most of all, a high one of its long suit."""
    return height(card) + 7 * (card & suit != 0)
