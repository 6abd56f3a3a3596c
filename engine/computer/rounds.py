"""The club player at Dehla Pakad and Court Piece."""

from collections.abc import Callable

from engine.actions import Choice, Play, Trump
from engine.cards import Card, Rank, of_suit
from engine.computer.cardplay import Cardplay
from engine.computer.counting import best_trump
from engine.computer.sight import Sight
from engine.hand import Phase


def dehla_pakad(sight: Sight) -> Choice:
    return Play(_card(sight, worth=lambda card: 10 if card.rank is Rank.TEN else 0))


def court_piece(sight: Sight) -> Choice:
    if sight.view.phase is Phase.TRUMP:
        return Trump(best_trump(sight.hand))
    return Play(_card(sight, worth=lambda card: 0))


def _card(sight: Sight, worth: Callable[[Card], int]) -> Card:
    trick = sight.view.trick
    if sight.trump is None and trick and not sight.length(trick[0].card.suit):
        # Whatever is played now becomes trump.
        suit = of_suit(sight.hand, best_trump(sight.hand))
        return max(suit, key=lambda card: (worth(card), -card.rank))
    return Cardplay(sight, worth).card()
