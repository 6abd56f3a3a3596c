"""A hidden trump: laying the card face down, and showing it.

Until it is shown `Position.trump` is 0 and the card is still `live`, which is how the table looks
from every seat but the hider's.
"""

from engine.computer.kernel.bits import suit_of
from engine.computer.kernel.position import Position, add, copies, draw, give_lead, remove, reveal


def hide(position: Position, card: int) -> None:
    """The seat to act lays a card face down, takes any cards that it has not yet seen, and leads.

    The card is 0 if it is not known.
    """
    seat = position.turn
    position.declarer, position.hidden = seat, card
    remove(position.held[seat], card)
    draw(position, seat, position.stock_size)
    give_lead(position, seat)


def show_hidden(position: Position, card: int) -> None:
    """Give the hider its card back and make its suit trump, which a seat in mid-trick must play."""
    add(position.held[position.declarer], card)
    if copies(position.live, card) == 1:
        reveal(position, position.declarer, card)
    position.hidden, position.trump = 0, suit_of(card)
    position.forced_trump = position.trump if position.led else 0


def is_hider(position: Position) -> bool:
    """Whether the seat to act has a card face down."""
    return position.hidden != 0 and position.declarer == position.turn


def peek(position: Position) -> None:
    """Make the position as the hider knows it: there is a trump, and nobody holds that card."""
    position.trump = suit_of(position.hidden)
    remove(position.live, position.hidden)


def end_peek(position: Position) -> None:
    position.trump = 0
    add(position.live, position.hidden)
