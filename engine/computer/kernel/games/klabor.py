"""Klabor in the kernel: the club player's bids, and scoring. Its cards are chosen in `exact`."""

from engine.computer.kernel.calls import bid_once
from engine.computer.kernel.counting import no_trump_count
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    CardCounts,
    Position,
    own_cards,
    side_bid,
    total_bid,
    unseen_cards,
)
from engine.computer.kernel.scoring import points_lead, sole_leader
from engine.games.klabor import score


def _club_call(position: Position) -> int:
    terms = position.terms
    tricks = no_trump_count(position, own_cards(position), unseen_cards(position)) + position.daring
    bid = round(tricks)
    would_tie = position.turn == terms.dealer and total_bid(position) + bid == terms.tricks
    if would_tie and terms.tied_bids_penalty and abs(tricks - bid) > 0.35:
        bid += 1 if tricks > bid else -1
    return max(0, min(bid, terms.tricks - side_bid(position, terms.side[position.turn])))


def _appraise(position: Position, seat: int, dealt: CardCounts, suits: int) -> float:
    return no_trump_count(position, dealt.once, position.terms.pack & ~dealt.once)


def _settle(position: Position) -> None:
    terms = position.terms
    for side in range(terms.sides):
        position.written[side] = score(side_bid(position, side), position.tricks[side])
    if total_bid(position) == terms.tricks:
        position.written[terms.side[terms.dealer]] -= terms.tied_bids_penalty
    if terms.last_hand:
        position.winner = sole_leader(position)


HOOKS = GameHooks(
    call=bid_once, club_call=_club_call, settle=_settle, result=points_lead, appraise=_appraise
)
