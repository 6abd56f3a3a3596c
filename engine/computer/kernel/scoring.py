"""What a finished hand writes on the score sheet, and what that is worth to a side."""

from engine.computer.kernel.melds import deal_points
from engine.computer.kernel.position import (
    BIDS,
    NOBODY,
    Family,
    Position,
    contract,
    side_bid,
    total_bid,
)
from engine.games.court_piece import COURT, GU_COURT
from engine.games.klabor import score as klabor_score
from engine.games.tarneeb import score as tarneeb_score

# By family, in its own unit: what ending the match is worth, over and above the hand's score.
MATCH_STAKES = (15.0, 20.0, 50.0, 50.0, 150.0, 30.0)

ROUND = 100.0


def settle(position: Position) -> None:
    family = position.terms.family
    if family == Family.TARNEEB:
        _settle_tarneeb(position)
    elif family == Family.FOUR_HUNDRED:
        _settle_four_hundred(position)
    elif family == Family.DEBERC:
        _settle_deberc(position)
    elif family == Family.KLABOR:
        _settle_klabor(position)
    else:
        _settle_round(position)


def _total(position: Position, scorer: int) -> int:
    return position.terms.scores[scorer] + position.written[scorer]


def _sole_leader(position: Position) -> int:
    leader, is_alone = 0, True
    for side in range(1, position.terms.sides):
        lead = _total(position, side) - _total(position, leader)
        if lead >= 0:
            leader, is_alone = side, lead > 0
    return leader if is_alone else NOBODY


def _settle_tarneeb(position: Position) -> None:
    bidders = position.terms.side[position.declarer]
    made, conceded = tarneeb_score(contract(position), position.tricks[bidders])
    position.written[bidders], position.written[1 - bidders] = made, conceded
    if max(_total(position, 0), _total(position, 1)) >= position.terms.target:
        position.winner = _sole_leader(position)


def _settle_four_hundred(position: Position) -> None:
    for seat in range(4):
        value = position.terms.bid_values[seat * BIDS + position.bids[seat]]
        position.written[seat] = value if position.won[seat] >= position.bids[seat] else -value
    lead = _claim(position, 0) - _claim(position, 1)
    if lead:
        position.winner = 0 if lead > 0 else 1


def _claim(position: Position, side: int) -> int:
    """A side's claim to a match of 400, by qualifying score and then by total; 0 for none."""
    one, other = _total(position, side), _total(position, side + 2)
    high, low = max(one, other), min(one, other)
    if high < position.terms.target or low < position.terms.partner_needs:
        return 0
    return 10_000 * high + low


def _settle_klabor(position: Position) -> None:
    terms = position.terms
    for side in range(terms.sides):
        position.written[side] = klabor_score(side_bid(position, side), position.tricks[side])
    if total_bid(position) == terms.tricks:
        position.written[terms.side[terms.dealer]] -= terms.tied_bids_penalty
    if terms.last_hand:
        position.winner = _sole_leader(position)


def _settle_round(position: Position) -> None:
    terms, winner, most = position.terms, NOBODY, -1
    for side in range(terms.sides):
        recency = position.collected_at[side] if terms.last_trick_breaks_tie else 0
        merit = 10_000 * position.points[side] + 100 * position.tricks[side] + recency
        if merit >= most:
            winner, most = side if merit > most else NOBODY, merit
    if winner != NOBODY:
        position.written[winner] = (
            _prize(position, winner) if terms.family == Family.COURT_PIECE else 1
        )
        if _total(position, winner) >= terms.target:
            position.winner = winner


def _prize(position: Position, winner: int) -> int:
    terms = position.terms
    if position.declarer != NOBODY:
        won = 0
        for seat in range(terms.side[position.declarer], terms.seats, terms.sides):
            won += position.won[seat]
        if not won:
            return GU_COURT
    return COURT if position.tricks[winner] == terms.tricks else 1


def _settle_deberc(position: Position) -> None:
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
        if _total(position, side) > _total(position, leader):
            leader = side
    if _total(position, leader) >= terms.target:
        position.winner = leader


def _pay_leaders(position: Position, most: int, bitten: int) -> None:
    """The sides with most points share what was bitten off; one alone takes the pot too."""
    terms, leaders = position.terms, 0
    for side in range(terms.sides):
        leaders += position.written[side] == most
    odd = bitten % leaders
    for step in range(terms.sides):
        side = (terms.dealer + 1 + step) % terms.sides
        if position.written[side] == most:
            position.written[side] += bitten // leaders + (odd > 0) + terms.pot * (leaders == 1)
            odd -= 1


def _is_round(position: Position) -> bool:
    return (
        position.terms.family == Family.DEHLA_PAKAD or position.terms.family == Family.COURT_PIECE
    )


def result(position: Position, side: int) -> float:
    """The hand as its players count it.

    That is a side's points less its opponents' average, or its percentage of a round: all for a
    win, and an equal share for a draw.
    """
    sides, written = position.terms.sides, position.written
    everyone = written[0] + written[1] + written[2] + written[3]
    if _is_round(position):
        return ROUND * (written[side] > 0) if everyone else ROUND / sides
    ours = written[side]
    if position.terms.family == Family.FOUR_HUNDRED:
        ours += written[side + 2]
    return ours - (everyone - ours) / (sides - 1)


def worth(position: Position, side: int) -> float:
    """What the expert plays for: the result, and what it does to the match."""
    terms, value = position.terms, result(position, side)
    if position.winner != NOBODY:
        stake = MATCH_STAKES[terms.family]
        value += stake if position.winner == side else -stake / (terms.sides - 1)
    if _is_round(position):
        # A little for tens and tricks keeps the play natural once the round is decided.
        value += position.tricks[side] + 0.3 * position.points[side]
    elif terms.family == Family.FOUR_HUNDRED:
        value += (
            _prospects(position, side)
            - _prospects(position, 1 - side)
            + 0.05 * position.tricks[side]
        )
    return value


def _prospects(position: Position, side: int) -> float:
    """In 400 a point counts for more with the leading partner, or with one who blocks a win."""
    one, other = _total(position, side), _total(position, side + 2)
    return 0.4 * abs(one - other) + 0.8 * min(0, min(one, other) - position.terms.partner_needs)
