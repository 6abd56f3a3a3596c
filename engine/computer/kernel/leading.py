"""The club player's leads, in every game in which tricks are wanted.

Each rule of thumb is a weight times a condition. Besides reading as a list, that leaves compiled
code few branches to guess, and wrong guesses are most of what a playout costs.
"""

from engine.computer.kernel.bits import (
    EVERY_CARD,
    above,
    count,
    highest,
    lowest,
    suits_of,
    unbeaten,
)
from engine.computer.kernel.counting import top_of
from engine.computer.kernel.table import Table, copies, is_ours, own_cards, points_of, unseen_cards

UNTHINKABLE = -10_000
# With fewer cards of a suit out than this, someone may well be void.
THIN = 5


def lead(table: Table) -> int:
    """The card from whichever suit the rules of thumb speak for most."""
    hand, unseen = own_cards(table), unseen_cards(table)
    they_ruff, we_ruff = _ruffs(table, unseen)
    best, most, plain = 0, UNTHINKABLE, hand & ~table.trump
    if hand & table.trump:
        best = _lead_from(table, hand & table.trump, unseen & table.trump)
        most = _trump_appeal(table, best, unseen)
    while plain:
        suit = suits_of(lowest(plain))
        card = _lead_from(table, hand & suit, unseen & suit)
        appeal = _plain_appeal(table, card, suit, unseen, they_ruff, we_ruff)
        best, most = (card, appeal) if appeal > most else (best, most)
        plain &= ~suit
    return best


def _lead_from(table: Table, cards: int, out: int) -> int:
    """A master, or the top of a sequence that forces one out, or else low."""
    prizes, top, equal = table.terms.prizes, highest(cards), top_of(cards, out)
    higher = count(out & -(top << 1))
    master = unbeaten(cards, out) & table.terms.tens or top
    forcing = equal if top & prizes else top
    is_master, is_sequence = higher == 0, (higher == 1) & (equal != top)
    low = lowest(cards & ~prizes or cards)
    return master * is_master + forcing * is_sequence + low * (not is_master | is_sequence)


def _trump_appeal(table: Table, card: int, unseen: int) -> int:
    style, out, theirs = table.style, unseen & table.trump, 0
    for seat in range(table.terms.seats):
        theirs |= out & ~table.lacks[seat] * (not is_ours(table, seat))
    is_master, is_declarer = not out & above(card), table.declarer == table.turn
    appeal = (
        style.trump
        + style.trump_length * copies(table.held[table.turn], table.trump)
        + style.trump_out * count(out)
        + style.trump_master * is_master
        + style.points_led * points_of(table, card) * (not is_master)
        + style.trump_named * is_declarer
        + style.trump_named_by_partner * (is_ours(table, table.declarer) & (not is_declarer))
    )
    return appeal if theirs else style.trump_drawn


def _plain_appeal(
    table: Table, card: int, suit: int, unseen: int, they_ruff: int, we_ruff: int
) -> int:
    style, hand = table.style, own_cards(table)
    cards, out, length = hand & suit, unseen & suit, copies(table.held[table.turn], suit)
    higher = count(out & -(card << 1))
    is_ruffed = they_ruff & suit != 0
    is_winner, is_loser = (higher == 0) & (not is_ruffed), (higher > 0) & (not is_ruffed)
    is_underled = (higher > 1) & (count(out & -(highest(cards) << 1)) == 1)
    as_loser = (
        style.sequence * (higher == 1)
        + style.from_honour * is_underled
        + style.from_prize * (cards & table.terms.prizes != 0)
        + style.for_ruff * (we_ruff & suit != 0)
        + style.singleton * ((length == 1) & (hand & table.trump != 0))
    )
    return (
        (style.length if table.trump else style.length_before_trump) * length
        + style.out * count(out)
        + style.into_ruff * is_ruffed
        + style.points_led * points_of(table, card) * (not is_winner)
        + _master_appeal(table, cards, out, unseen) * is_winner
        + as_loser * is_loser
    )


def _master_appeal(table: Table, cards: int, out: int, unseen: int) -> int:
    style = table.style
    is_safe = (table.trump != 0) & (unseen & table.trump == 0)
    return (
        (style.master if table.trump else style.master_before_trump)
        + style.master_safe * is_safe
        + style.master_exposed * ((count(out) < THIN) & (not is_safe))
        + style.master_backed * (count(unbeaten(cards, out)) > 1)
        + style.master_collects * (table.pile > 0)
    )


def _ruffs(table: Table, unseen: int) -> tuple[int, int]:
    """The suits that an opponent, and that a partner, is out of while they may have trumps."""
    theirs = ours = 0
    for seat in range(table.terms.seats):
        possible = unseen & ~table.lacks[seat]
        ruffs = (EVERY_CARD & ~suits_of(possible)) * (possible & table.trump != 0)
        theirs |= ruffs * (not is_ours(table, seat))
        ours |= ruffs * (is_ours(table, seat) & (seat != table.turn))
    return theirs, ours
