"""What the expert's networks are told during the card play.

No fact names a suit, and ranks are mostly counted among the cards that are still live, so that what
is learned in one position carries over to all that are like it. A card is out if it is unseen.
"""

from engine.computer.kernel.bits import (
    EVERY_CARD,
    SUITS,
    above,
    beating,
    below,
    count,
    height,
    highest,
    lowest,
    suit_of,
    unbeaten,
    width,
)
from engine.computer.kernel.facts import across, before, relation, three, two
from engine.computer.kernel.following import opponents_cards
from engine.computer.kernel.hiding import is_hider
from engine.computer.kernel.manners import winning_cards
from engine.computer.kernel.position import (
    NOBODY,
    Position,
    after,
    copies,
    is_ours,
    own_cards,
    points_of,
    tricks_left,
    unseen_cards,
)

# The ways of playing a card.
LEAD, LEAD_TRUMP, FOLLOW, FOLLOW_TRUMP, RUFF, DISCARD, SET_TRUMP = range(7)
# Who is winning the trick.
NOBODY_YET, OPPONENT, PARTNER = range(3)


def trick_facts(position: Position) -> tuple[int, ...]:
    """The facts of the table, the trick and the trumps, which hold whatever card is played."""
    terms, seat, trump = position.terms, position.turn, position.trump
    hand, unseen = own_cards(position), unseen_cards(position)
    place, leading, role = (
        _place(position),
        _leading(position),
        relation(position, position.declarer),
    )
    trumps, trumps_out = min(_held(position, trump), 8), min(_out(position, trump), 10)
    stronger = beating(position.best, trump) if position.led else 0
    threats = opponents_cards(position, unseen) & stronger
    allies = terms.allies[seat]
    masters, shortest = _masters_and_shortest(position, unseen)
    higher_out = count(unseen & above(position.best)) if position.led else 0
    is_ruffed = position.led != 0 and not position.best & position.led
    is_face_down = position.declarer != NOBODY and not trump
    return (
        three(
            terms.seats, terms.sides, 2 if is_face_down else (trump != 0) + 2 * is_hider(position)
        ),
        three(leading, count(position.to_come & ~allies), count(position.to_come & allies)),
        three(role, place, leading),
        two(tricks_left(position), leading),
        two(trumps, trumps_out),
        role << 8 | top_pattern(hand & trump, unseen & trump, 4),
        three(
            _may_hold(position, ~allies, trump), _may_hold(position, allies, trump), min(trumps, 3)
        ),
        _clues(position, after(position, seat), trump, unseen),
        _clues(position, across(position), trump, unseen),
        _clues(position, before(position, seat), trump, unseen),
        three(leading + 3 * is_ruffed, place, min(higher_out, 5)),
        three(leading, min(count(threats & position.led), 4), threats & ~position.led != 0),
        three(leading, place, _worth(position.pile_points)),
        three(min(masters, 6), min(shortest, 3), min(trumps, 4)),
        three(
            relation(position, position.best_seat if position.led else NOBODY),
            role,
            position.forced_trump != 0,
        ),
        three(min(trumps, 6), tricks_left(position) // 2, min(trumps_out, 6)),
    )


def suit_facts(position: Position, suit: int) -> tuple[int, ...]:
    """A sketch of one suit. Every suit's goes with every card, and in no order."""
    unseen, length = unseen_cards(position), min(_held(position, suit), 7)
    kind = 2 if suit == position.trump else int(suit == position.led)
    allies = position.terms.allies[position.turn]
    return (
        three(kind, length, top_pattern(own_cards(position) & suit, unseen & suit, 3)),
        three(kind, length, min(_out(position, suit), 11)),
        three(
            kind + 3 * (length > 0) + 6 * (own_cards(position) & suit & position.terms.tens != 0),
            _may_hold(position, ~allies, suit),
            _may_hold(position, allies, suit),
        ),
        (kind + 3 * min(length, 3)) << 8 | _prizes(position, suit, unseen),
    )


def card_facts(position: Position, card: int) -> tuple[int, ...]:
    """The facts of playing one card: first those of its suit, and then its own."""
    terms, seat, suit = position.terms, position.turn, suit_of(card)
    unseen, way, place = unseen_cards(position), _way(position, card), _place(position)
    cards, out = own_cards(position) & suit, unseen & suit
    length, length_out = min(_held(position, suit), 7), min(_out(position, suit), 11)
    higher, lower = min(_out(position, above(card)), 7), min(count(out & below(card)), 6)
    takes = card & winning_cards(position) != 0
    effect = _leading(position) + 3 * takes
    points, allies = _worth(points_of(position, card)), terms.allies[seat]
    danger = _danger(position, card, takes, unseen)
    rest = cards if position.held[seat].twice & card else cards ^ card
    return (
        three(way, length, length_out),
        way << 8 | top_pattern(cards, out, 6),
        way << 8 | _clues(position, after(position, seat), suit, unseen),
        way << 8 | _clues(position, across(position), suit, unseen),
        way << 8 | _clues(position, before(position, seat), suit, unseen),
        three(
            way, _ruffers(position, ~allies, suit, unseen), _ruffers(position, allies, suit, unseen)
        ),
        three(
            way + 7 * (cards & terms.tens != 0), _out(position, suit & terms.tens), min(higher, 3)
        ),
        three(way, relation(position, position.declarer), min(higher, 2)),
        three(way, min(length, 5), min(_held(position, position.trump), 5)),
        three(way, effect, place),
        three(way, higher, lower),
        three(way, min(count(cards & above(card)), 4), min(count(cards & below(card)), 4)),
        three(way + 7 * takes, higher, min(place, 3)),
        three(
            way,
            _gap(out, card, lowest(cards & above(card))),
            _gap(out, highest(cards & below(card)), card),
        ),
        three(way, height(card), position.held[seat].twice & card != 0),
        three(effect, danger, points),
        three(way, danger, _worth(position.pile_points)),
        three(way, min(higher, 2), tricks_left(position)),
        three(way, min(length, 5), min(count(out & above(highest(rest))), 5) if rest else 6),
        three(way, points, min(length, 4)),
        three(way, min(higher, 3), length_out),
        three(effect, min(_out(position, card), 2), card & position.cannot_collect != 0),
        way << 8 | _prizes(position, suit, unseen),
        three(
            takes + 2 * (way // 2), points, _worth(points_of(position, lowest(rest))) if rest else 7
        ),
    )


def top_pattern(ours: int, out: int, most: int) -> int:
    """A 1, and then a bit for each of a suit's top cards in turn, which is set if it is ours."""
    pattern, cards = 1, ours | out
    for _ in range(most):
        if cards:
            card = highest(cards)
            pattern, cards = 2 * pattern + (card & ours != 0), cards ^ card
    return pattern


def _place(position: Position) -> int:
    """How many cards have been played to this trick."""
    return position.terms.seats - 1 - count(position.to_come)


def _leading(position: Position) -> int:
    if not position.led:
        return NOBODY_YET
    return PARTNER if is_ours(position, position.best_seat) else OPPONENT


def _way(position: Position, card: int) -> int:
    is_trump = card & position.trump != 0
    if not position.led:
        return LEAD + is_trump
    if card & position.led:
        return FOLLOW + is_trump
    if position.terms.trump_set_in_play and not position.trump:
        return SET_TRUMP
    return RUFF if is_trump else DISCARD


def _held(position: Position, cards: int) -> int:
    return copies(position.held[position.turn], cards)


def _out(position: Position, cards: int) -> int:
    return copies(position.live, cards) - _held(position, cards)


def _worth(points: int) -> int:
    """Card points in steps: none, a picture or two, and then about a ten at a time."""
    return points // 10 + 2 if points >= 10 else (points + 4) // 5


def _prizes(position: Position, suit: int, unseen: int) -> int:
    """Which of a suit's prizes we hold, and which are out. They span four ranks at most."""
    prizes = position.terms.prizes & suit
    shift = width(lowest(prizes) >> 1)
    return two((own_cards(position) & prizes) >> shift, (unseen & prizes) >> shift)


def _gap(out: int, low: int, high: int) -> int:
    """How many cards are out between two of ours, up to 3; or 4 if we lack either."""
    return min(count(out & above(low) & below(high)), 3) if low and high else 4


def _masters_and_shortest(position: Position, unseen: int) -> tuple[int, int]:
    """Outside trumps: how many of our cards nothing outranks, and our shortest suit's length."""
    masters, shortest = 0, count(EVERY_CARD)
    for suit in SUITS:
        if suit != position.trump:
            cards = own_cards(position) & suit
            masters += count(unbeaten(cards, unseen & suit))
            shortest = min(shortest, count(cards))
    return masters, shortest


def _may_hold(position: Position, seats: int, suit: int) -> int:
    """How many of the other seats among `seats` may hold a card of a suit."""
    out, found = unseen_cards(position) & suit, 0
    for seat in range(position.terms.seats):
        found += (seats >> seat & 1) & (seat != position.turn) & (out & ~position.lacks[seat] != 0)
    return found


def _room(position: Position, seat: int, suit: int, unseen: int) -> int:
    """0 if a seat is void in a suit, 1 if its play suggests so, and up to 4 as more may be."""
    possible = unseen & suit & ~position.lacks[seat]
    # People lose with their lowest card, so what they have left is higher.
    likely = possible & -highest(position.lost_with[seat] & suit & ~position.terms.tens | 1)
    if suit == position.trump:
        likely &= ~position.doubted[seat]
    return 1 + min((count(likely) + 1) // 2, 3) if possible else 0


def _clues(position: Position, seat: int, suit: int, unseen: int) -> int:
    """What a seat's play has shown of its holding in a suit."""
    top, doubted = highest(unseen & suit), position.lacks[seat] | position.doubted[seat]
    second = highest(unseen & suit ^ top)
    has_led, has_thrown = position.led_with[seat] & suit != 0, position.thrown[seat] & suit != 0
    room = _room(position, seat, suit, unseen)
    seen = has_led + 2 * has_thrown + 4 * (top & doubted != 0) + 8 * (second & doubted != 0)
    return two(room, seen if room else 0)


def _ruffers(position: Position, seats: int, suit: int, unseen: int) -> int:
    """Among `seats` still to play, how many may trump a suit: 3 for each void one, 1 if likely."""
    found = 0
    for seat in range(position.terms.seats):
        if (seats & position.to_come) >> seat & 1 and unseen & position.trump & ~position.lacks[
            seat
        ]:
            room = _room(position, seat, suit, unseen)
            found += 3 * (room == 0) + (room == 1)
    return min(found, 6)


def _danger(position: Position, card: int, takes: bool, unseen: int) -> int:
    """How exposed the best card would be to the opponents still to play, from 0 to 7.

    That is the higher cards that they may hold, up to 3, and 4 more if one of them may trump.
    """
    best = card if takes else position.best
    led, threats = position.led or suit_of(card), 0
    for seat in range(position.terms.seats):
        if (position.to_come & ~position.terms.allies[position.turn]) >> seat & 1:
            possible = unseen & ~position.lacks[seat]
            threats |= possible & led or possible & position.trump
    threats &= beating(best, position.trump) * (best & (led | position.trump) != 0)
    return min(count(threats & suit_of(best)), 3) + 4 * (threats & ~suit_of(best) != 0)
