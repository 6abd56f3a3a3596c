"""A forecast, and its figures as the coach gives them: rounded to what a player would say."""

from enum import StrEnum
from typing import NamedTuple

# The percentages that have words, from "very rarely" through "half the time" to "almost always".
ODDS = (2, 10, 17, 25, 33, 40, 50, 60, 67, 75, 83, 90, 98)


class Goal(StrEnum):
    """What a seat is playing for in a hand."""

    MAKE = "make"
    DEFEAT = "defeat"
    OWN_BID = "own-bid"
    EXACT = "exact"
    ROUND = "round"
    STAY_AHEAD = "stay-ahead"
    BITE = "bite"


class Forecast(NamedTuple):
    """What follows a move, if the expert takes the seat afterwards.

    After a bid, the last four suppose that the hand is played in that contract.
    """

    result: float
    """In the game's unit. Only the differences between a decision's moves have a meaning."""
    worth: float
    """Like `result`, with what the match score makes of it."""
    tricks: float
    """The tricks that count for the seat at the end of the hand."""
    points: float
    """The points in the cards that its side takes."""
    succeeds: float
    """The chance that it does what it set out to: see `hooks.has_succeeded`."""
    takes: float
    """The chance that its side wins the trick in progress."""


def odds(chance: float) -> int:
    return min(ODDS, key=lambda percent: abs(percent - 100 * chance))


def about(tricks: float) -> str:
    """A number of tricks to the nearest half, such as "8½"."""
    whole, has_half = divmod(round(2 * tricks), 2)
    return f"{whole or ''}½" if has_half else str(whole)
