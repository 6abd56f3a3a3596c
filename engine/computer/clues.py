"""What a seat can be sure of about the cards that it cannot see, for the coach to point to."""

from collections.abc import Iterator

from engine.computer.kernel.bits import above, beating
from engine.computer.kernel.position import NOBODY, Position, copies, is_ours, unseen_cards


def how_many_unseen(position: Position, among: int) -> int:
    return copies(position.live, among) - copies(position.held[position.turn], among)


def is_master(position: Position, card: int) -> bool:
    """Whether no unseen card of its suit outranks a card."""
    return not unseen_cards(position) & above(card)


def may_hold(position: Position, seat: int) -> int:
    return unseen_cards(position) & ~position.lacks[seat]


def may_trump(position: Position, seat: int, suit: int) -> bool:
    """Whether a seat has shown that it has none of a suit, and may have a trump."""
    possible = may_hold(position, seat)
    return not possible & suit and possible & position.trump != 0


def still_to_play(position: Position, *, partners: bool) -> Iterator[int]:
    """The partners, or else the opponents, who play to this trick after the seat to act."""
    seats = position.terms.seats
    for step in range(1, seats):
        seat = (position.turn + step) % seats
        if position.to_come >> seat & 1 and is_ours(position, seat) == partners:
            yield seat


def is_unbeatable(position: Position, card: int) -> bool:
    """Whether no opponent still to play can take the trick from a card, however the cards lie."""
    opponents = list(still_to_play(position, partners=False))
    may_get_a_trump = position.terms.trump_set_in_play or position.declarer != NOBODY
    if may_get_a_trump and not position.trump:
        return not opponents
    stronger = beating(card, position.trump)
    return not any(may_hold(position, seat) & stronger for seat in opponents)
