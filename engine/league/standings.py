"""League standings, computed from the results alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

WIN_POINTS = 3
"""Points for a win, a bye or a win by forfeit."""
LOSS_POINTS = 1
"""Points for losing a match that was played. A loss by forfeit gets none."""


class How(StrEnum):
    """How a league match was decided."""

    PLAYED = "played"
    FORFEIT = "forfeit"
    BYE = "bye"
    UNPLAYED = "unplayed"
    """Neither team came, or the match was abandoned."""
    VOID = "void"


@dataclass(frozen=True)
class Result:
    how: How
    winner: int | None = None
    loser: int | None = None
    margin: int = 0


@dataclass(frozen=True)
class Standing:
    team: int
    won: int
    lost: int
    points: int
    buchholz: int
    """The total points of the opponents met. It is 0 unless the league is a Swiss."""
    head_to_head: int
    """Wins against the teams that are level on points and Buchholz."""
    margin: int


def standings(
    teams: Sequence[int], results: Iterable[Result], *, margin_cap: int, swiss: bool
) -> list[Standing]:
    """The standings, best first. Teams tied on everything stay in the order given."""
    decided = [result for result in results if result.winner is not None]
    won, lost = Counter(r.winner for r in decided), Counter(r.loser for r in decided)
    played_and_lost = Counter(r.loser for r in decided if r.how is How.PLAYED)
    points = {team: WIN_POINTS * won[team] + LOSS_POINTS * played_and_lost[team] for team in teams}
    meetings = [
        (r.winner, r.loser, r.margin)
        for r in decided
        if r.winner is not None and r.loser is not None
    ]
    buchholz: Counter[int] = Counter()
    margins: Counter[int] = Counter()
    for winner, loser, margin in meetings:
        buchholz.update({winner: points[loser] * swiss, loser: points[winner] * swiss})
        capped = min(max(margin, 0), margin_cap)
        margins.update({winner: capped, loser: -capped})
    level = {team: (points[team], buchholz[team]) for team in teams}
    head_to_head = Counter(w for w, loser, _ in meetings if level[w] == level[loser])
    table = (
        Standing(t, won[t], lost[t], points[t], buchholz[t], head_to_head[t], margins[t])
        for t in teams
    )
    return sorted(table, key=lambda s: (-s.points, -s.buchholz, -s.head_to_head, -s.margin))
