"""Tarneeb in the kernel: the auction, the club player's bids, and scoring."""

from engine.computer.kernel.bits import EVERY_CARD, count
from engine.computer.kernel.calls import PASSING, bids_between, name_trump, naming
from engine.computer.kernel.counting import (
    best_trump,
    high_card_points,
    is_fair_trump,
    likely_tricks,
)
from engine.computer.kernel.facts import Ten, across, before, place_in_calling, relation, three, two
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    NOBODY,
    PASS,
    KernelPhase,
    Position,
    after,
    contract,
    is_ours,
    own_cards,
)
from engine.computer.kernel.scoring import points_lead, sole_leader, total_score
from engine.games.tarneeb import ALL_TRICKS, LOWEST_BID, score

# How many more tricks a side takes for each trick that its bidder can count.
TRICK_YIELD = 0.7
# The expert may make the lowest legal bid with this many tricks fewer than the club player needs.
TRICKS_SLACK = 1.5
# It never bids with less than this in high-card points, plus two for each trump after the fourth.
LEAST_STRENGTH = 10


def _call(position: Position, move: int) -> None:
    if position.phase == KernelPhase.TRUMP:
        name_trump(position, move)
    else:
        _bid_in_auction(position, move)


def _bid_in_auction(position: Position, move: int) -> None:
    if move == PASS:
        position.passes[position.turn] = 1
    else:
        position.bids[position.turn], position.declarer = move, position.turn
    passed = position.passes[0] + position.passes[1] + position.passes[2] + position.passes[3]
    if passed == 4:
        position.phase = KernelPhase.CUT_SHORT
    elif move == ALL_TRICKS or (passed == 3 and position.declarer != NOBODY):
        position.phase, position.turn = KernelPhase.TRUMP, position.declarer
    else:
        position.turn = after(position, position.turn)
        while position.passes[position.turn]:
            position.turn = after(position, position.turn)


def _club_call(position: Position) -> int:
    if position.phase == KernelPhase.TRUMP:
        return best_trump(position.held[position.turn])
    # Any bid that is made scores the tricks taken, so bid no more than the auction demands.
    bid = next_bid(position)
    return bid if own_count(position) >= count_needed(position, bid) else PASS


def next_bid(position: Position) -> int:
    """The lowest legal bid."""
    return max(contract(position) + 1, LOWEST_BID)


def own_count(position: Position) -> float:
    """The tricks that the seat to act sees in its hand, with its best suit as trump."""
    return (
        likely_tricks(own_cards(position), best_trump(position.held[position.turn]))
        + position.daring
    )


def count_needed(position: Position, bid: int) -> float:
    """The tricks that the club player must see in its own hand to make `bid`."""
    partner, help_expected = (position.turn + 2) % 4, 4.3
    if is_ours(position, position.declarer):
        help_expected -= 1.5  # It takes a far better hand to outbid a partner.
    elif position.bids[partner]:
        help_expected += 0.7
    return (bid - help_expected) / TRICK_YIELD


def _legal_calls(position: Position) -> int:
    if position.phase == KernelPhase.TRUMP:
        return naming(EVERY_CARD)
    return PASSING | bids_between(next_bid(position), ALL_TRICKS)


def _is_sensible(position: Position, move: int) -> bool:
    held = position.held[position.turn]
    if position.phase == KernelPhase.TRUMP:
        return is_fair_trump(held, move)
    if move == PASS:
        return True
    strength = high_card_points(held.once) + 2 * (count(held.once & best_trump(held)) - 4)
    slack = TRICKS_SLACK if move == next_bid(position) else 0
    return strength >= LEAST_STRENGTH and own_count(position) + slack >= count_needed(
        position, move
    )


def _prospect(position: Position, move: int) -> tuple[int, int]:
    is_named = position.phase == KernelPhase.TRUMP
    return own_cards(position), move if is_named else best_trump(position.held[position.turn])


def _call_facts(position: Position, move: int) -> Ten:
    hand, trump = _prospect(position, move)
    tricks = likely_tricks(hand, trump)
    # 0 for a pass, 1 for a bid of 7 and so on, and 8 for naming trump.
    call = 8 if position.phase == KernelPhase.TRUMP else _level(move)
    seat, held_by = position.turn, relation(position, position.declarer)
    return (
        three(call, _level(contract(position)), held_by),
        two(call, int(1.5 * tricks)),
        two(call, high_card_points(hand) // 2),
        two(call, count(hand & trump)),
        two(call, _auction_of(position, across(position))),
        three(
            call, position.passes[after(position, seat)], position.passes[before(position, seat)]
        ),
        two(call, place_in_calling(position)),
        three(min(call, 1), _to_go(position, 0), _to_go(position, 1)),
        three(min(call, 1), _level(contract(position)), int(1.5 * tricks)),
        three(min(call, 1), held_by, high_card_points(hand) // 2),
    )


def _standing(position: Position) -> Ten:
    seat, side = position.turn, position.terms.side[position.turn]
    is_declaring, bid = is_ours(position, position.declarer), contract(position)
    to_defeat = ALL_TRICKS + 1 - bid
    we_need = max((bid if is_declaring else to_defeat) - position.tricks[side], 0)
    they_need = max((to_defeat if is_declaring else bid) - position.tricks[1 - side], 0)
    return (
        three(is_declaring, we_need, they_need),
        two(is_declaring, _level(bid)),
        two(is_declaring, we_need),
        two(is_declaring, they_need),
        three(is_declaring, position.tricks[side] > 0, position.tricks[1 - side] > 0),
        _auction_of(position, seat),
        _auction_of(position, after(position, seat)),
        _auction_of(position, across(position)),
        _auction_of(position, before(position, seat)),
        two(_to_go(position, 0), _to_go(position, 1)),
    )


def _level(bid: int) -> int:
    return max(bid + 1 - LOWEST_BID, 0)


def _auction_of(position: Position, seat: int) -> int:
    return 2 * _level(position.bids[seat]) + position.passes[seat]


def _to_go(position: Position, step: int) -> int:
    """Roughly how far a side is from the target: ours for a `step` of 0, and theirs for 1."""
    to_go = position.terms.target - position.terms.scores[(position.turn + step) % 2]
    return max(to_go - 5, 0) // 2 if to_go < 13 else min(to_go // 8 + 3, 7)


def _has_succeeded(position: Position, seat: int) -> bool:
    """Whether the seat's side made its contract, or defeated the opponents'."""
    bidders = position.terms.side[position.declarer]
    return (position.tricks[bidders] >= contract(position)) == (
        position.terms.side[seat] == bidders
    )


def _settle(position: Position) -> None:
    bidders = position.terms.side[position.declarer]
    made, conceded = score(contract(position), position.tricks[bidders])
    position.written[bidders], position.written[1 - bidders] = made, conceded
    if max(total_score(position, 0), total_score(position, 1)) >= position.terms.target:
        position.winner = sole_leader(position)


HOOKS = GameHooks(
    call=_call,
    club_call=_club_call,
    settle=_settle,
    result=points_lead,
    has_succeeded=_has_succeeded,
    legal_calls=_legal_calls,
    is_sensible=_is_sensible,
    prospect=_prospect,
    call_facts=_call_facts,
    standing=_standing,
)
