"""The club player's leads, in every game in which tricks are wanted.

A master is a card that no unseen card of its suit outranks, and a card is out if it is unseen. Each
rule of thumb is a weight times a condition, not an `if`, because mispredicted branches are most of
what they cost when compiled.
"""

from engine.computer.kernel.bits import (
    EVERY_CARD,
    above,
    below,
    count,
    highest,
    lowest,
    suits_of,
    unbeaten,
)
from engine.computer.kernel.counting import top_of
from engine.computer.kernel.position import (
    Position,
    copies,
    is_ours,
    own_cards,
    points_of,
    unseen_cards,
)

UNTHINKABLE = -10_000
# With fewer cards of a suit out than this, someone may well be void.
THIN = 5


def lead(position: Position) -> int:
    """The card to lead, from the suit that the rules of thumb rate highest."""
    hand, unseen = own_cards(position), unseen_cards(position)
    they_ruff, we_ruff = _ruffs(position, unseen)
    best, most, plain = 0, UNTHINKABLE, hand & ~position.trump
    if hand & position.trump:
        best = _lead_from(position, hand & position.trump, unseen & position.trump)
        most = _trump_appeal(position, best, unseen)
    while plain:
        suit = suits_of(lowest(plain))
        card = _lead_from(position, hand & suit, unseen & suit)
        appeal = _plain_appeal(position, card, suit, unseen, they_ruff, we_ruff)
        best, most = (card, appeal) if appeal > most else (best, most)
        plain &= ~suit
    if best & position.cannot_collect:  # A lower master of the suit, if there is one, would.
        return highest(unbeaten(hand & below(best), unseen & suits_of(best))) or best
    return best


def _lead_from(position: Position, cards: int, out: int) -> int:
    """The card to lead in one suit: a master, a card that forces the master out, or a low one."""
    prizes, top, equal = position.terms.prizes, highest(cards), top_of(cards, out)
    higher = count(out & -(top << 1))
    master = unbeaten(cards, out) & position.terms.tens or top
    forcing = equal if top & prizes else top
    is_master, is_sequence = higher == 0, (higher == 1) & (equal != top)
    low = lowest(cards & ~prizes or cards)
    return master * is_master + forcing * is_sequence + low * (not is_master | is_sequence)


def _trump_appeal(position: Position, card: int, unseen: int) -> int:
    weights, out, theirs = position.weights, unseen & position.trump, 0
    for seat in range(position.terms.seats):
        theirs |= out & ~position.lacks[seat] * (not is_ours(position, seat))
    is_master, is_declarer = not out & above(card), position.declarer == position.turn
    appeal = (
        weights.trump
        + weights.trump_length * copies(position.held[position.turn], position.trump)
        + weights.trump_out * count(out)
        + weights.trump_master * is_master
        + weights.points_led * points_of(position, card) * (not is_master)
        + weights.trump_named * is_declarer
        + weights.trump_named_by_partner
        * (is_ours(position, position.declarer) & (not is_declarer))
    )
    return appeal if theirs else weights.trump_drawn


def _plain_appeal(
    position: Position, card: int, suit: int, unseen: int, they_ruff: int, we_ruff: int
) -> int:
    weights, hand = position.weights, own_cards(position)
    cards, out, length = hand & suit, unseen & suit, copies(position.held[position.turn], suit)
    higher = count(out & -(card << 1))
    is_ruffed = they_ruff & suit != 0
    is_winner, is_loser = (higher == 0) & (not is_ruffed), (higher > 0) & (not is_ruffed)
    is_underled = (higher > 1) & (count(out & -(highest(cards) << 1)) == 1)
    as_loser = (
        weights.sequence * (higher == 1)
        + weights.from_honour * is_underled
        + weights.from_prize * (cards & position.terms.prizes != 0)
        + weights.for_ruff * (we_ruff & suit != 0)
        + weights.singleton * ((length == 1) & (hand & position.trump != 0))
    )
    return (
        (weights.length if position.trump else weights.length_before_trump) * length
        + weights.out * count(out)
        + weights.into_ruff * is_ruffed
        + weights.points_led * points_of(position, card) * (not is_winner)
        + _master_appeal(position, cards, out, unseen) * is_winner
        + as_loser * is_loser
    )


def _master_appeal(position: Position, cards: int, out: int, unseen: int) -> int:
    weights, masters = position.weights, unbeaten(cards, out)
    is_safe = (position.trump != 0) & (unseen & position.trump == 0)
    return (
        (weights.master if position.trump else weights.master_before_trump)
        + weights.master_safe * is_safe
        + weights.master_exposed * ((count(out) < THIN) & (not is_safe))
        + weights.master_backed * (count(masters) > 1)
        + weights.master_collects
        * ((position.pile > 0) & (masters & ~position.cannot_collect != 0))
    )


def _ruffs(position: Position, unseen: int) -> tuple[int, int]:
    """The suits that an opponent may trump, and those that a partner may."""
    theirs = ours = 0
    for seat in range(position.terms.seats):
        possible = unseen & ~position.lacks[seat]
        ruffs = (EVERY_CARD & ~suits_of(possible)) * (possible & position.trump != 0)
        theirs |= ruffs * (not is_ours(position, seat))
        ours |= ruffs * (is_ours(position, seat) & (seat != position.turn))
    return theirs, ours
