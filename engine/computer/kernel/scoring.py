"""What a finished hand writes on the score sheet, and what that is worth to a side."""

from engine.computer.kernel.deberc import deal_points
from engine.computer.kernel.table import (
    BIDS,
    NOBODY,
    Family,
    Table,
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


def settle(table: Table) -> None:
    family = table.terms.family
    if family == Family.TARNEEB:
        _settle_tarneeb(table)
    elif family == Family.FOUR_HUNDRED:
        _settle_four_hundred(table)
    elif family == Family.DEBERC:
        _settle_deberc(table)
    elif family == Family.KLABOR:
        _settle_klabor(table)
    else:
        _settle_round(table)


def _total(table: Table, scorer: int) -> int:
    return table.terms.scores[scorer] + table.written[scorer]


def _sole_leader(table: Table) -> int:
    leader, is_alone = 0, True
    for side in range(1, table.terms.sides):
        lead = _total(table, side) - _total(table, leader)
        if lead >= 0:
            leader, is_alone = side, lead > 0
    return leader if is_alone else NOBODY


def _settle_tarneeb(table: Table) -> None:
    bidders = table.terms.side[table.declarer]
    made, conceded = tarneeb_score(contract(table), table.tricks[bidders])
    table.written[bidders], table.written[1 - bidders] = made, conceded
    if max(_total(table, 0), _total(table, 1)) >= table.terms.target:
        table.winner = _sole_leader(table)


def _settle_four_hundred(table: Table) -> None:
    for seat in range(4):
        value = table.terms.bid_values[seat * BIDS + table.bids[seat]]
        table.written[seat] = value if table.won[seat] >= table.bids[seat] else -value
    lead = _claim(table, 0) - _claim(table, 1)
    if lead:
        table.winner = 0 if lead > 0 else 1


def _claim(table: Table, side: int) -> int:
    """A side's claim to a match of 400, by qualifying score and then by total; 0 for none."""
    one, other = _total(table, side), _total(table, side + 2)
    high, low = max(one, other), min(one, other)
    if high < table.terms.target or low < table.terms.partner_needs:
        return 0
    return 10_000 * high + low


def _settle_klabor(table: Table) -> None:
    terms = table.terms
    for side in range(terms.sides):
        table.written[side] = klabor_score(side_bid(table, side), table.tricks[side])
    if total_bid(table) == terms.tricks:
        table.written[terms.side[terms.dealer]] -= terms.tied_bids_penalty
    if terms.last_hand:
        table.winner = _sole_leader(table)


def _settle_round(table: Table) -> None:
    terms, winner, most = table.terms, NOBODY, -1
    for side in range(terms.sides):
        recency = table.collected_at[side] if terms.last_trick_breaks_tie else 0
        merit = 10_000 * table.points[side] + 100 * table.tricks[side] + recency
        if merit >= most:
            winner, most = side if merit > most else NOBODY, merit
    if winner != NOBODY:
        table.written[winner] = _prize(table, winner) if terms.family == Family.COURT_PIECE else 1
        if _total(table, winner) >= terms.target:
            table.winner = winner


def _prize(table: Table, winner: int) -> int:
    terms = table.terms
    if table.declarer != NOBODY:
        won = 0
        for seat in range(terms.side[table.declarer], terms.seats, terms.sides):
            won += table.won[seat]
        if not won:
            return GU_COURT
    return COURT if table.tricks[winner] == terms.tricks else 1


def _settle_deberc(table: Table) -> None:
    terms = table.terms
    declarers = terms.side[table.declarer]
    own, most, ahead = deal_points(table, declarers), 0, 0
    for side in range(terms.sides):
        table.written[side] = deal_points(table, side)
        if side != declarers:
            most = max(most, table.written[side])
            ahead += table.written[side] > own
    is_bite = ahead >= (2 if terms.bite_needs_both else 1)
    _pay_leaders(table, max(own, most), own if is_bite else 0)
    if is_bite or own == most:
        table.written[declarers] -= own + (terms.bite_penalty[declarers] if is_bite else 0)
    for side in range(terms.sides):
        if not table.tricks[side]:
            table.written[side] -= terms.no_tricks_penalty
    leader = declarers
    for step in range(terms.sides):
        side = (terms.dealer + 1 + step) % terms.sides
        if _total(table, side) > _total(table, leader):
            leader = side
    if _total(table, leader) >= terms.target:
        table.winner = leader


def _pay_leaders(table: Table, most: int, bitten: int) -> None:
    """The sides with most points share what was bitten off; one alone takes the pot too."""
    terms, leaders = table.terms, 0
    for side in range(terms.sides):
        leaders += table.written[side] == most
    odd = bitten % leaders
    for step in range(terms.sides):
        side = (terms.dealer + 1 + step) % terms.sides
        if table.written[side] == most:
            table.written[side] += bitten // leaders + (odd > 0) + terms.pot * (leaders == 1)
            odd -= 1


def _is_round(table: Table) -> bool:
    return table.terms.family == Family.DEHLA_PAKAD or table.terms.family == Family.COURT_PIECE


def result(table: Table, side: int) -> float:
    """The hand as its players count it.

    That is a side's points less its opponents' average, or its percentage of a round: all for a
    win, and an equal share for a draw.
    """
    sides, written = table.terms.sides, table.written
    everyone = written[0] + written[1] + written[2] + written[3]
    if _is_round(table):
        return ROUND * (written[side] > 0) if everyone else ROUND / sides
    ours = written[side]
    if table.terms.family == Family.FOUR_HUNDRED:
        ours += written[side + 2]
    return ours - (everyone - ours) / (sides - 1)


def worth(table: Table, side: int) -> float:
    """What the expert plays for: the result, and what it does to the match."""
    terms, value = table.terms, result(table, side)
    if table.winner != NOBODY:
        stake = MATCH_STAKES[terms.family]
        value += stake if table.winner == side else -stake / (terms.sides - 1)
    if _is_round(table):
        # A little for tens and tricks keeps the play natural once the round is decided.
        value += table.tricks[side] + 0.3 * table.points[side]
    elif terms.family == Family.FOUR_HUNDRED:
        value += _prospects(table, side) - _prospects(table, 1 - side) + 0.05 * table.tricks[side]
    return value


def _prospects(table: Table, side: int) -> float:
    """In 400 a point counts for more with the leading partner, or with one who blocks a win."""
    one, other = _total(table, side), _total(table, side + 2)
    return 0.4 * abs(one - other) + 0.8 * min(0, min(one, other) - table.terms.partner_needs)
