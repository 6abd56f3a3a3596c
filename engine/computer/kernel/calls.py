"""The calls that more than one game has."""

from engine.computer.kernel.position import (
    Position,
    after,
    draw,
    give_lead,
)


def name_trump(position: Position, suit: int) -> None:
    """The seat to act names trump, takes any of its cards that it has not yet seen, and leads."""
    seat = position.turn
    position.declarer, position.trump = seat, suit
    draw(position, seat, position.stock_size)
    give_lead(position, seat)


def bid_once(position: Position, bid: int) -> None:
    """Make a bid in a single round of bidding. The dealer bids last, and the next seat leads."""
    seat = position.turn
    position.bids[seat], position.turn = bid, after(position, seat)
    if seat == position.terms.dealer:
        give_lead(position, position.turn)
