"""400 in the kernel: one bid each, the club player's bids, and a score for each seat."""

from engine.computer.kernel.bits import count
from engine.computer.kernel.calls import BID_SLACK, bid_once, bids_between
from engine.computer.kernel.counting import high_card_points, likely_tricks
from engine.computer.kernel.facts import Ten, across, before, place_in_calling, signed, three, two
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    BIDS,
    KernelPhase,
    Position,
    after,
    own_cards,
    total_bid,
    tricks_left,
)
from engine.computer.kernel.scoring import total_score
from engine.games.tarneeb import ALL_TRICKS

# Failing a bid costs what making it would gain, so the club player bids this much under its count.
CAUTION = 0.5
# What a hand that is thrown in costs the expert, in points, because people would rather play.
THROW_IN = 1.5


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


def _legal_calls(position: Position) -> int:
    return bids_between(position.terms.lowest_bid[position.turn], ALL_TRICKS)


def _is_sensible(position: Position, move: int) -> bool:
    # After two hands thrown in, never bid below the club player, so that the match moves on.
    usual = _club_call(position)
    return abs(move - usual) <= BID_SLACK and (move >= usual or position.terms.thrown_in < 2)


def _prospect(position: Position, move: int) -> tuple[int, int]:
    return own_cards(position), position.trump


def _call_facts(position: Position, move: int) -> Ten:
    terms, seat, hand = position.terms, position.turn, own_cards(position)
    tricks, place = likely_tricks(hand, position.trump), place_in_calling(position)
    value, score = terms.bid_values[seat * BIDS + move], terms.scores[seat]
    return (
        two(move, value // move),
        two(move, int(1.5 * tricks)),
        signed(round(2 * (tricks - move)), 7),
        two(place, signed(total_bid(position) + move - terms.lowest_total, 7)),
        three(place, signed(total_bid(position) - 3 * place, 4), signed(round(tricks - move), 2)),
        two(move, count(hand & position.trump)),
        two(move, high_card_points(hand) // 2),
        three(score + value >= terms.target, _step(position, across(position)), move),
        three(score - value < terms.partner_needs, _step(position, across(position)), move),
        two(terms.thrown_in, place),
    )


def _standing(position: Position) -> Ten:
    seat, partner, left = position.turn, across(position), tricks_left(position)
    one, other = after(position, seat), before(position, seat)
    mine, partners = _needs(position, seat), _needs(position, partner)
    theirs = _needs(position, one) + _needs(position, other)
    return (
        two(mine, left),
        two(partners, left),
        two(mine, partners),
        two(_needs(position, one), _stake(position, one)),
        two(_needs(position, other), _stake(position, other)),
        two(mine, _stake(position, seat)),
        two(partners, _stake(position, partner)),
        two(signed(left - mine - partners - theirs, 4), theirs),
        two(_step(position, seat), _step(position, partner)),
        two(_step(position, one), _step(position, other)),
    )


def _needs(position: Position, seat: int) -> int:
    """The tricks that a seat still needs: none, if it has made its bid or no longer can."""
    needs = max(position.bids[seat] - position.won[seat], 0)
    return needs if needs <= tricks_left(position) else 0


def _stake(position: Position, seat: int) -> int:
    """Roughly what a seat's bid is worth, or 8 if making it would reach the target."""
    terms = position.terms
    value = terms.bid_values[seat * BIDS + position.bids[seat]]
    if terms.scores[seat] + value >= terms.target:
        return 8
    return value if value < 5 else min(4 + value // 5, 7)


def _step(position: Position, seat: int) -> int:
    """A seat's score in tens, from 1; or 0 if it is too low for its partner to win."""
    score = position.terms.scores[seat]
    return 0 if score < position.terms.partner_needs else max(min(score // 10, 4), 0) + 1


def _has_succeeded(position: Position, seat: int) -> bool:
    return position.won[seat] >= position.bids[seat]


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
    return lead + 0.05 * position.tricks[side] - THROW_IN * (not position.tricks_played)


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
    has_succeeded=_has_succeeded,
    legal_calls=_legal_calls,
    is_sensible=_is_sensible,
    prospect=_prospect,
    call_facts=_call_facts,
    standing=_standing,
    bonus=_bonus,
)
