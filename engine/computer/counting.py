"""Counting the tricks in a hand of thirteen cards."""

from engine.cards import Cards, Rank, Suit, of_suit

# For an honour in a plain suit: how often it wins a trick, and the suit length that it needs.
_HONOURS = {Rank.ACE: (1.0, 1), Rank.KING: (0.7, 2), Rank.QUEEN: (0.3, 3), Rank.JACK: (0.0, 4)}


def likely_tricks(hand: Cards, trump: Suit) -> float:
    trumps = of_suit(hand, trump)
    tricks = float(max(0, len(trumps) - 3))
    for card in sorted(trumps, reverse=True)[:3]:
        if card.rank in _HONOURS:
            chance, needs = _HONOURS[card.rank]
            tricks += min(1.0, chance + 0.35) if len(trumps) >= needs else 0.3
    ruffs = 0.0
    for suit in Suit:
        if suit is trump:
            continue
        cards = of_suit(hand, suit)
        for card in cards:
            chance, needs = _HONOURS.get(card.rank, (0.0, 0))
            # The longer our suit, the sooner someone else trumps it.
            if needs <= len(cards):
                tricks += chance if len(cards) + needs <= 7 else chance / 2
        ruffs += max(0, 3 - len(cards)) * 0.35
    return tricks + min(ruffs, len(trumps) * 0.4)


def best_trump(hand: Cards) -> Suit:
    return max(Suit, key=lambda suit: (len(of_suit(hand, suit)), likely_tricks(hand, suit)))
