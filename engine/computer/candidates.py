"""The moves that the expert considers, in the order that a partner would expect them."""

from collections.abc import Collection

from engine.computer import club
from engine.computer.clues import each_card
from engine.computer.kernel import bidding
from engine.computer.kernel.bits import SUITS, height
from engine.computer.kernel.counting import best_trump, trump_merit
from engine.computer.kernel.moves import legal_cards
from engine.computer.kernel.position import (
    PASS,
    Family,
    KernelPhase,
    Position,
    own_cards,
    points_of,
    unseen_cards,
)

# How far the expert may stray from the club player's valuation. Playouts would otherwise find
# bluffs that work only on club players, and that no partner could make sense of.
TRICKS_SLACK = 1.5
BID_SLACK = 2
TRUMP_SLACK = 1.5
POINTS_SLACK = 18


def candidates(position: Position, legal: Collection[int]) -> list[int]:
    """The club player's move first. Of cards that are as good as each other, only one."""
    usual = club.move(position)
    if position.phase != KernelPhase.PLAY:
        others = [move for move in legal if _is_sensible(position, move, usual)]
    else:
        # Lead the top of a sequence, and follow with the bottom.
        others = [run[0 if position.led else -1] for run in sequences(position) if usual not in run]
        others.sort(
            key=lambda card: (card & position.trump > 0, points_of(position, card), height(card))
        )
    return list(dict.fromkeys([usual, *others]))


def sequences(position: Position) -> list[list[int]]:
    """The legal cards, grouped where nothing that is still to be played tells them apart."""
    rivals = unseen_cards(position) | (position.best if position.led else 0)
    groups: list[list[int]] = []
    for suit in SUITS:
        last = 0
        for card in each_card(legal_cards(position) & suit):
            from_last_to_card = (card << 1) - last
            if (
                last
                and not rivals & from_last_to_card
                and not position.bella & (card | last)
                and points_of(position, card) == points_of(position, last)
            ):
                groups[-1].append(card)
            else:
                groups.append([card])
            last = card
    return groups


def _is_sensible(position: Position, move: int, usual: int) -> bool:
    hand = position.held[position.turn]
    if move == PASS or position.phase == KernelPhase.SWAP:
        return True
    if position.phase == KernelPhase.TRUMP:
        return trump_merit(hand, move) + TRUMP_SLACK >= trump_merit(hand, best_trump(hand))
    if position.terms.family == Family.TARNEEB:
        slack = TRICKS_SLACK if move == bidding.next_bid(position) else 0
        return bidding.tarneeb_count(position) + slack >= bidding.count_needed(position, move)
    if position.terms.family == Family.DEBERC:
        promise = bidding.promise_with_upcard(position, position.turn, own_cards(position), move)
        return promise + POINTS_SLACK >= bidding.promise_needed(position)
    # After two hands of 400 thrown in, nobody holds back, so that the match moves on.
    return abs(move - usual) <= BID_SLACK and (move >= usual or position.terms.thrown_in < 2)
