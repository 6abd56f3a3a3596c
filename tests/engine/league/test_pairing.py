"""Pairing, for every field from 2 teams to 64, with seeded random results."""

import subprocess
import sys
from collections import Counter
from itertools import combinations
from math import ceil, log2
from pathlib import Path
from random import Random

import pytest

from engine.league import pairing

FIELDS = range(2, 65)


def swiss_season(teams, rounds, rng):
    """Each round's pairs, with the points on which it was drawn."""
    points, earlier = dict.fromkeys(teams, 0), []
    for _ in range(rounds):
        ranked = sorted(teams, key=lambda team: -points[team])
        pairs = pairing.swiss(ranked, points, earlier, rounds)
        yield pairs, dict(points)
        earlier += pairs
        for pair in pairs:
            points[pair[0] if pair[1] is None else rng.choice(pair)] += 3


def test_networkx_is_loaded_by_the_first_pairing_and_not_by_the_import():
    script = """
import sys
from engine.league import pairing
print("networkx" in sys.modules)
pairing.round_robin([1, 2], [])
print("networkx" in sys.modules)
"""
    root = Path(__file__).parents[3]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert printed.split() == ["False", "True"]


def seated(pairs):
    return sorted(team for pair in pairs for team in pair if team is not None)


@pytest.mark.parametrize("size", FIELDS)
def test_a_swiss_seats_everyone_once_with_no_rematch_and_no_second_bye(size):
    teams, rounds = list(range(1, size + 1)), min(ceil(log2(size)) + 1, size - 1 + size % 2)
    met = Counter()
    for pairs, _ in swiss_season(teams, rounds, Random(size)):
        assert seated(pairs) == teams
        assert sum(away is None for _, away in pairs) == size % 2
        met.update(map(frozenset, pairs))
    assert set(met.values()) == {1}


@pytest.mark.parametrize("size", range(2, 15))
def test_a_swiss_as_long_as_a_round_robin_still_has_no_rematch(size):
    season = swiss_season(list(range(size)), size - 1 + size % 2, Random(size))
    assert set(Counter(frozenset(pair) for pairs, _ in season for pair in pairs).values()) == {1}


def test_a_swiss_longer_than_its_field_allows_spreads_the_rematches():
    season = swiss_season([1, 2, 3, 4], 6, Random(1))
    assert set(Counter(frozenset(pair) for pairs, _ in season for pair in pairs).values()) == {2}


@pytest.mark.parametrize("size", [16, 32, 64])
def test_teams_meet_others_on_the_same_points_while_the_numbers_allow(size):
    for pairs, points in swiss_season(list(range(size)), int(log2(size)), Random(size)):
        assert all(points[home] == points[away] for home, away in pairs)


def test_the_bye_goes_to_the_lowest_team_that_has_had_none():
    points = {1: 6, 2: 6, 3: 3, 4: 3, 5: 3, 6: 3, 7: 0}
    assert pairing.swiss(list(points), points, [], 3)[-1] == (7, None)
    assert pairing.swiss(list(points), points, [(7, None)], 3)[-1][0] in (3, 4, 5, 6)


@pytest.mark.parametrize("size", [*range(2, 25), 31, 32, 47, 64])
def test_a_round_robin_has_everyone_meet_once_in_the_fewest_rounds(size):
    teams, earlier, rounds = list(range(size)), [], 0
    while pairs := pairing.round_robin(teams, earlier):
        assert len(set(seated(pairs))) == 2 * (size // 2)
        earlier, rounds = earlier + pairs, rounds + 1
    assert sorted(earlier) == list(combinations(teams, 2))
    assert rounds == size - 1 + size % 2


def test_a_late_entry_to_a_round_robin_still_meets_everyone():
    earlier = pairing.round_robin(range(6), [])
    while pairs := pairing.round_robin(range(7), earlier):
        earlier += pairs
    assert sorted(earlier) == list(combinations(range(7), 2))


@pytest.mark.parametrize("size", FIELDS)
def test_a_bracket_gives_byes_to_the_best_and_keeps_them_apart_longest(size):
    field = pairing.bracket(range(size))
    pairs = list(zip(field[::2], field[1::2], strict=True))
    assert seated(pairs) == list(range(size))
    assert sorted(home for home, away in pairs if away is None) == list(range(len(field) - size))
    while len(field) > 1:
        field = [seated([pair])[0] for pair in zip(field[::2], field[1::2], strict=True)]
        assert sorted(field) == list(range(len(field)))
