"""Klabor in the kernel: the club player's bids, and scoring. Its cards are chosen in `exact`."""

from engine.computer.kernel.bits import ACES, SUITS, count, lowest, unbeaten
from engine.computer.kernel.calls import BID_SLACK, bid_once, bids_between
from engine.computer.kernel.counting import high_card_points, no_trump_count
from engine.computer.kernel.facts import Ten, across, before, place_in_calling, signed, three, two
from engine.computer.kernel.hooks import GameHooks
from engine.computer.kernel.position import (
    Position,
    after,
    own_cards,
    side_bid,
    total_bid,
    tricks_left,
    tricks_short,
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


def _legal_calls(position: Position) -> int:
    terms = position.terms
    return bids_between(0, terms.tricks - side_bid(position, terms.side[position.turn]))


def _is_sensible(position: Position, move: int) -> bool:
    return abs(move - _club_call(position)) <= BID_SLACK


def _prospect(position: Position, move: int) -> tuple[int, int]:
    return own_cards(position), 0


def _call_facts(position: Position, move: int) -> Ten:
    terms, hand, place = position.terms, own_cards(position), place_in_calling(position)
    tricks, total = no_trump_count(position, hand, unseen_cards(position)), total_bid(position)
    is_tied = position.turn == terms.dealer and total + move == terms.tricks
    return (
        three(terms.seats, terms.sides, move),
        two(terms.seats, signed(round(3 * (tricks - move)), 7)),
        three(terms.seats, place, total + move),
        three(terms.seats, place, move),
        two(move, count(hand & ACES)),
        two(move, high_card_points(hand) // 2),
        two(move, side_bid(position, terms.side[position.turn])),
        two(is_tied, terms.tied_bids_penalty),
        three(place, total, signed(round(tricks - move), 2)),
        three(terms.seats, move, int(2 * tricks)),
    )


def _standing(position: Position) -> Ten:
    terms, seat, left = position.terms, position.turn, tricks_left(position)
    one, other = after(position, seat), before(position, seat)
    hand, unseen, needs = own_cards(position), unseen_cards(position), _needs(position, seat)
    winners = losers = 0
    for suit in SUITS:
        winners += count(unbeaten(hand & suit, unseen & suit))
        losers += count(hand & suit & lowest(unseen & suit) - 1) * (unseen & suit != 0)
    return (
        two(needs, left),
        two(needs, winners),
        two(needs, left - losers),
        three(terms.sides, needs, _needs(position, across(position))),
        two(_needs(position, one), left),
        two(_needs(position, other), left),
        two(terms.seats, signed(total_bid(position) - terms.tricks, 5)),
        two(needs, _needs(position, position.best_seat) if position.led else 15),
        three(terms.sides, needs, signed(position.bids[seat] - position.won[seat], 2)),
        two(terms.last_hand, signed(_match_lead(position) // 6, 4) * terms.last_hand),
    )


def _needs(position: Position, seat: int) -> int:
    """0 if a seat's side has too many tricks, 1 if it has its bid, 2 if one short, and so on."""
    return max(min(tricks_short(position, seat), 6), -1) + 1


def _match_lead(position: Position) -> int:
    terms, side = position.terms, position.terms.side[position.turn]
    lead = terms.scores[side] - terms.scores[(side + 1) % terms.sides]
    for other in range(terms.sides):
        if other != side:
            lead = min(lead, terms.scores[side] - terms.scores[other])
    return lead


def _has_succeeded(position: Position, seat: int) -> bool:
    return tricks_short(position, seat) == 0


def _settle(position: Position) -> None:
    terms = position.terms
    for side in range(terms.sides):
        position.written[side] = score(side_bid(position, side), position.tricks[side])
    if total_bid(position) == terms.tricks:
        position.written[terms.side[terms.dealer]] -= terms.tied_bids_penalty
    if terms.last_hand:
        position.winner = sole_leader(position)


HOOKS = GameHooks(
    call=bid_once,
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
