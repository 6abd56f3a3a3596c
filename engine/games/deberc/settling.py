"""Scoring a deal of Deberc: bites, the pot, penalties, the winner and the next dealer.

A bite is a deal in which the declarer's side is outscored, and loses its points to the best
opponent. In a hanging deal it ties with that opponent, and its points go into the pot.
"""

from dataclasses import dataclass

from engine.hand import leaders, sole
from engine.notes import Entry, Note, Notes, Row, note
from engine.rules import Rules

THIRD_BITE_PENALTY = 100


@dataclass(frozen=True, kw_only=True)
class Settling:
    rules: Rules
    dealer: int
    declarer: int
    points: tuple[int, ...]
    """Each side's points for the deal, before any bite, pot or penalty."""
    items: tuple[Notes, ...]
    """What each side won those points for."""
    tricks: tuple[int, ...]
    sheet: tuple[Row, ...]
    pot: int

    @property
    def _declarers(self) -> int:
        return self.rules.side_of(self.declarer)

    @property
    def _own(self) -> int:
        return self.points[self._declarers]

    @property
    def _order(self) -> list[int]:
        """The sides, earliest after the dealer first."""
        return list(dict.fromkeys(map(self.rules.side_of, self.rules.round_after(self.dealer))))

    @property
    def _opposing(self) -> list[int]:
        return [points for side, points in enumerate(self.points) if side != self._declarers]

    @property
    def bite(self) -> bool:
        needs_both = self.rules.seats == 3 and self.rules.options["bite"] == "both"
        return (min if needs_both else max)(self._opposing) > self._own

    @property
    def hanging(self) -> bool:
        return max(self._opposing) == self._own

    @property
    def pot_left(self) -> int:
        if self.hanging:
            return self.pot + self._own
        return self.pot if sole(leaders(self.points)) is None else 0

    def entries(self) -> list[Entry]:
        return [self._entry(side) for side in range(self.rules.sides)]

    def _entry(self, side: int) -> Entry:
        declared = side == self._declarers
        own = 0 if declared and (self.bite or self.hanging) else self.points[side]
        extras = {
            "from-bite": self._share_of_bite(side),
            "from-pot": self.pot if leaders(self.points) == [side] else 0,
            "third-bite": -THIRD_BITE_PENALTY if declared and self._is_third_bite else 0,
            "no-tricks": 0 if self.tricks[side] else -int(self.rules.options["no-tricks"]),
        }
        details = [note(key, n=abs(amount)) for key, amount in extras.items() if amount]
        if lost := self.points[side] - own:
            details.insert(0, note("to-bite" if self.bite else "to-pot", n=lost))
        return Entry(
            own + sum(extras.values()),
            (*self.items[side], *details),
            bite=declared and self.bite,
            feats=(self._verdict,) if declared else ("bit",) * bool(extras["from-bite"]),
        )

    def _share_of_bite(self, side: int) -> int:
        takers = [each for each in self._order if each in leaders(self.points)]
        if not self.bite or side not in takers:
            return 0
        share, odd = divmod(self._own, len(takers))
        return share + (takers.index(side) < odd)

    @property
    def _is_third_bite(self) -> bool:
        earlier = bites(self.sheet, self._declarers)
        return self.bite and self.rules.options.on("third-bite") and earlier % 3 == 2

    @property
    def _verdict(self) -> str:
        return "bite" if self.bite else "hanging" if self.hanging else "deal-made"

    def story(self) -> Notes:
        told: list[Note] = [
            note(self._verdict, seat=self.declarer, n=self._own, other=max(self._opposing))
        ]
        if self.pot_left:
            told.append(note("pot-holds", n=self.pot_left))
        return tuple(told)

    def winner(self, totals: tuple[int, ...]) -> int | None:
        if max(totals) < int(self.rules.options["target"]):
            return None
        return next(side for side in (self._declarers, *self._order) if side in leaders(totals))

    def next_dealer(self) -> int:
        seats = self.rules.round_after(self.dealer)
        if self.rules.options["dealing"] == "rotate":
            return seats[0]
        return next(seat for seat in seats if self.rules.side_of(seat) in leaders(self.points))


def bites(sheet: tuple[Row, ...], side: int) -> int:
    return sum(row.entries[side].bite for row in sheet if not row.thrown_in)
