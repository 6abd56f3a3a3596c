"""The rules of Deberc and Klabber in the kernel: the upcard, the bidding, bites and the pot."""

from engine.computer.kernel.bits import lowest, suit_of
from engine.computer.kernel.melds import KINGS, QUEENS, SEVENS, compare_runs, deal_points, promoted
from engine.computer.kernel.position import (
    NOBODY,
    PASS,
    SWAP,
    KernelPhase,
    Position,
    after,
    draw,
    give_lead,
    reveal,
)
from engine.computer.kernel.scoring import total_score

# The bidding and the swap.


def in_first_round(position: Position) -> bool:
    return position.passes[position.terms.dealer] == 0


def upcard_taker(position: Position, declarer: int) -> int:
    """The seat that is given the upcard once trump is named, or NOBODY if it stays face up."""
    if position.terms.seats < 4:
        return NOBODY
    return declarer if position.terms.declarer_takes_upcard else position.terms.dealer


def bid_or_swap(position: Position, move: int) -> None:
    seat, is_last = position.turn, position.turn == position.terms.dealer
    position.turn = after(position, seat)
    if position.phase == KernelPhase.SWAP:
        if move == SWAP:
            _swap(position, seat)
        if move == SWAP or is_last:
            _start_play(position)
    elif move == PASS:
        position.passes[seat] += 1
        if is_last and position.passes[seat] == 2:
            position.phase = KernelPhase.CUT_SHORT
    else:
        position.declarer, position.trump = seat, move
        _fill_hands(position)
        if position.upcard & ~SEVENS and in_first_round(position):
            position.phase, position.turn = KernelPhase.SWAP, after(position, position.terms.dealer)
        else:
            _start_play(position)


def _fill_hands(position: Position) -> None:
    terms, taker = position.terms, upcard_taker(position, position.declarer)
    seat = terms.dealer
    for _ in range(terms.seats):
        seat = after(position, seat)
        draw(position, seat, terms.tricks - terms.dealt - (seat == taker))
        position.held[seat].once = promoted(position.held[seat].once, position.trump)
    position.live.once = promoted(position.live.once, position.trump)
    position.upcard = promoted(position.upcard, position.trump)
    if taker != NOBODY:
        _take_upcard(position, taker)


def _take_upcard(position: Position, taker: int) -> None:
    position.held[taker].once |= position.upcard
    position.live.once |= position.upcard
    reveal(position, taker, position.upcard)
    position.upcard = 0


def _swap(position: Position, seat: int) -> None:
    seven = lowest(suit_of(position.upcard))
    _take_upcard(position, seat)
    position.held[seat].once &= ~seven
    position.live.once &= ~seven
    position.upcard = seven


def _first_leader(position: Position) -> int:
    terms = position.terms
    return position.declarer if terms.declarer_leads else after(position, terms.dealer)


def _start_play(position: Position) -> None:
    give_lead(position, _first_leader(position))
    position.bella = position.trump & (KINGS | QUEENS)
    compare_runs(position)


# Scoring.


def settle_deal(position: Position) -> None:
    terms = position.terms
    declarers = terms.side[position.declarer]
    own, most, ahead = deal_points(position, declarers), 0, 0
    for side in range(terms.sides):
        position.written[side] = deal_points(position, side)
        if side != declarers:
            most = max(most, position.written[side])
            ahead += position.written[side] > own
    is_bite = ahead >= (2 if terms.bite_needs_both else 1)
    _pay_leaders(position, max(own, most), own if is_bite else 0)
    if is_bite or own == most:
        position.written[declarers] -= own + (terms.bite_penalty[declarers] if is_bite else 0)
    for side in range(terms.sides):
        if not position.tricks[side]:
            position.written[side] -= terms.no_tricks_penalty
    leader = declarers
    for step in range(terms.sides):
        side = (terms.dealer + 1 + step) % terms.sides
        if total_score(position, side) > total_score(position, leader):
            leader = side
    if total_score(position, leader) >= terms.target:
        position.winner = leader


def has_done_well(position: Position, seat: int) -> bool:
    """Whether the seat's side named trump and wrote its points, or kept the other from doing so."""
    terms = position.terms
    declarers = terms.side[position.declarer]
    own, most, ahead = deal_points(position, declarers), 0, 0
    for side in range(terms.sides):
        if side != declarers:
            most = max(most, deal_points(position, side))
            ahead += deal_points(position, side) > own
    is_made = ahead < 1 + terms.bite_needs_both and own != most
    return is_made == (terms.side[seat] == declarers)


def _pay_leaders(position: Position, most: int, bitten: int) -> None:
    """Share a bitten declarer's points among the sides with `most`. A sole leader gets the pot."""
    terms, leaders = position.terms, 0
    for side in range(terms.sides):
        leaders += position.written[side] == most
    odd = bitten % leaders
    for step in range(terms.sides):
        side = (terms.dealer + 1 + step) % terms.sides
        if position.written[side] == most:
            position.written[side] += bitten // leaders + (odd > 0) + terms.pot * (leaders == 1)
            odd -= 1
