"""The kernel's state of a hand. Compiled, each dataclass is a record with the same fields.

Cards and suits are sets of bits: see `bits`.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING

from engine.computer.kernel.bits import SUIT_WIDTH, count, height
from engine.games.tarneeb import ALL_TRICKS

if TYPE_CHECKING:
    from engine.computer.kernel.hooks import GameHooks

MOST_SEATS = 8
LARGEST_STOCK = 19
BIDS = ALL_TRICKS + 1
NOBODY = -1
# As a limit in `Weights`, this turns its rule of thumb off.
NEVER = -1

# A move is a card, a suit, a number of tricks, or one of these. PASS is also `keep` and `quiet`.
PASS = -1
SWAP = -2
DECLARE = -3


class KernelPhase(IntEnum):
    """How far a hand has got: the phases of `engine.hand.Phase` as numbers, and two endings."""

    BID = 0
    TRUMP = 1
    HIDE = 2
    SWAP = 3
    DECLARE = 4
    """Only ever read from a view. In self-play, runs count without being declared."""
    PLAY = 5
    PLAYED = 6
    CUT_SHORT = 7
    """Thrown in, or ended by a win of the match: there is nothing to settle."""


def numbers(length: int) -> list[int]:
    """A dataclass field that holds a fixed number of integers."""
    return field(default_factory=lambda: [0] * length)


@dataclass(slots=True)
class CardCounts:
    """A multiset of cards, as the sets of those that are there at least once, twice and thrice."""

    once: int = 0
    twice: int = 0
    thrice: int = 0


@dataclass(frozen=True, slots=True)
class Weights:
    """How much each rule of thumb counts with the club player in one game.

    A master is a card that no unseen card of its suit outranks, a card is out if it is unseen, and
    a prize is a card worth ten points or more.
    """

    # Added to the appeal of leading a trump:
    trump: int = 0  # always
    trump_master: int = 0  # if it is a master
    trump_named: int = 0  # if we named the suit
    trump_named_by_partner: int = 0
    trump_length: int = 0  # for each trump that we hold
    trump_out: int = 0  # for each trump that is out
    trump_drawn: int = 0  # in place of all those, once the opponents have none
    # Added to the appeal of leading another suit:
    length: int = 0  # for each card of it that we hold
    length_before_trump: int = 0  # the same, while there is no trump yet
    out: int = 0  # for each card of it that is out
    into_ruff: int = 0  # if an opponent is likely to trump it
    # ... and if the card is a master:
    master: int = 0  # once there is a trump
    master_before_trump: int = 0
    master_backed: int = 0  # if we hold another master of the suit
    master_safe: int = 0  # if no trump is out
    master_exposed: int = 0  # if so few of the suit are out that it may be trumped
    master_collects: int = 0  # if tricks lie uncollected
    # ... or if it is likely to lose:
    for_ruff: int = 0  # if a partner is likely to trump it
    sequence: int = 0  # if it forces out the master
    from_honour: int = 0  # if it is a low card, and we hold the suit's second best
    from_prize: int = 0  # if we hold a prize in the suit
    singleton: int = 0  # if it leaves us void and able to trump
    points_led: int = 0  # for each of its points
    # Added to the cost of throwing a card away:
    keep_master: int = 0  # if it is a master
    keep_guard: int = 0  # if a high card needs it, to outlast those above
    keep_height: int = 0  # for each rank above the lowest
    keep_points: int = 0  # for each of its points
    keep_length: int = 0  # for each card of its suit, if we hold no trump
    keep_length_with_trumps: int = 0
    # The most higher cards that opponents still to play may hold, for the club player to:
    trust_partner: int = 0  # leave a trick to a partner who is winning it
    play_high: int = 0  # play high, with no partner still to play
    cover: int = 0  # beat the best card cheaply, with a partner still to play
    rise: int = 0  # spend its only sure winner, with a partner still to play


@dataclass(slots=True)
class Terms:
    """The rules at this table and the state of the match, which stay fixed during a hand."""

    hooks: "GameHooks"
    """The game's own functions. Compiled, this field is a number that selects them."""
    seats: int = 0
    sides: int = 0
    side: list[int] = numbers(MOST_SEATS)
    allies: list[int] = numbers(MOST_SEATS)
    """For each seat, a bit for each seat on its side."""
    dealer: int = 0
    pack: int = 0
    """Every card in the pack, before any trump is named."""
    dealt: int = 0
    """How many cards each seat is dealt before the bidding."""
    tricks: int = 0
    target: int = 0
    match_stake: float = 0.0
    """What winning the match is worth, in the unit of the game's `result`."""
    scores: list[int] = numbers(MOST_SEATS)
    points: list[int] = numbers(SUIT_WIDTH)
    """What a card of each height is worth to whoever captures it."""
    counters: int = 0
    """The cards with points that are worth playing to a trick that our side is winning."""
    prizes: int = 0
    """The cards worth ten or more."""
    tens: int = 0
    # Rules that shared code tests as cards are played. Flags cost less there than hooks would.
    # Those tested most are ints, because as bools they make self-play slower.
    must_trump: int = 0
    """A seat that cannot follow suit must trump, and one that follows trumps must beat them."""
    overtake: bool = False
    """With `must_trump`: a seat that follows any suit must beat the best card if it can."""
    overtrump: bool = False
    """With `must_trump`: a seat that trumps must beat an earlier trump if it can."""
    trump_set_in_play: bool = False
    """The first card played off suit makes its own suit trump."""
    two_in_a_row: bool = False
    """Tricks stay in the middle until one seat wins two in a row."""
    never_a_pair: int = 0
    """With `two_in_a_row`: two tricks that are both won with these cards do not collect."""
    ends_on_reaching: bool = False
    """The match ends in mid-hand when a trick takes a side to the target."""
    exact_bids: int = 0
    """A side wants exactly the tricks that it bid, and no more."""
    personal_bids: int = 0
    """Each seat must make its own bid: a partner's tricks do not count towards it."""
    # The rest is read by one game's code. 400:
    lowest_bid: list[int] = numbers(4)
    lowest_total: int = 0
    bid_values: list[int] = numbers(4 * BIDS)
    """What each bid scores for each seat, at `seat * BIDS + bid`."""
    partner_needs: int = 0
    """The least score that a winner's partner must have."""
    thrown_in: int = 0
    """How many hands in a row have just been thrown in."""
    # Dehla Pakad and Court Piece
    last_trick_breaks_tie: bool = False
    kot_points: int = 0
    """What a kot scores, or 0 if it is not played."""
    # Deberc
    obligations: bool = False
    declarer_leads: bool = False
    declarer_takes_upcard: bool = False
    trump_run: bool = False
    partner_runs: bool = False
    unmade_bella: bool = False
    bite_needs_both: bool = False
    bite_penalty: list[int] = numbers(4)
    no_tricks_penalty: int = 0
    pot: int = 0
    # Klabor
    tied_bids_penalty: int = 0
    last_hand: bool = False


