"""The card play: which cards are legal, and what playing one does."""

from engine.computer.kernel.bits import above, beating, suit_of
from engine.computer.kernel.hiding import show_hidden
from engine.computer.kernel.melds import call_bella, check_reach
from engine.computer.kernel.position import (
    KernelPhase,
    Position,
    after,
    give_lead,
    own_cards,
    points_of,
    remove,
)


def legal_cards(position: Position) -> int:
    hand = own_cards(position)
    if not position.led:
        return hand
    if not position.terms.must_trump:
        return hand & position.led or hand & position.forced_trump or hand
    owed = hand & position.led or hand & position.trump
    return owed & _must_beat_with(position, owed) or owed or hand


def _must_beat_with(position: Position, owed: int) -> int:
    """The cards that a seat playing from `owed` must prefer, if the rules make it beat."""
    if owed & position.led:
        is_bound = position.led == position.trump or position.terms.overtake
    else:
        is_bound = position.terms.overtrump
    return beating(position.best, position.trump) if is_bound else 0


def play(position: Position, card: int) -> None:
    seat = position.turn
    remove(position.held[seat], card)
    remove(position.live, card)
    position.played[seat] |= card
    position.pile_points += points_of(position, card)
    if card & position.bella:
        call_bella(position, seat)
    if position.led:
        _follow(position, card)
    else:
        position.led, position.best, position.best_seat = suit_of(card), card, seat
        position.led_with[seat] |= card
    if position.to_come:
        position.turn = after(position, seat)
        position.to_come ^= 1 << position.turn
    else:
        _close_trick(position)
    if position.hidden and _is_time_to_show(position):
        show_hidden(position, position.hidden)


def _is_time_to_show(position: Position) -> bool:
    """Whether the seat to act cannot follow suit, or is about to lead to the last trick."""
    if position.led:
        return not own_cards(position) & position.led
    return position.tricks_played == position.terms.tricks - 1


def _follow(position: Position, card: int) -> None:
    """Update the trick for a card that is not the lead, and note what its seat must lack."""
    seat, is_void = position.turn, not card & position.led
    position.lacks[seat] |= position.led * is_void
    if position.forced_trump:
        # Even a hider who follows suit now has only the card that was shown to do it with.
        position.lacks[seat] |= position.led | position.trump * (not card & position.trump)
        position.forced_trump = 0
    if position.terms.trump_set_in_play and not position.trump and is_void:
        position.declarer, position.trump = seat, suit_of(card)
    takes = card & beating(position.best, position.trump) != 0
    _note_clues(position, card, takes)
    position.best, position.best_seat = (
        (card, seat) if takes else (position.best, position.best_seat)
    )
    if position.terms.must_trump and not takes:
        if card & (position.led | position.trump):
            position.lacks[seat] |= suit_of(card) & _must_beat_with(position, card)
        else:
            position.lacks[seat] |= position.trump


def _note_clues(position: Position, card: int, takes: bool) -> None:
    """Record what a card suggests about the rest of its seat's hand."""
    seat, is_void = position.turn, not card & position.led
    if not takes:
        position.lost_with[seat] |= card
        position.thrown[seat] |= card * is_void
    allies = position.terms.allies[seat]
    if allies >> position.best_seat & 1 or (position.to_come & allies and not is_void):
        return
    # It is the side's last chance to beat an opponent, or a chance to trump.
    if not takes:
        suit = position.trump if is_void else position.led
        position.doubted[seat] |= beating(position.best, position.trump) & suit
    elif position.to_come and not is_void:
        position.doubted[seat] |= above(card)


def _close_trick(position: Position) -> None:
    terms, winner = position.terms, position.best_seat
    side = terms.side[winner]
    position.won[winner] += 1
    position.which_won[side] |= 1 << position.tricks_played
    position.tricks_played += 1
    position.pile += 1
    is_last = position.tricks_played == terms.tricks
    if not terms.two_in_a_row or is_last or _is_pair(position):
        position.tricks[side] += position.pile
        position.points[side] += position.pile_points
        position.collected_at[side] = position.tricks_played
        position.pile = position.pile_points = 0
    position.last_winner = winner
    if terms.never_a_pair:
        is_unpairable = position.pile > 0 and position.best & terms.never_a_pair != 0
        position.cannot_collect = terms.never_a_pair * is_unpairable
    give_lead(position, winner)
    if is_last:
        position.phase = KernelPhase.PLAYED
    elif terms.ends_on_reaching:
        check_reach(position, side)


def _is_pair(position: Position) -> bool:
    """Whether the trick just won is its winner's second running, in a way that collects."""
    is_second = position.pile > 1 and position.best_seat == position.last_winner
    return is_second and not position.best & position.cannot_collect
