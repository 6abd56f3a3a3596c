"""The calls that more than one game has."""

from engine.computer.kernel.bits import SUITS
from engine.computer.kernel.position import BIDS, PASS, SWAP, Position, after, draw, give_lead

# With one bid each, the expert bids within this many tricks of the club player.
BID_SLACK = 2

# A set of calls has a bit for each of these, in order.
CALLS = (*range(BIDS), PASS, SWAP, *SUITS)
PASSING, SWAPPING, _FIRST_SUIT = (1 << CALLS.index(call) for call in (PASS, SWAP, SUITS[0]))


def bids_between(least: int, most: int) -> int:
    """The set of the bids from `least` to `most`."""
    return (2 << most) - (1 << least)


def naming(suits: int) -> int:
    """The set of the calls that name one of `suits`."""
    calls = 0
    for at in range(len(SUITS)):
        calls |= (_FIRST_SUIT << at) * (suits & SUITS[at] != 0)
    return calls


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
