"""The moves that the expert considers, in the order that a partner would expect them."""

from collections.abc import Collection

from engine.computer import club
from engine.computer.clues import each_card
from engine.computer.kernel import bidding
from engine.computer.kernel.bits import SUITS, height
from engine.computer.kernel.counting import best_trump, trump_merit
from engine.computer.kernel.moves import legal_cards
from engine.computer.kernel.table import (
    PASS,
    Family,
    Stage,
    Table,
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


def candidates(table: Table, legal: Collection[int]) -> list[int]:
    """The club player's move first. Of cards that are as good as each other, only one."""
    usual = club.move(table)
    if table.stage != Stage.PLAY:
        others = [move for move in legal if _is_sensible(table, move, usual)]
    else:
        # Lead the top of a sequence, and follow with the bottom.
        others = [run[0 if table.led else -1] for run in sequences(table) if usual not in run]
        others.sort(key=lambda card: (card & table.trump > 0, points_of(table, card), height(card)))
    return list(dict.fromkeys([usual, *others]))


def sequences(table: Table) -> list[list[int]]:
    """The legal cards, grouped where nothing that is still to be played tells them apart."""
    rivals = unseen_cards(table) | (table.best if table.led else 0)
    groups: list[list[int]] = []
    for suit in SUITS:
        last = 0
        for card in each_card(legal_cards(table) & suit):
            from_last_to_card = (card << 1) - last
            if (
                last
                and not rivals & from_last_to_card
                and not table.bella & (card | last)
                and points_of(table, card) == points_of(table, last)
            ):
                groups[-1].append(card)
            else:
                groups.append([card])
            last = card
    return groups


def _is_sensible(table: Table, move: int, usual: int) -> bool:
    hand = table.held[table.turn]
    if move == PASS or table.stage == Stage.SWAP:
        return True
    if table.stage == Stage.TRUMP:
        return trump_merit(hand, move) + TRUMP_SLACK >= trump_merit(hand, best_trump(hand))
    if table.terms.family == Family.TARNEEB:
        slack = TRICKS_SLACK if move == bidding.next_bid(table) else 0
        return bidding.tarneeb_count(table) + slack >= bidding.count_needed(table, move)
    if table.terms.family == Family.DEBERC:
        promise = bidding.promise_with_upcard(table, table.turn, own_cards(table), move)
        return promise + POINTS_SLACK >= bidding.promise_needed(table)
    # After two hands of 400 thrown in, nobody holds back, so that the match moves on.
    return abs(move - usual) <= BID_SLACK and (move >= usual or table.terms.thrown_in < 2)
