"""Club card play, for any game in which tricks are wanted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.cards import Card, Rank, of_suit
from engine.computer.sight import Sight


@dataclass(frozen=True)
class Cardplay:
    sight: Sight
    worth: Callable[[Card], int] = lambda card: 0
    """What a card is worth to whoever captures it."""
    defers_to_partner: bool = True

    def card(self) -> Card:
        return self._follow() if self.sight.view.trick else self._lead()

    def _lead(self) -> Card:
        sight = self.sight
        trumps = of_suit(sight.playable, sight.trump)
        plain = [card for card in sight.playable if card not in trumps]
        if trumps and (not plain or self._should_draw_trumps()):
            top = max(trumps, key=sight.strength)
            return top if sight.holds(top) else self._cheapest(trumps)
        if sure := [card for card in plain if sight.holds(card)]:
            return max(sure, key=lambda card: (self.worth(card), sight.strength(card)))
        return max(plain, key=self._promise)

    def _should_draw_trumps(self) -> bool:
        sight = self.sight
        if not any(sight.may_hold(seat, sight.trump) for seat in sight.opponents_to_come):
            return False
        mine, out = of_suit(sight.hand, sight.trump), of_suit(sight.unseen, sight.trump)
        has_top = any(not sight.higher(card) for card in mine)
        share = len(out) / (sight.rules.seats - 1)
        if sight.is_ours(sight.view.declarer) and has_top:
            return len(mine) >= share
        return len(mine) >= share + 2

    def _promise(self, card: Card) -> tuple[int, ...]:
        """How good a losing card is to lead: for a partner to trump, or to shorten our own suit."""
        sight, suit = self.sight, card.suit
        trumpers = [seat for seat in sight.to_come if sight.will_trump(seat, suit)]
        length = sight.length(suit)
        others = [each for each in of_suit(sight.hand, suit) if each != card]
        touching = sight.higher(card) == 1 and any(sight.higher(each) == 1 for each in others)
        return (
            not any(seat in sight.opponents_to_come for seat in trumpers),
            any(map(sight.is_ours, trumpers)),
            -self.worth(card),
            touching,
            not any(sight.higher(each) == 1 for each in (card, *others)),
            -length if sight.length(sight.trump) else length,
            -sight.strength(card),
        )

    def _follow(self) -> Card:
        sight, best = self.sight, self.sight.best
        takers = [card for card in sight.playable if sight.beats(card, best.card)]
        losers = [card for card in sight.playable if card not in takers]
        ours = self.defers_to_partner and sight.is_ours(best.seat)
        if ours and sight.holds(best.card):
            return self._gift(losers) if losers else self._cheapest(takers)
        if sure := [card for card in takers if sight.holds(card)]:
            return min(sure, key=lambda card: (-self._bankable(card), sight.strength(card)))
        # Second hand plays low and third hand high, but never with a card that is worth catching.
        partner_to_come = len(sight.to_come) > len(sight.opponents_to_come)
        expendable = [card for card in takers if self.worth(card) < 10]
        if expendable and not partner_to_come and not (ours and sight.higher(best.card) <= 1):
            return min(expendable, key=lambda card: (sight.higher(card), sight.strength(card)))
        return self._cheapest(sight.playable)

    def _bankable(self, card: Card) -> int:
        """The worth of a card that is better brought home now than kept."""
        is_top_trump = card.suit is self.sight.trump and self.sight.higher(card) <= 1
        return 0 if is_top_trump or card.rank is Rank.ACE else self.worth(card)

    def _gift(self, cards: list[Card]) -> Card:
        richest = max(cards, key=self._bankable)
        return richest if self._bankable(richest) else self._cheapest(cards)

    def _cheapest(self, cards: Iterable[Card]) -> Card:
        sight = self.sight

        def cost(card: Card) -> tuple[int, ...]:
            is_trump, is_top = card.suit is sight.trump, not sight.higher(card)
            return is_trump, self.worth(card), is_top, sight.strength(card), sight.length(card.suit)

        return min(cards, key=cost)
