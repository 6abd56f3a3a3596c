"""Klabor: no trump, eight cards each, and only an exact bid scores."""

from collections.abc import Iterable
from typing import Self

from engine.actions import Bid, Call
from engine.cards import Cards, Rank, pack
from engine.hand import Hand, Phase, leaders, sole
from engine.notes import Count, Display, Entry, Notes, note
from engine.options import option, when
from engine.rules import Game

ALL_TRICKS = 8
TIED_BIDS_PENALTY = 5


def score(bid: int, took: int) -> int:
    return 10 + bid if took == bid else -5 * abs(took - bid)


class Klabor(Hand):
    def calls(self) -> Iterable[Call]:
        already = self._side_bids[self.rules.side_of(self.to_act)]
        return map(Bid, range(ALL_TRICKS - already + 1))

    def call(self, action: Call) -> Self:
        return self.led_by(self.eldest) if self.to_act == self.dealer else self.next_seat()

    @property
    def _side_bids(self) -> tuple[int, ...]:
        return self.rules.by_side(self.bids.get(seat, 0) for seat in range(self.rules.seats))

    @property
    def _hands_due(self) -> int:
        return int(self.rules.options["circuits"]) * self.rules.seats

    def settle(self) -> Self:
        bids, took = self._side_bids, self.rules.by_side(self.won)
        points = list(map(score, bids, took))
        story = [note("exact-bids", n=sum(each > 0 for each in points))]
        if self.rules.options["tied-bids"] == "penalty" and sum(bids) == ALL_TRICKS:
            points[self.rules.side_of(self.dealer)] -= TIED_BIDS_PENALTY
            story.append(note("tied-bids", seat=self.dealer, n=TIED_BIDS_PENALTY))
        entries = [
            Entry(each, self._progress(seats), feats=("exact-bid",) * (each > 0))
            for each, seats in zip(points, self.rules.scorers, strict=True)
        ]
        is_last = len(self.sheet) + 1 >= self._hands_due
        winner = sole(leaders(self.totals(entries))) if is_last else None
        return self.written(tuple(story), entries, winner=winner)

    def display(self) -> Display:
        number, due = len(self.sheet) + 1, self._hands_due
        return Display(
            seats=tuple(self._progress((seat,)) for seat in range(self.rules.seats)),
            scores=tuple(map(self._progress, self.rules.scorers)),
            table=(
                note("bids-total", total=sum(self.bids.values()), tricks=ALL_TRICKS),
                note("hand-of", n=number, of=due) if number <= due else note("deciding-hand"),
            ),
            counts=() if self.phase is Phase.BID else self._counts(),
        )

    def _counts(self) -> tuple[Count, ...]:
        took = self.rules.by_side(self.won)
        return tuple(Count(n, "tricks", bid) for n, bid in zip(took, self._side_bids, strict=True))

    def _progress(self, seats: tuple[int, ...]) -> Notes:
        bids = [bid for seat, bid in self.bids.items() if seat in seats]
        if not bids:
            return ()
        if self.phase is Phase.BID:
            return (note("bid", n=sum(bids)),)
        return (note("took-of-bid", n=sum(self.won[seat] for seat in seats), bid=sum(bids)),)


def eight_each(seats: int) -> tuple[Cards, int]:
    return pack(Rank.SEVEN), 8


KLABOR = Game(
    id="klabor",
    options=(
        option("players", "2 3 *4"),
        option("teams", "*solo pairs", restricted=("pairs", when("players", "4"))),
        option("circuits", "1 *2 3"),
        option("tied-bids", "*penalty off"),
    ),
    hand=Klabor,
    cards=eight_each,
    clockwise=True,
    has_trumps=False,
    margin_cap=40,
    high_bid=7,
)
