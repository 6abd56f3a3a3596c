"""Facts: the small numbers that describe a position to the expert's networks.

A fact joins two or three counts, so that a network has a separate row of weights for each
combination of them. Each count is capped at 15.
"""

from engine.computer.kernel.position import NOBODY, Position, after, is_ours

FACT_BITS = 12

Ten = tuple[int, int, int, int, int, int, int, int, int, int]
"""The ten facts that a game gives of its own, with 0 for any that it does not need."""

# Where another seat is, from the seat to act.
NO_SEAT, SELF, NEXT, PREVIOUS, ALLY, OTHER = range(6)


def two(first: int, second: int) -> int:
    return (first if first < 15 else 15) << 4 | (second if second < 15 else 15)


def three(first: int, second: int, third: int) -> int:
    return two(first, second) << 4 | (third if third < 15 else 15)


def signed(number: int, most: int) -> int:
    """A number that may be negative as a count: it is held within `most` of 0, and raised by it."""
    return max(-most, min(number, most)) + most


def before(position: Position, seat: int) -> int:
    return (seat or position.terms.seats) - 1


def across(position: Position) -> int:
    """The nearest partner of the seat to act or, with no partners, the seat after the next."""
    terms = position.terms
    return (position.turn + (terms.sides if terms.sides < terms.seats else 2)) % terms.seats


def relation(position: Position, seat: int) -> int:
    if seat == NOBODY:
        return NO_SEAT
    if is_ours(position, seat):
        return SELF if seat == position.turn else ALLY
    if seat == after(position, position.turn):
        return NEXT
    return PREVIOUS if seat == before(position, position.turn) else OTHER


def place_in_calling(position: Position) -> int:
    """0 for the seat after the dealer, and so on round to the dealer."""
    return (position.turn + position.terms.seats - position.terms.dealer - 1) % position.terms.seats
