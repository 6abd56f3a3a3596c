"""Tarneeb in the kernel: the auction, the club player's bids, and scoring."""

from engine.computer.kernel.calls import name_trump
from engine.computer.kernel.counting import best_trump, likely_tricks
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    NOBODY,
    PASS,
    CardCounts,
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


def _appraise(position: Position, seat: int, dealt: CardCounts, suits: int) -> float:
    return likely_tricks(dealt.once, best_trump(dealt))


def _settle(position: Position) -> None:
    bidders = position.terms.side[position.declarer]
    made, conceded = score(contract(position), position.tricks[bidders])
    position.written[bidders], position.written[1 - bidders] = made, conceded
    if max(total_score(position, 0), total_score(position, 1)) >= position.terms.target:
        position.winner = sole_leader(position)


HOOKS = GameHooks(
    call=_call, club_call=_club_call, settle=_settle, result=points_lead, appraise=_appraise
)
