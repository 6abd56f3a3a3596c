"""The club player at Deberc and Klabber."""

from engine.actions import Choice, Pass, Play, Swap, Trump
from engine.cards import Card, Rank, Suit, of_suit
from engine.computer.cardplay import Cardplay
from engine.computer.sight import Sight
from engine.games.deberc.points import BELLA, card_points
from engine.games.deberc.runs import runs_in
from engine.hand import Phase

# The promise that six cards need before declaring, by seats and sides.
_ENOUGH = {(2, 2): 44, (3, 3): 48, (4, 2): 50, (4, 4): 54}


def choose(sight: Sight) -> Choice:
    legal = sight.view.legal_actions
    if sight.view.phase is Phase.SWAP:
        return Swap()
    if sight.view.phase is Phase.BID:
        offers = [action for action in legal if isinstance(action, Trump)]
        best = max(offers, key=lambda offer: _promise(sight, offer.suit))
        enough = _ENOUGH[sight.rules.seats, sight.rules.sides]
        return best if _promise(sight, best.suit) >= enough or Pass() not in legal else Pass()
    card = Cardplay(sight, worth=lambda card: card_points(card, sight.trump)).card()
    return Play(card, bella=Play(card, bella=True) in legal)


def _promise(sight: Sight, trump: Suit) -> int:
    """Roughly the points that these cards would bring in with that trump."""
    cards = (*sight.hand, *_upcard_if_ours(sight, trump))
    trumps = of_suit(cards, trump)
    aces = {card.suit for card in cards if card.rank is Rank.ACE}
    backed = [c for c in cards if c.suit in aces and c.suit is not trump and c.rank is Rank.TEN]
    has_bella = {Rank.KING, Rank.QUEEN} <= {card.rank for card in trumps}
    return (
        sum(card_points(card, trump) + 7 for card in trumps)
        + 11 * len(aces - {trump})
        + 8 * len(backed)
        + BELLA * has_bella // 2
        + sum(run.points for run in runs_in(sight.seat, cards)) // 2
    )


def _upcard_if_ours(sight: Sight, trump: Suit) -> list[Card]:
    upcard = sight.view.display.upcard
    assert upcard is not None
    if sight.rules.seats == 4:
        ours = sight.rules.options["upcard"] == "declarer" or sight.seat == sight.view.dealer
    else:
        ours = upcard.suit is trump and Card(Rank.SEVEN, trump) in sight.hand
    return [upcard] if ours else []
