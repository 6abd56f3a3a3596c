"""What a seat can tell about the cards that it cannot see."""

from collections import Counter
from dataclasses import dataclass

from engine.computer.kernel import melds
from engine.computer.kernel.bidding import (
    CAUTION,
    count_needed,
    next_bid,
    promise_needed,
    suits_on_offer,
)
from engine.computer.kernel.bits import EVERY_CARD, beating, below, lowest, suit_of
from engine.computer.kernel.position import (
    PASS,
    CardCounts,
    Family,
    KernelPhase,
    Position,
    copies,
    is_ours,
)
from engine.computer.kernel.sampling import STOCK, Clues, Walk
from engine.computer.reading import bits_of, read, whole_pack
from engine.events import RunsAnnounced, RunShown
from engine.view import View

# How far people stray from the club player's count: in tricks, and in Deberc's points.
TRICKS_SPREAD = 0.7
POINTS_SPREAD = 8.0
# How far from the best suit a trump may be, in cards, if named from a whole hand or from five.
TRUMP_SPREAD = 0.5
FIVE_CARD_SPREAD = 1.3
# What each card drawn after the bidding adds to a hand of Deberc, at least and at most.
DRAWN_CARD = (3, 7)

_RUN_LENGTHS = {"tierce": (3, 3), "fifty": (4, 6), "deberc": (7, 8)}


@dataclass(frozen=True)
class Unknown:
    """A table, the cards missing from it, and as many places for them."""

    position: Position
    walk: Walk
    cards: list[int]
    holders: list[int]


def unknown(view: View) -> Unknown:
    walk = Walk(pack=whole_pack(view.rules).once)
    position = read(view, lambda position, move: _watch(position, walk.clues[position.turn], move))
    for seat, clues in enumerate(walk.clues[: position.terms.seats]):
        clues.barred = position.lacks[seat]
    if position.terms.family == Family.DEBERC and position.phase != KernelPhase.BID:
        _allow_for_drawn_cards(position, walk)
        _read_runs(position, walk, view)
    if view.rules.options.get("call-from") == "five" and not position.terms.trump_set_in_play:
        walk.clues[view.rules.after(view.dealer)].named_spread = FIVE_CARD_SPREAD
    hidden = Counter(_spread_out(position.live))
    for hand in position.held:
        hidden.subtract(_spread_out(hand))
    cards, holders = list(hidden.elements()), _places(position, view)
    return Unknown(position, walk, cards, holders + [STOCK] * (len(cards) - len(holders)))


def each_card(cards: int) -> list[int]:
    """From the lowest bit up."""
    found = []
    while cards:
        found.append(lowest(cards))
        cards ^= found[-1]
    return found


def _spread_out(cards: CardCounts) -> list[int]:
    return each_card(cards.once) + each_card(cards.twice) + each_card(cards.thrice)


def _places(position: Position, view: View) -> list[int]:
    """Each other seat, once for every card of its that is hidden."""
    dealt = view.rules.packets[0] if position.phase == KernelPhase.BID else position.terms.tricks
    in_trick = {played.seat for played in view.trick}
    places = []
    for seat in range(position.terms.seats):
        if seat != view.seat:
            size = dealt - len(view.tricks) - (seat in in_trick)
            places += [seat] * (size - copies(position.held[seat], EVERY_CARD))
    return places


def _watch(position: Position, clues: Clues, move: int) -> None:
    if position.phase == KernelPhase.PLAY:
        _watch_card(position, clues, move)
    elif position.phase == KernelPhase.TRUMP:
        clues.named, clues.named_spread = move, TRUMP_SPREAD
    elif position.phase == KernelPhase.SWAP:
        clues.doubted |= lowest(position.trump)
    elif position.terms.family == Family.DEBERC:
        _watch_deberc_call(position, clues, move)
    elif position.terms.family == Family.TARNEEB:
        _watch_auction(position, clues, move)
    else:
        _watch_single_bid(position, clues, move)


def _watch_auction(position: Position, clues: Clues, move: int) -> None:
    clues.spread = TRICKS_SPREAD
    if move == PASS:
        clues.declined, clues.ceiling = EVERY_CARD, count_needed(position, next_bid(position)) - 0.3
    else:
        clues.bid_on, clues.floor = EVERY_CARD, max(clues.floor, count_needed(position, move))


def _watch_single_bid(position: Position, clues: Clues, bid: int) -> None:
    is_400 = position.terms.family == Family.FOUR_HUNDRED
    suits, count = (position.trump, bid + CAUTION) if is_400 else (EVERY_CARD, bid)
    clues.spread = TRICKS_SPREAD if is_400 else TRICKS_SPREAD / 1.5
    clues.declined, clues.ceiling = suits, count + 0.2
    if bid > position.terms.lowest_bid[position.turn]:
        clues.bid_on, clues.floor = suits, count - 0.2


def _watch_deberc_call(position: Position, clues: Clues, move: int) -> None:
    terms = position.terms
    clues.spread = POINTS_SPREAD
    if move == PASS:
        clues.declined |= suits_on_offer(position)
        clues.ceiling = promise_needed(position) - POINTS_SPREAD / 2
    else:
        was_obliged = terms.obligations and position.turn == terms.dealer and clues.declined
        clues.bid_on, clues.floor = move, promise_needed(position) * (0.6 if was_obliged else 1)


def _allow_for_drawn_cards(position: Position, walk: Walk) -> None:
    drawn = position.terms.tricks - 6
    for clues in walk.clues:
        clues.floor += DRAWN_CARD[0] * drawn
        clues.ceiling += DRAWN_CARD[1] * drawn


def _watch_card(position: Position, clues: Clues, card: int) -> None:
    terms = position.terms
    if terms.family == Family.DEBERC and card & position.trump & (melds.KINGS | melds.QUEENS):
        # Had Bella been called, the other card would be known, and not among those guessed.
        clues.doubted |= position.trump & (melds.KINGS | melds.QUEENS)
    if not position.led or terms.family == Family.KLABOR:
        return
    if terms.trump_set_in_play and not position.trump and not card & position.led:
        clues.named, clues.named_spread = suit_of(card), TRUMP_SPREAD
    elif not is_ours(position, position.best_seat) and not card & beating(
        position.best, position.trump
    ):
        # People lose a trick with their lowest card, and do not lose one that they could take.
        clues.doubted |= below(card) & ~terms.prizes
        if not position.to_come or not card & position.led:
            followed = position.led if card & position.led else position.trump
            clues.doubted |= beating(position.best, position.trump) & followed


def _read_runs(position: Position, walk: Walk, view: View) -> None:
    lengths: dict[int, list[tuple[int, int]]] = {}
    shown = [event for event in view.history if isinstance(event, RunShown)]
    for event in view.history:
        if isinstance(event, RunsAnnounced):
            exact = [(len(run.cards),) * 2 for run in shown if run.seat == event.seat]
            lengths[event.seat] = exact or [_RUN_LENGTHS[kind] for kind in event.kinds]
    best = melds.run_merit(position, shown[0].seat, bits_of(view, shown[0].cards)) if shown else 0
    all_at_once = (
        view.rules.options["declare"] == "before-play" and position.phase == KernelPhase.PLAY
    )
    for seat, clues in enumerate(walk.clues[: position.terms.seats]):
        runs = lengths.get(seat, [])
        clues.has_announced = all_at_once or position.played[seat] != 0
        clues.beaten_by = best
        for length in range(melds.TIERCE, melds.DEBERC + 1):
            clues.fewest_runs[length] = sum(least >= length for least, _ in runs)
            clues.most_runs[length] = sum(most >= length for _, most in runs)
