"""Pairings for Swiss, round-robin and knockout leagues.

Teams are numbers, and an opponent of None is a bye.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import TypeVar

_SeedT = TypeVar("_SeedT")
Pair = tuple[int, int | None]

_BYE = -1
# Cost weights. A rematch outweighs any gap in points, which outweighs any gap in the standings.
_REPEAT, _POINT = 10**15, 10**6


def _meetings(earlier: Iterable[Pair]) -> Counter[frozenset[int]]:
    return Counter(frozenset((a, _BYE if b is None else b)) for a, b in earlier)


def _padded(teams: Sequence[int]) -> list[int]:
    return [*teams, _BYE] if len(teams) % 2 else list(teams)


def _circle(teams: Sequence[int]) -> list[list[tuple[int, int]]]:
    """A round-robin schedule, by the circle method."""
    fixed, *turning = _padded(teams)
    rounds = []
    for turn in range(len(turning)):
        ring = [fixed, *turning[turn:], *turning[:turn]]
        rounds.append([(ring[at], ring[-1 - at]) for at in range(len(ring) // 2)])
    return rounds


def _cheapest(
    pairs: Iterable[tuple[int, int]], cost: Callable[[int, int], int]
) -> list[tuple[int, int]]:
    """A minimum-cost maximum matching: as many of `pairs` as can play at once."""
    import networkx  # Slow to import, and needed only when a round is paired.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, cost(a, b)) for a, b in pairs)
    return list(networkx.min_weight_matching(graph))


def _in_order(pairs: Iterable[tuple[int, int]], teams: Sequence[int]) -> list[Pair]:
    place = {team: at for at, team in enumerate([*teams, _BYE])}
    ordered = [sorted(pair, key=place.__getitem__) for pair in pairs]
    ordered.sort(key=lambda pair: (pair[1] == _BYE, place[pair[0]]))
    return [(a, None if b == _BYE else b) for a, b in ordered]


def swiss(
    ranked: Sequence[int], points: Mapping[int, int], earlier: Iterable[Pair], rounds: int
) -> list[Pair]:
    """The next Swiss round, which pairs teams on similar points.

    Rematches and second byes are costly rather than forbidden: they are avoided while they can be,
    and a late round can always be paired.
    """
    met, field = _meetings(earlier), _padded(ranked)
    place = {team: at for at, team in enumerate(field)}
    lowest = min(points[team] for team in ranked)

    def cost(a: int, b: int) -> int:
        gap = points.get(a, lowest) - points.get(b, lowest)
        apart = abs(place[a] - place[b])
        return _REPEAT * met[frozenset((a, b))] ** 2 + _POINT * gap**2 + apart**2

    # With more rounds than half the teams, free pairing now can force a rematch later.
    # Choosing whole rounds from a round-robin schedule cannot.
    if rounds > len(field) // 2:
        fresh = [r for r in _circle(sorted(ranked)) if not any(met[frozenset(p)] for p in r)]
        if fresh:
            return _in_order(min(fresh, key=lambda r: sum(cost(*pair) for pair in r)), ranked)
    return _in_order(_cheapest(combinations(field, 2), cost), ranked)


def round_robin(teams: Sequence[int], earlier: Iterable[Pair]) -> list[Pair]:
    """The next round-robin round, or [] once all have met. A team that sits out is not listed."""
    met = _meetings(earlier)
    unplayed = {pair for pair in combinations(sorted(teams), 2) if not met[frozenset(pair)]}
    if not unplayed:
        return []
    # The fullest round of the circle schedule, filled out if a late entry has left gaps in it.
    usual = max(
        ({(min(pair), max(pair)) for pair in each} & unplayed for each in _circle(teams)), key=len
    )
    return _in_order(_cheapest(sorted(unplayed), lambda a, b: (a, b) not in usual), teams)


def bracket(seeds: Sequence[_SeedT]) -> list[_SeedT | None]:
    """The seeds in a knockout's first-round order. The best meet last, and get any byes (None)."""
    order = [0]
    while len(order) < max(2, len(seeds)):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [seeds[seed] if seed < len(seeds) else None for seed in order]
