"""The course of a hand: what may be played, and what each call and card does."""

from engine.computer.kernel.bits import beating, suit_of
from engine.computer.kernel.deberc import call_bella, check_reach, deberc_call
from engine.computer.kernel.table import (
    NOBODY,
    PASS,
    Family,
    Stage,
    Table,
    after,
    draw,
    give_lead,
    own_cards,
    points_of,
    remove,
    total_bid,
)
from engine.games.tarneeb import ALL_TRICKS


def call(table: Table, move: int) -> None:
    seat = table.turn
    if table.terms.family == Family.DEBERC:
        deberc_call(table, move)
    elif table.stage == Stage.TRUMP:
        table.declarer, table.trump = seat, move
        draw(table, seat, table.stock_size)
        give_lead(table, seat)
    elif table.terms.family == Family.TARNEEB:
        _bid_in_auction(table, move)
    else:
        table.bids[seat], table.turn = move, after(table, seat)
        if seat == table.terms.dealer:
            give_lead(table, table.turn)
            if total_bid(table) < table.terms.lowest_total:
                table.stage = Stage.CUT_SHORT


def _bid_in_auction(table: Table, move: int) -> None:
    if move == PASS:
        table.passes[table.turn] = 1
    else:
        table.bids[table.turn], table.declarer = move, table.turn
    passed = table.passes[0] + table.passes[1] + table.passes[2] + table.passes[3]
    if passed == 4:
        table.stage = Stage.CUT_SHORT
    elif move == ALL_TRICKS or (passed == 3 and table.declarer != NOBODY):
        table.stage, table.turn = Stage.TRUMP, table.declarer
    else:
        table.turn = after(table, table.turn)
        while table.passes[table.turn]:
            table.turn = after(table, table.turn)


def legal_cards(table: Table) -> int:
    hand = own_cards(table)
    if not table.led:
        return hand
    if table.terms.family != Family.DEBERC:
        return hand & table.led or hand
    owed = hand & table.led or hand & table.trump
    return owed & _must_beat_with(table, owed) or owed or hand


def _must_beat_with(table: Table, owed: int) -> int:
    """In Deberc, the cards that a seat following with one of `owed` is bound to prefer."""
    if owed & table.led:
        is_bound = table.led == table.trump or table.terms.overtake
    else:
        is_bound = table.terms.overtrump
    return beating(table.best, table.trump) if is_bound else 0


def play(table: Table, card: int) -> None:
    seat = table.turn
    remove(table.held[seat], card)
    remove(table.live, card)
    table.played[seat] |= card
    table.pile_points += points_of(table, card)
    if card & table.bella:
        call_bella(table, seat)
    if table.led:
        _follow(table, card)
    else:
        table.led, table.best, table.best_seat = suit_of(card), card, seat
    if table.to_come:
        table.turn = after(table, seat)
        table.to_come ^= 1 << table.turn
    else:
        _close_trick(table)


def _follow(table: Table, card: int) -> None:
    seat, is_void = table.turn, not card & table.led
    table.lacks[seat] |= table.led * is_void
    if table.terms.trump_set_in_play and not table.trump and is_void:
        table.declarer, table.trump = seat, suit_of(card)
    takes = card & beating(table.best, table.trump) != 0
    table.best, table.best_seat = (card, seat) if takes else (table.best, table.best_seat)
    if table.terms.family == Family.DEBERC and not takes:
        if card & (table.led | table.trump):
            table.lacks[seat] |= suit_of(card) & _must_beat_with(table, card)
        else:
            table.lacks[seat] |= table.trump


def _close_trick(table: Table) -> None:
    terms, winner = table.terms, table.best_seat
    side = terms.side[winner]
    table.won[winner] += 1
    table.tricks_played += 1
    table.pile += 1
    is_last = table.tricks_played == terms.tricks
    if not terms.two_in_a_row or is_last or (table.pile > 1 and winner == table.last_winner):
        table.tricks[side] += table.pile
        table.points[side] += table.pile_points
        table.collected_at[side] = table.tricks_played
        table.pile = table.pile_points = 0
    table.last_winner = winner
    give_lead(table, winner)
    if is_last:
        table.stage = Stage.PLAYED
    elif terms.ends_on_reaching:
        check_reach(table, side)
