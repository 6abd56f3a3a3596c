"""Deberc's runs: three or more consecutive cards of one suit, in the order 7 8 9 T J Q K A."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from engine.cards import Card, Cards, Suit, of_suit
from engine.rules import Rules


class RunKind(StrEnum):
    """The kinds of run, from lowest to highest."""

    TIERCE = "tierce"
    FIFTY = "fifty"
    DEBERC = "deberc"


# A Deberc is worth no points, because it wins the match.
_POINTS = {RunKind.TIERCE: 20, RunKind.FIFTY: 50, RunKind.DEBERC: 0}


@dataclass(frozen=True)
class Run:
    seat: int
    cards: Cards

    @property
    def kind(self) -> RunKind:
        length = len(self.cards)
        return RunKind.TIERCE if length == 3 else RunKind.FIFTY if length <= 6 else RunKind.DEBERC

    @property
    def points(self) -> int:
        return _POINTS[self.kind]


def runs_in(seat: int, held: Sequence[Card]) -> Iterable[Run]:
    for suit in Suit:
        ascending = enumerate(sorted(of_suit(held, suit)))
        # Within a run, rank minus position is constant.
        for _, stretch in groupby(ascending, key=lambda each: each[1].rank - each[0]):
            if len(cards := tuple(card for _, card in stretch)) >= 3:
                yield Run(seat, cards)


def scoring(runs: Sequence[Run], rules: Rules, dealer: int, trump: Suit | None) -> list[Run]:
    """The runs that score, best first."""
    order = rules.round_after(dealer)

    def merit(run: Run) -> tuple[int, int, bool, int]:
        top = run.cards[-1]
        in_trumps = rules.options.on("trump-run") and top.suit is trump
        return list(RunKind).index(run.kind), top.rank, in_trumps, -order.index(run.seat)

    ranked = sorted(runs, key=merit, reverse=True)
    if not ranked:
        return []
    holder = ranked[0].seat
    shared = rules.options.on("partner-runs")
    scorers = rules.seats_of(rules.side_of(holder)) if shared else (holder,)
    return [run for run in ranked if run.seat in scorers]
