"""Deberc and Klabber in the kernel: the computers' calls, and what the networks are told."""

from engine.computer.kernel.bits import EVERY_CARD, SUITS, count, height, lowest, suit_of
from engine.computer.kernel.calls import PASSING, SWAPPING, naming
from engine.computer.kernel.card_facts import top_pattern
from engine.computer.kernel.facts import Ten, place_in_calling, relation, signed, three, two
from engine.computer.kernel.games.deberc_rules import (
    bid_or_swap,
    has_done_well,
    in_first_round,
    settle_deal,
    upcard_taker,
)
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.melds import (
    ACES,
    JACKS,
    KINGS,
    NINES,
    QUEENS,
    TENS,
    demoted,
    promoted,
    run_points,
)
from engine.computer.kernel.position import (
    DECLARE,
    NOBODY,
    PASS,
    SWAP,
    KernelPhase,
    Position,
    own_cards,
    tricks_left,
)
from engine.computer.kernel.scoring import points_lead
from engine.games.deberc.points import BELLA

# Roughly the points in a trick, to turn `Position.daring` into points.
TRICK_POINTS = 15
# The expert may name trump with this many points fewer than the club player needs.
POINTS_SLACK = 22


# The club player's calls.


def promise(hand: int, trump: int) -> int:
    """A rough count of the points that a hand would take with that trump."""
    trumps, plain = hand & trump, hand & ~trump
    aces = plain & ACES
    backed_tens = plain & aces >> 1
    has_bella = count(trumps & (KINGS | QUEENS)) == 2
    return (
        10 * count(trumps)
        + 20 * count(trumps & JACKS)
        + 11 * count(trumps & NINES)
        + 5 * count(trumps & (ACES | TENS))
        + 11 * count(aces)
        + 8 * count(backed_tens)
        + 10 * has_bella
        + run_points(hand) // 2
    )


def suits_on_offer(position: Position) -> int:
    """The suits that may be named: the upcard's in the first round, the others in the second."""
    turned = suit_of(position.upcard)
    return turned if in_first_round(position) else EVERY_CARD & ~turned


def promise_needed(position: Position) -> int:
    """The least `promise` with which the club player names trump."""
    if position.terms.seats == 4:
        return 54
    return 38 if position.terms.bite_needs_both else 47


def with_upcard(position: Position, trump: int) -> int:
    """The hand of the seat to act, with the upcard if it would take it or swap for it."""
    hand, seven = own_cards(position), lowest(trump)
    if upcard_taker(position, position.turn) == position.turn:
        return hand | position.upcard
    if position.terms.seats < 4 and position.upcard & trump and hand & seven:
        return hand ^ (seven | position.upcard)
    return hand


def best_offer(position: Position, suits: int) -> tuple[int, int]:
    """The one of `suits` with which the seat to act has most `promise`, and how much."""
    best, most = 0, -1
    for suit in SUITS:
        if suit & suits:
            points = promise(with_upcard(position, suit), suit)
            if points > most:
                best, most = suit, points
    return best, most


def _is_obliged(position: Position) -> bool:
    terms = position.terms
    return terms.obligations and position.turn == terms.dealer and not in_first_round(position)


def _club_call(position: Position) -> int:
    if position.phase == KernelPhase.DECLARE:
        return DECLARE
    if position.phase == KernelPhase.SWAP:
        return SWAP if own_cards(position) & lowest(position.trump) else PASS
    return _club_bid(position)


def _club_bid(position: Position) -> int:
    best, most = best_offer(position, suits_on_offer(position))
    is_enough = most + TRICK_POINTS * position.daring >= promise_needed(position)
    return best if is_enough or _is_obliged(position) else PASS


# The expert's calls, and what its networks are told.


def _legal_calls(position: Position) -> int:
    if position.phase == KernelPhase.SWAP:
        return PASSING | SWAPPING * (own_cards(position) & lowest(position.trump) != 0)
    return naming(suits_on_offer(position)) | PASSING * (not _is_obliged(position))


def _is_sensible(position: Position, move: int) -> bool:
    if position.phase == KernelPhase.SWAP:
        # Only a run is a reason to keep the seven.
        return move == SWAP or run_points(_swapped(position)) < run_points(own_cards(position))
    if move == PASS:
        return True
    needed = promise_needed(position)
    if _is_obliged(position):
        needed = min(needed, best_offer(position, suits_on_offer(position))[1])
    hand = with_upcard(position, move)
    return promise(hand, move) + POINTS_SLACK >= needed and (
        hand & move != 0 or move == _club_bid(position)
    )


