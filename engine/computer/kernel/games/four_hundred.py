"""400 in the kernel: one bid each, the club player's bids, and a score for each seat."""

from engine.computer.kernel.calls import bid_once
from engine.computer.kernel.counting import likely_tricks
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    BIDS,
    CardCounts,
    KernelPhase,
    Position,
    own_cards,
    total_bid,
)
from engine.computer.kernel.scoring import total_score
from engine.games.tarneeb import ALL_TRICKS

# Failing a bid costs what making it would gain, so the club player bids this much under its count.
CAUTION = 0.5


def _call(position: Position, move: int) -> None:
    bid_once(position, move)
    if position.phase == KernelPhase.PLAY and total_bid(position) < position.terms.lowest_total:
        position.phase = KernelPhase.CUT_SHORT


def _club_call(position: Position) -> int:
    terms = position.terms
    tricks = likely_tricks(own_cards(position), position.trump) + position.daring
    bid = max(round(tricks - CAUTION), terms.lowest_bid[position.turn])
    # Bid higher after each hand thrown in for low bids, so that a match always moves on.
    if position.turn == terms.dealer:
        shortfall = terms.lowest_total - total_bid(position) - bid
        bid += shortfall if 0 < shortfall <= terms.thrown_in else 0
    else:
        bid += max(0, terms.thrown_in - 3)
    return min(bid, ALL_TRICKS)


def _appraise(position: Position, seat: int, dealt: CardCounts, suits: int) -> float:
    return likely_tricks(dealt.once, position.trump)


def _settle(position: Position) -> None:
    for seat in range(4):
        value = position.terms.bid_values[seat * BIDS + position.bids[seat]]
        position.written[seat] = value if position.won[seat] >= position.bids[seat] else -value
    lead = _claim(position, 0) - _claim(position, 1)
    if lead:
        position.winner = 0 if lead > 0 else 1


def _claim(position: Position, side: int) -> int:
    """A number that ranks a side's claim to the match: by its higher score, then its lower.

    It is 0 if the side does not qualify.
    """
    one, other = total_score(position, side), total_score(position, side + 2)
    high, low = max(one, other), min(one, other)
    if high < position.terms.target or low < position.terms.partner_needs:
        return 0
    return 10_000 * high + low


def _result(position: Position, side: int) -> float:
    written, other = position.written, 1 - side
    return float(written[side] + written[side + 2] - written[other] - written[other + 2])


def _bonus(position: Position, side: int) -> float:
    lead = _prospects(position, side) - _prospects(position, 1 - side)
    return lead + 0.05 * position.tricks[side]


def _prospects(position: Position, side: int) -> float:
    """An adjustment for how a side's points are split between its partners.

    A point counts for more with the leading partner, or with one whose low score blocks a win.
    """
    one, other = total_score(position, side), total_score(position, side + 2)
    return 0.4 * abs(one - other) + 0.8 * min(0, min(one, other) - position.terms.partner_needs)


HOOKS = GameHooks(
    call=_call,
    club_call=_club_call,
    settle=_settle,
    result=_result,
    appraise=_appraise,
    bonus=_bonus,
)