@dataclass(slots=True)
class Position:
    """A hand in progress.

    No player may look at `stock`, or at another seat's `held` or `hidden`.
    """

    terms: Terms
    weights: Weights = field(default_factory=Weights)
    daring: float = 0.0
    """By how many tricks the seat to act overrates its hand."""
    phase: int = KernelPhase.BID
    turn: int = 0
    held: list[CardCounts] = field(
        default_factory=lambda: [CardCounts() for _ in range(MOST_SEATS)]
    )
    stock: list[int] = numbers(LARGEST_STOCK)
    stock_size: int = 0
    live: CardCounts = field(default_factory=CardCounts)
    """The cards that have not been played and do not lie face up."""
    played: list[int] = numbers(MOST_SEATS)
    lacks: list[int] = numbers(MOST_SEATS)
    """What everyone knows that each seat does not hold."""
    # What each seat's play suggests
    led_with: list[int] = numbers(MOST_SEATS)
    lost_with: list[int] = numbers(MOST_SEATS)
    """The cards that it played without beating the best card."""
    thrown: list[int] = numbers(MOST_SEATS)
    """Those of them that did not follow suit."""
    doubted: list[int] = numbers(MOST_SEATS)
    """The cards that it would probably have played by now, if it held them."""
    # The calls
    bids: list[int] = numbers(MOST_SEATS)
    passes: list[int] = numbers(MOST_SEATS)
    declarer: int = NOBODY
    trump: int = 0
    hidden: int = 0
    """The declarer's card that lies face down, if it is known or has been guessed."""
    upcard: int = 0
    # The trick
    to_come: int = 0
    """A bit for each seat that plays to this trick after the seat to act."""
    led: int = 0
    best: int = 0
    best_seat: int = NOBODY
    forced_trump: int = 0
    """The trump suit, on the one turn for which the hidden card was shown."""
    # Tricks that nobody has collected yet
    pile: int = 0
    pile_points: int = 0
    last_winner: int = NOBODY
    cannot_collect: int = 0
    """The cards with which `last_winner` would win this trick and still not collect."""
    tricks_played: int = 0
    # What each seat has won, and each side collected
    won: list[int] = numbers(MOST_SEATS)
    which_won: list[int] = numbers(4)
    """For each side, a bit for each trick that it has won, from the lowest bit up."""
    tricks: list[int] = numbers(4)
    points: list[int] = numbers(4)
    collected_at: list[int] = numbers(4)
    """The number of the trick at which each side last collected."""
    runs: list[int] = numbers(4)
    bella: int = 0
    """The cards with which Bella may still be called."""
    bella_side: int = NOBODY
    # The outcome
    written: list[int] = numbers(4)
    """The points that the hand adds to each score."""
    winner: int = NOBODY
    """The side that has won the match."""


