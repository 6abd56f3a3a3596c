"""One player's record at one game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bot.history.results import MatchResult
from engine.league.ratings import Stake


@dataclass
class Career:
    played: int = 0
    won: int = 0
    feats: Counter[str] = field(default_factory=Counter)
    played_with: Counter[int] = field(default_factory=Counter)
    won_with: Counter[int] = field(default_factory=Counter)

    @property
    def best_partner(self) -> int | None:
        """The partner with whom they have won most. Ties go to the one with fewer matches."""
        winners = +self.won_with
        return max(winners, key=lambda p: (winners[p], -self.played_with[p]), default=None)


def careers(
    player_id: int, matches: Iterable[tuple[MatchResult, Mapping[str, int]]]
) -> dict[str, Career]:
    """The player's career in each game, the most played first."""
    by_game: dict[str, Career] = {}
    for match, feats in matches:
        if not match.places:
            continue
        career, side = by_game.setdefault(match.game, Career()), match.sides[player_id]
        deserted = any(p == player_id and stake == Stake.LOST for p, _, stake in match.parties)
        won = match.places[side] == 1 and not deserted
        partners = [p for p, theirs in match.sides.items() if theirs == side and p != player_id]
        career.played += 1
        career.won += won
        career.feats.update(feats)
        career.played_with.update(partners)
        career.won_with.update(partners if won else ())
    return dict(sorted(by_game.items(), key=lambda each: -each[1].played))
