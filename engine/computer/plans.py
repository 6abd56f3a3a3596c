"""The plan behind a card, in terms that are true of the position as its seat sees it."""

from engine.cards import Cards
from engine.computer import clues
from engine.computer.kernel.bits import above, highest, lowest, suit_of
from engine.computer.kernel.manners import winning_cards
from engine.computer.kernel.moves import legal_cards
from engine.computer.kernel.position import (
    Position,
    copies,
    is_ours,
    own_cards,
    points_of,
    tricks_left,
    tricks_short,
    unseen_cards,
)
from engine.computer.profiles import profile_of
from engine.computer.profiles.base import SUIT_NAMES
from engine.notes import Note, note
from engine.view import View

# A card is worth keeping for later if no more than this many unseen cards outrank it.
_NEAR_THE_TOP = 2


def plan(view: View, position: Position, card: int, *, is_likely_to_win: bool) -> Note:
    """`position` is the view's, with a trump that the seat has hidden made known."""
    if not position.led:
        special = _special_lead(view, position, card, is_likely_to_win)
        return special or _plain_lead(view, position, card)
    if not card & winning_cards(position):
        return _losing(view, position, card)
    if is_ours(position, position.best_seat) and not _sets_trump(position, card):
        return _overtaking(view, position, card, is_likely_to_win)
    return _taking(view, position, card)


def contrast(view: View, position: Position, card: int, other: int) -> Note:
    """What `card` has over `other`, when the same plan is behind both."""
    shown = _shown(view, other)
    if _wants_no_more(position):
        return note("hint-safer-to-keep", kept=shown)
    if suit_of(card) == suit_of(other) and not (card | other) & ~winning_cards(position):
        if card < other:
            return note("hint-high-enough", kept=shown)
        return note("hint-harder-to-beat", cards=shown)
    return note("hint-worth-keeping", kept=shown)


def _shown(view: View, card: int) -> Cards:
    bits = profile_of(view.rules.game).card_bits(view.trump)
    return (next(each for each, bit in bits.items() if bit == card),)


def _wants_no_more(position: Position) -> bool:
    """Whether the side to act has made an exact bid, which another trick would spoil."""
    return bool(position.terms.exact_bids) and tricks_short(position, position.turn) <= 0


def _still_needs(position: Position, seat: int) -> int:
    """The tricks that a seat needs for a bid of its own that can yet be made, or else 0."""
    short = tricks_short(position, seat) if position.terms.personal_bids else 0
    return short if 0 < short <= tricks_left(position) else 0


def _is_last_before_trumping(position: Position, card: int) -> bool:
    """Whether a card is the last of a suit that may be led again, with a trump in hand for then."""
    held, suit = position.held[position.turn], suit_of(card)
    has_a_trump = held.once & position.trump & ~suit != 0
    return copies(held, suit) == 1 and has_a_trump and unseen_cards(position) & suit != 0


def _sets_trump(position: Position, card: int) -> bool:
    return position.terms.trump_set_in_play and not position.trump and not card & position.led


def _would_collect(position: Position, card: int) -> bool:
    is_second = position.pile > 0 and position.last_winner == position.turn
    return is_second and not card & position.cannot_collect


def _special_lead(view: View, position: Position, card: int, is_likely_to_win: bool) -> Note | None:
    """A lead that is meant to lose, to collect, to draw trumps, or simply to win."""
    suit, is_master = SUIT_NAMES[suit_of(card)], clues.is_master(position, card)
    if _wants_no_more(position):
        return note("hint-least-harm" if is_master else "hint-lose-the-lead")
    if is_master and _would_collect(position, card):
        is_ace_spared = own_cards(position) & position.cannot_collect
        return (
            note("hint-not-two-aces")
            if is_ace_spared
            else note("hint-collect", n=position.pile + 1)
        )
    opponents = clues.still_to_play(position, partners=False)
    may_be_trumps = any(clues.may_hold(position, seat) & position.trump for seat in opponents)
    can_go_on = is_master or copies(position.held[position.turn], position.trump) > 1
    if card & position.trump and may_be_trumps and can_go_on:
        key = "hint-draw-hidden-trumps" if view.hidden else "hint-draw-trumps"
        return note(key, suit=suit, n=clues.how_many_unseen(position, position.trump))
    if not is_master:
        return None
    is_exposed = may_be_trumps and not is_likely_to_win
    return note("hint-only-a-trump" if is_exposed else "hint-cash", suit=suit)