def add(cards: CardCounts, card: int) -> None:
    cards.thrice |= cards.twice & card
    cards.twice |= cards.once & card
    cards.once |= card


def remove(cards: CardCounts, card: int) -> None:
    cards.once &= cards.twice | ~card
    cards.twice &= cards.thrice | ~card
    cards.thrice &= ~card


def copies(cards: CardCounts, among: int) -> int:
    """How many of `cards` are in the set `among`, counting duplicates."""
    return count(cards.once & among) + count(cards.twice & among) + count(cards.thrice & among)


def after(position: Position, seat: int) -> int:
    return seat + 1 if seat + 1 < position.terms.seats else 0


def is_ours(position: Position, seat: int) -> bool:
    """Whether `seat` is on the side whose turn it is."""
    return (seat != NOBODY) & (position.terms.side[seat] == position.terms.side[position.turn])


def own_cards(position: Position) -> int:
    return position.held[position.turn].once


def unseen_cards(position: Position) -> int:
    """The cards that may be in another hand or the stock, for all the seat to act knows."""
    live, own = position.live, position.held[position.turn]
    return live.once & ~own.once | live.twice & ~own.twice | live.thrice & ~own.thrice


def dealt_to(position: Position, seat: int) -> int:
    """The cards that a seat holds or has played."""
    return position.held[seat].once | position.played[seat]


def points_of(position: Position, card: int) -> int:
    return position.terms.points[height(card)]


def tricks_left(position: Position) -> int:
    """The tricks still to be won, counting the one in progress."""
    return position.terms.tricks - position.tricks_played


def own_tricks(position: Position, seat: int) -> int:
    """The tricks that count for a seat: its side's, or where bids are personal its own."""
    terms = position.terms
    return position.won[seat] if terms.personal_bids else position.tricks[terms.side[seat]]


def side_bid(position: Position, side: int) -> int:
    total = 0
    for seat in range(side, position.terms.seats, position.terms.sides):
        total += position.bids[seat]
    return total


def tricks_short(position: Position, seat: int) -> int:
    """Where every seat bids: how many more tricks a seat's bid, or its side's, needs."""
    terms = position.terms
    bid = position.bids[seat] if terms.personal_bids else side_bid(position, terms.side[seat])
    return bid - own_tricks(position, seat)


def total_bid(position: Position) -> int:
    return position.bids[0] + position.bids[1] + position.bids[2] + position.bids[3]


def contract(position: Position) -> int:
    """The declarer's bid, or 0 if there is no declarer."""
    return position.bids[position.declarer] if position.declarer != NOBODY else 0


def draw(position: Position, seat: int, how_many: int) -> None:
    for _ in range(min(how_many, position.stock_size)):
        position.stock_size -= 1
        add(position.held[seat], position.stock[position.stock_size])


def give_lead(position: Position, seat: int) -> None:
    position.phase = KernelPhase.PLAY
    position.turn = seat
    position.to_come = (1 << position.terms.seats) - 1 - (1 << seat)
    position.led = 0


def reveal(position: Position, holder: int, cards: int) -> None:
    """Record that everyone knows `holder` has `cards`, so no other seat does."""
    for seat in range(position.terms.seats):
        if seat != holder:
            position.lacks[seat] |= cards


def show(position: Position, seat: int, cards: int) -> None:
    """Put in a seat's hand the cards that it has shown, apart from any that it has played."""
    position.held[seat].once |= cards & position.live.once
    reveal(position, seat, cards)
