"""The club player's calls."""

from engine.computer.kernel.bits import EVERY_CARD, SUITS, count, lowest, suit_of
from engine.computer.kernel.counting import best_trump, likely_tricks, no_trump_tricks, promise
from engine.computer.kernel.melds import in_first_round, upcard_taker
from engine.computer.kernel.position import (
    PASS,
    SWAP,
    Family,
    KernelPhase,
    Position,
    contract,
    is_ours,
    own_cards,
    side_bid,
    total_bid,
    unseen_cards,
)
from engine.games.tarneeb import ALL_TRICKS, LOWEST_BID

# A side takes this much more at Tarneeb for each trick that its bidder can count.
TRICK_YIELD = 0.7
# What a trick is worth in a hand of Deberc.
TRICK_POINTS = 15
# Failing a bid at 400 costs what making it would gain, so the count is shaded.
CAUTION = 0.5


def club_call(position: Position) -> int:
    family = position.terms.family
    if position.phase == KernelPhase.TRUMP:
        return best_trump(position.held[position.turn])
    if position.phase == KernelPhase.SWAP:
        return SWAP if own_cards(position) & lowest(position.trump) else PASS
    if family == Family.TARNEEB:
        # Any bid that is made scores the tricks taken, so bid no more than the auction demands.
        bid = next_bid(position)
        return bid if tarneeb_count(position) >= count_needed(position, bid) else PASS
    if family == Family.FOUR_HUNDRED:
        return _four_hundred_bid(position)
    return _deberc_call(position) if family == Family.DEBERC else _klabor_bid(position)


def next_bid(position: Position) -> int:
    return max(contract(position) + 1, LOWEST_BID)


def tarneeb_count(position: Position) -> float:
    return (
        likely_tricks(own_cards(position), best_trump(position.held[position.turn]))
        + position.daring
    )


def count_needed(position: Position, bid: int) -> float:
    """The tricks that a bidder at Tarneeb should see in their own hand."""
    partner, help_expected = (position.turn + 2) % 4, 4.3
    if is_ours(position, position.declarer):
        help_expected -= 1.5  # It takes a far better hand to outbid a partner.
    elif position.bids[partner]:
        help_expected += 0.7
    return (bid - help_expected) / TRICK_YIELD


def _four_hundred_bid(position: Position) -> int:
    terms = position.terms
    tricks = likely_tricks(own_cards(position), position.trump) + position.daring
    bid = max(round(tricks - CAUTION), terms.lowest_bid[position.turn])
    # Every hand thrown in makes the table bolder, so that a match always moves on.
    if position.turn == terms.dealer:
        shortfall = terms.lowest_total - total_bid(position) - bid
        bid += shortfall if 0 < shortfall <= terms.thrown_in else 0
    else:
        bid += max(0, terms.thrown_in - 3)
    return min(bid, ALL_TRICKS)


def _klabor_bid(position: Position) -> int:
    terms = position.terms
    tricks = klabor_count(position, own_cards(position), unseen_cards(position)) + position.daring
    bid = round(tricks)
    would_tie = position.turn == terms.dealer and total_bid(position) + bid == terms.tricks
    if would_tie and terms.tied_bids_penalty and abs(tricks - bid) > 0.35:
        bid += 1 if tricks > bid else -1
    return max(0, min(bid, terms.tricks - side_bid(position, terms.side[position.turn])))


def klabor_count(position: Position, hand: int, unseen: int) -> float:
    dealt = min(1.0, count(hand) * (position.terms.seats - 1) / max(count(unseen), 1))
    # The more players there are, the more often a winner never gets its turn.
    return no_trump_tricks(hand, unseen, dealt) * (1.0 if position.terms.seats == 2 else 0.88)


def suits_on_offer(position: Position) -> int:
    turned = suit_of(position.upcard)
    return turned if in_first_round(position) else EVERY_CARD & ~turned


def promise_needed(position: Position) -> int:
    """What six cards of Deberc must promise before they name trump."""
    if position.terms.seats == 4:
        return 54
    return 38 if position.terms.bite_needs_both else 47


def promise_with_upcard(position: Position, seat: int, hand: int, trump: int) -> int:
    seven = lowest(trump)
    if upcard_taker(position, seat) == seat:
        hand |= position.upcard
    elif position.terms.seats < 4 and position.upcard & trump and hand & seven:
        hand ^= seven | position.upcard
    return promise(hand, trump)


def _deberc_call(position: Position) -> int:
    seat, offered = position.turn, suits_on_offer(position)
    best, most = PASS, -1
    for suit in SUITS:
        if suit & offered:
            points = promise_with_upcard(position, seat, own_cards(position), suit)
            if points > most:
                best, most = suit, points
    is_obliged = (
        position.terms.obligations
        and seat == position.terms.dealer
        and not in_first_round(position)
    )
    is_enough = most + TRICK_POINTS * position.daring >= promise_needed(position)
    return best if is_enough or is_obliged else PASS
