"""What an attentive player works out from their own view."""

from collections import Counter
from functools import cached_property

from engine.actions import Bid, Play
from engine.cards import Card, Cards, Suit, of_suit
from engine.events import Acted
from engine.tricks import Played, beats, winning
from engine.view import View


class Sight:
    def __init__(self, view: View, *, remembers: bool = True) -> None:
        assert view.seat is not None
        self.view = view
        self.rules = view.rules
        self.seat = view.seat
        self.hand = view.hand
        self.trump = view.trump
        self._tricks = [trick.plays for trick in view.tricks if remembers] + [view.trick]

    @cached_property
    def playable(self) -> Cards:
        plays = (action for action in self.view.legal_actions if isinstance(action, Play))
        return tuple(dict.fromkeys(play.card for play in plays))

    @cached_property
    def unseen(self) -> Cards:
        """The cards that others may hold."""
        gone = Counter(card for plays in self._tricks for _, card in plays) + Counter(self.hand)
        if upcard := self.view.display.upcard:
            gone[upcard] += 1
        return tuple((Counter(self.rules.pack) - gone).elements())

    @cached_property
    def voids(self) -> set[tuple[int, Suit]]:
        return {
            (seat, plays[0].card.suit)
            for plays in self._tricks
            for seat, card in plays
            if card.suit is not plays[0].card.suit
        }

    @cached_property
    def bids(self) -> dict[int, int]:
        return {
            event.seat: event.action.tricks
            for event in self.view.history
            if isinstance(event, Acted) and isinstance(event.action, Bid)
        }

    @cached_property
    def best(self) -> Played:
        return winning(self.view.trick, self.trump, self.rules.game.ranking)

    @cached_property
    def to_come(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        return self.rules.round_after(self.seat)[: self.rules.seats - len(self.view.trick) - 1]

    @cached_property
    def opponents_to_come(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.to_come if not self.is_ours(seat))

    def is_ours(self, seat: int | None) -> bool:
        return seat is not None and self.rules.side_of(seat) == self.rules.side_of(self.seat)

    def won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.view.tricks)

    def strength(self, card: Card) -> int:
        return self.rules.game.ranking(card, self.trump)

    def beats(self, card: Card, other: Card) -> bool:
        return beats(card, other, self.trump, self.rules.game.ranking)

    def length(self, suit: Suit | None) -> int:
        return len(of_suit(self.hand, suit))

    def higher(self, card: Card) -> int:
        """How many unseen cards of its suit outrank it."""
        return sum(self.beats(other, card) for other in of_suit(self.unseen, card.suit))

    def may_hold(self, seat: int, suit: Suit | None) -> bool:
        return (seat, suit) not in self.voids and bool(of_suit(self.unseen, suit))

    def will_trump(self, seat: int, led: Suit) -> bool:
        return not self.may_hold(seat, led) and self.may_hold(seat, self.trump)

    def holds(self, card: Card) -> bool:
        """Whether `card`, if it heads the trick, should survive the opponents still to play."""
        led = self.view.trick[0].card.suit if self.view.trick else card.suit
        for seat in self.opponents_to_come:
            if self.may_hold(seat, led):
                if card.suit is led and self.higher(card):
                    return False
            elif self.will_trump(seat, led) and (card.suit is not self.trump or self.higher(card)):
                return False
        return True
