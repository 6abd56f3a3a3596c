"""Court Piece: most tricks wins the round, and a clean sweep wins the match."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from engine.actions import Call, Trump
from engine.cards import Cards, Suit
from engine.games import rounds
from engine.hand import Phase
from engine.notes import Count, Display, Note, Notes, note
from engine.options import option, when
from engine.rules import Game

COURT = 52
GU_COURT = 52 * 52


class CourtPiece(rounds.Round):
    def begin(self) -> Self:
        if self.rules.options["trump"] == "blind":
            return self.led_by(self.eldest)
        return replace(self, phase=Phase.TRUMP)

    def seen_by(self, seat: int) -> Cards:
        if self.phase is Phase.TRUMP and self.rules.options["call-from"] == "five":
            return self.held[seat][:5]
        return self.held[seat]

    def calls(self) -> Iterable[Call]:
        return map(Trump, Suit)

    def call(self, action: Call) -> Self:
        assert isinstance(action, Trump)
        return replace(self, trump=action.suit, declarer=self.to_act).led_by(self.to_act)

    def settle(self) -> Self:
        counts = [len(tricks) for tricks in self.collected()]
        side = self.round_winner([(count,) for count in counts])
        return self.scored(side, *self._prize(counts), self._tallies())

    def _prize(self, counts: list[int]) -> tuple[int, Note]:
        won = self.rules.by_side(self.won)
        if self.declarer is not None and not won[self.rules.side_of(self.declarer)]:
            return GU_COURT, note("gu-court", seat=self.declarer)
        if max(counts) == len(self.tricks):
            return COURT, note("court-piece")
        if counts.count(max(counts)) > 1:
            return 1, note("won-on-last-trick")
        return 1, note("won-on-tricks", n=max(counts))

    def display(self) -> Display:
        taken = [len(tricks) for tricks in self.collected()]
        majority = self.rules.packets[0] // 2 + 1 if self.rules.sides == 2 else None
        return self.showing(
            self._tallies(),
            note("pile", n=len(self.pile)),
            [Count(n, "tricks", majority) for n in taken],
            is_decided=self._is_decided(taken),
        )

    def _is_decided(self, taken: list[int]) -> bool:
        """The leaders cannot be caught, and neither kind of Court can still happen."""
        *_, second, first = sorted(taken)
        won = self.rules.by_side(self.won)
        at_risk = won if self.declarer is None else [won[self.rules.side_of(self.declarer)]]
        return first > second + self.uncollected and second > 0 and all(at_risk)

    def _tallies(self) -> list[Notes]:
        return [(note("tricks", n=len(tricks)),) for tricks in self.collected()]


COURT_PIECE = Game(
    id="court-piece",
    options=(
        *rounds.OPTIONS,
        option("trump", "*regular blind"),
        option("call-from", "*five all", matters=when("trump", "regular")),
    ),
    hand=CourtPiece,
    cards=rounds.cards,
    margin_cap=2,
)