def _plain_lead(view: View, position: Position, card: int) -> Note:
    bits = suit_of(card)
    suit, cards = SUIT_NAMES[bits], own_cards(position) & bits
    partners = list(clues.still_to_play(position, partners=True))
    for seat in partners:
        if clues.may_trump(position, seat, bits):
            return note("hint-partner-may-trump", seat=seat, suit=suit)
    master, kept = unseen_cards(position) & above(card), highest(cards ^ card)
    is_next_best = kept != 0 and unseen_cards(position) & above(kept) == master
    if is_next_best and clues.how_many_unseen(position, master) == 1:
        return note("hint-force-out", cards=_shown(view, master), kept=_shown(view, kept))
    if _is_last_before_trumping(position, card):
        return note("hint-make-void", suit=suit)
    for seat in clues.still_to_play(position, partners=False):
        if clues.may_trump(position, seat, bits):
            return note("hint-cost-a-trump", seat=seat, suit=suit)
    for seat in partners:
        if position.led_with[seat] & bits:
            return note("hint-partners-suit", seat=seat, suit=suit)
    if kept > card and clues.how_many_unseen(position, above(kept)) <= _NEAR_THE_TOP:
        return note("hint-lead-low", kept=_shown(view, kept))
    return note("hint-give-up-the-lead")


def _taking(view: View, position: Position, card: int) -> Note:
    best, suit = _shown(view, position.best), suit_of(card)
    if _sets_trump(position, card):
        return note(
            "hint-sets-trump", suit=SUIT_NAMES[suit], n=copies(position.held[position.turn], suit)
        )
    if _wants_no_more(position):
        return note("hint-least-harm")
    if _would_collect(position, card):
        return note("hint-collect", n=position.pile + 1)
    if not card & position.led:
        if not legal_cards(position) & ~position.trump:
            return note("hint-must-trump", cards=best)
        has_partner = position.terms.sides < position.terms.seats
        is_too_late = has_partner and not list(clues.still_to_play(position, partners=True))
        return note("hint-trump-for-partner" if is_too_late else "hint-trump-it", cards=best)
    if clues.is_unbeatable(position, card):
        return note("hint-bank-points" if card & position.terms.prizes else "hint-takes-trick")
    if clues.is_master(position, card):
        return note("hint-go-up", suit=SUIT_NAMES[suit])
    return note("hint-cover", cards=best)


def _overtaking(view: View, position: Position, card: int, is_likely_to_win: bool) -> Note:
    partner, best = position.best_seat, _shown(view, position.best)
    if not legal_cards(position) & ~winning_cards(position):
        return note("hint-must-overtake", seat=partner)
    if short := _still_needs(position, position.turn):
        return note("hint-own-bid-first", n=short)
    if _would_collect(position, card):
        return note("hint-collect", n=position.pile + 1)
    if _wants_no_more(position):
        return note("hint-least-harm")
    if not clues.is_unbeatable(position, position.best):
        if is_likely_to_win:
            return note("hint-make-sure", seat=partner, cards=best)
        return note("hint-cover", cards=best)
    if card & position.terms.prizes:
        return note("hint-bank-points")
    return note("hint-take-the-lead", seat=partner)


def _losing(view: View, position: Position, card: int) -> Note:
    best, ahead = _shown(view, position.best), position.best_seat
    if is_ours(position, ahead):
        if points_of(position, card):
            return note("hint-feed-partner", seat=ahead)
        if short := _still_needs(position, ahead):
            return note("hint-partner-needs-it", seat=ahead, n=short)
        return note("hint-partner-ahead", seat=ahead)
    if _wants_no_more(position):
        return note("hint-no-more-tricks")
    if takers := legal_cards(position) & winning_cards(position):
        kept = _shown(view, highest(takers))
        for seat in clues.still_to_play(position, partners=True):
            return note("hint-partner-to-come", seat=seat, kept=kept)
        return note("hint-hold-back", kept=kept)
    if not card & position.led and _is_last_before_trumping(position, card):
        return note("hint-make-void", suit=SUIT_NAMES[suit_of(card)])
    if position.terms.exact_bids and card != lowest(own_cards(position) & suit_of(card)):
        return note("hint-shed", cards=best)
    return note("hint-cannot-beat", cards=best)
