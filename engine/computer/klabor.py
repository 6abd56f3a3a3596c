"""The club player at Klabor, who wants exactly the tricks that were bid."""

from math import comb

from engine.actions import Bid, Choice, Play
from engine.cards import Card, Suit, of_suit
from engine.computer.sight import Sight
from engine.games.klabor import ALL_TRICKS
from engine.hand import Phase


def choose(sight: Sight) -> Choice:
    return _bid(sight) if sight.view.phase is Phase.BID else Play(_card(sight))


def _bid(sight: Sight) -> Choice:
    expected = _likely_tricks(sight)
    bids = [action for action in sight.view.legal_actions if isinstance(action, Bid)]
    last = sight.seat == sight.view.dealer and sight.rules.options["tied-bids"] == "penalty"
    tying = ALL_TRICKS - sum(sight.bids.values()) if last else None
    return min(bids, key=lambda bid: abs(bid.tricks - expected) + 0.3 * (bid.tricks == tying))


def _likely_tricks(sight: Sight) -> float:
    """For each card, the chance that others hold too few higher ones to outlast its guards."""
    dealt = len(sight.hand) * (sight.rules.seats - 1) / len(sight.unseen)
    tricks = 0.0
    for suit in Suit:
        cards = of_suit(sight.hand, suit)
        for above, card in enumerate(cards):
            higher, guards = sight.higher(card), len(cards) - above - 1
            for out in range(min(higher, guards) + 1):
                chance = comb(higher, out) * dealt**out * (1 - dealt) ** (higher - out)
                tricks += chance * 0.6**out
    return tricks * 0.9


def _card(sight: Sight) -> Card:
    ours = sight.rules.seats_of(sight.rules.side_of(sight.seat))
    needed = sum(sight.bids[seat] - sight.won(seat) for seat in ours)
    cards = sorted(sight.playable, key=lambda card: (-sight.higher(card), card.rank))
    if not sight.view.trick:
        return cards[-1] if needed > 0 else cards[0]
    takers = [card for card in cards if sight.beats(card, sight.best.card)]
    losers = [card for card in cards if card not in takers]
    spare_winners = sum(not sight.higher(card) for card in sight.hand) > needed
    if (
        needed > 0
        and takers
        and not (sight.is_ours(sight.best.seat) and sight.holds(sight.best.card))
    ):
        sure = [card for card in takers if sight.holds(card)]
        if sure or not losers:
            return takers[-1] if spare_winners or not sure else sure[0]
    if losers:
        return losers[-1] if spare_winners or needed <= 0 else losers[0]
    return takers[0] if sight.to_come else takers[-1]