def _swapped(position: Position) -> int:
    return own_cards(position) ^ (lowest(position.trump) | position.upcard)


def _prospect(position: Position, move: int) -> tuple[int, int]:
    if position.phase == KernelPhase.SWAP:
        return demoted(_swapped(position) if move == SWAP else own_cards(position)), position.trump
    trump = best_offer(position, suits_on_offer(position))[0] if move == PASS else move
    return with_upcard(position, trump), trump


def _call_facts(position: Position, move: int) -> Ten:
    terms, is_first = position.terms, in_first_round(position)
    hand, trump = _prospect(position, move)
    # 0 and 1 for passing and naming trump in the first round, and so on to keeping and swapping.
    call = (move != PASS) + (4 if position.phase == KernelPhase.SWAP else 2 * (not is_first))
    table, points = terms.seats + (terms.sides == 4), promise(hand, trump) // 7
    taker = relation(position, upcard_taker(position, position.turn))
    later = best_offer(position, EVERY_CARD & ~suit_of(position.upcard))[1] // 10 * is_first
    is_next_obliged = terms.obligations * relation(position, terms.dealer)
    return (
        three(call, table, points),
        three(call, table, place_in_calling(position)),
        three(call, taker, height(position.upcard)),
        three(call, min(run_points(hand) // 20, 3), count(hand & trump & (KINGS | QUEENS))),
        two(call, later),
        three(call, is_next_obliged, terms.declarer_leads + 2 * (place_in_calling(position) == 0)),
        three(
            call,
            count(hand & trump),
            top_pattern(promoted(hand, trump) & trump, promoted(terms.pack, trump) & trump, 3),
        ),
        three(call, count(hand & ~trump & ACES), count(hand & ~trump & TENS)),
        three(
            call,
            terms.bite_needs_both + 2 * (terms.pot > 0),
            terms.bite_penalty[terms.side[position.turn]] > 0,
        ),
        three(move != PASS, _to_go(position, True), _to_go(position, False)),
    )


def _standing(position: Position) -> Ten:
    terms, side = position.terms, position.terms.side[position.turn]
    role, rival = relation(position, position.declarer), (side + 1) % terms.sides
    for other in range(terms.sides):
        if other != side and _in_hand(position, other) > _in_hand(position, rival):
            rival = other
    lead = _in_hand(position, side) - _in_hand(position, rival)
    declarers = side if position.declarer == NOBODY else terms.side[position.declarer]
    chased = _in_hand(position, declarers) - _in_hand(
        position, rival if declarers == side else side
    )
    taken = position.points[0] + position.points[1] + position.points[2] + position.points[3]
    has_bella = count(own_cards(position) & position.trump & (KINGS | QUEENS)) == 2
    return (
        two(role, signed(lead // 15, 7)),
        three(declarers == side, signed(chased // 15, 7), taken // 25),
        three(position.tricks[side] > 0, position.tricks[rival] > 0, terms.no_tricks_penalty // 50),
        three(terms.overtake, terms.overtrump, terms.bite_needs_both + 2 * terms.ends_on_reaching),
        three(
            role,
            position.passes[position.declarer] if role else 0,
            relation(position, terms.dealer),
        ),
        two(_to_go(position, True), _to_go(position, False)),
        three(role, terms.pot > 0, terms.bite_penalty[declarers] > 0),
        three(min(position.runs[side] // 20, 3), min(position.runs[rival] // 20, 3), has_bella),
        three(terms.sides, relation(position, rival), role),
        two(tricks_left(position), signed(lead // 25, 4)),
    )


def _in_hand(position: Position, side: int) -> int:
    """The points that a side has so far, supposing that it takes a trick."""
    return position.points[side] + position.runs[side] + BELLA * (position.bella_side == side)


def _to_go(position: Position, is_own: bool) -> int:
    """Roughly how far our side is from the target, or else the nearest of the others."""
    terms, least = position.terms, 7
    for side in range(terms.sides):
        if (side == terms.side[position.turn]) == is_own:
            least = min(least, max(terms.target - terms.scores[side], 0) // 40)
    return least


HOOKS = GameHooks(
    call=bid_or_swap,
    club_call=_club_call,
    settle=settle_deal,
    result=points_lead,
    has_succeeded=has_done_well,
    legal_calls=_legal_calls,
    is_sensible=_is_sensible,
    prospect=_prospect,
    call_facts=_call_facts,
    standing=_standing,
)
