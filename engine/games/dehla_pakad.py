"""Dehla Pakad: catch the tens. The first card played off suit sets the trump."""

from collections.abc import Iterable
from typing import Self

from engine.cards import Cards, Rank
from engine.games import rounds
from engine.notes import Count, Display, Notes, note
from engine.rules import Game
from engine.tricks import Trick


def tens_of(tricks: Iterable[Trick]) -> Cards:
    return tuple(card for trick in tricks for card in trick.cards if card.rank is Rank.TEN)


def tens_in(tricks: Iterable[Trick]) -> int:
    return len(tens_of(tricks))


class DehlaPakad(rounds.Round):
    def begin(self) -> Self:
        return self.led_by(self.eldest)

    def settle(self) -> Self:
        merits = [(tens_in(tricks), len(tricks)) for tricks in self.collected()]
        most_tens, most_tricks = max(merits)
        if merits.count((most_tens, most_tricks)) > 1:
            story = note("won-on-last-trick")
        elif [tens for tens, _ in merits].count(most_tens) > 1:
            story = note("won-level-on-tens", n=most_tricks)
        elif most_tens == tens_in(self.tricks):
            story = note("all-tens")
        else:
            story = note("won-on-tens", n=most_tens)
        return self.scored(self.round_winner(merits), 1, story, self._tallies())

    def display(self) -> Display:
        pile = note("pile-with-tens", n=len(self.pile), tens=tens_in(self.pile))
        tens = map(tens_of, self.collected())
        counts = [Count(len(cards), "tens", cards=cards) for cards in tens]
        return self.showing(self._tallies(), pile, counts, is_decided=self._is_decided())

    def _is_decided(self) -> bool:
        """The leaders would still win if one other side took every trick that is left."""
        merits = sorted((tens_in(tricks), len(tricks)) for tricks in self.collected())
        *_, (tens, tricks), best = merits
        all_tens = sum(card.rank is Rank.TEN for card in self.rules.pack)
        tens_left = all_tens - sum(each for each, _ in merits)
        return best > (tens + tens_left, tricks + self.uncollected)

    def _tallies(self) -> list[Notes]:
        return [
            (note("tens", n=tens_in(tricks)), note("tricks", n=len(tricks)))
            for tricks in self.collected()
        ]


DEHLA_PAKAD = Game(
    id="dehla-pakad", options=rounds.OPTIONS, hand=DehlaPakad, cards=rounds.cards, margin_cap=2
)
