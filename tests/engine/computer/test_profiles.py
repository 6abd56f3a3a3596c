"""Every game has a computer player, and one that does not is refused with instructions."""

from dataclasses import replace
from random import Random

import pytest

import engine
from engine.computer import choose, coach
from engine.computer.profiles import PROFILES
from tests.engine.notation import deal, start


def test_every_game_has_a_profile():
    assert set(PROFILES) == set(engine.GAMES)


@pytest.fixture
def unknown():
    """A view of a game that is not in the registry."""
    view = deal(start("tarneeb"), "").view(0)
    return replace(view, rules=replace(view.rules, game=replace(view.rules.game, id="unheard-of")))


@pytest.mark.parametrize("level", ["casual", "club", "expert"])
def test_a_game_with_no_profile_is_named_with_what_to_add(unknown, level):
    with pytest.raises(NotImplementedError, match=r"'unheard-of'.*kernel/games/.*PROFILES"):
        choose(unknown, level, Random(0))


def test_the_coach_refuses_a_game_with_no_profile(unknown):
    with pytest.raises(NotImplementedError, match="'unheard-of'"):
        coach.hint(unknown, Random(0))
