"""Every game has a computer player, and one that does not is refused with instructions."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import engine
from engine.computer import choose, coach, compiled
from engine.computer.profiles import PROFILES
from engine.computer.reading import read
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


def test_unregistered_hooks_never_reach_compiled_code():
    position = read(deal(start("tarneeb"), "").view(0))
    position.terms.hooks = replace(position.terms.hooks, club_call=lambda position: 7)
    with pytest.raises(ValueError, match="not in"):
        compiled.records(position)


@pytest.mark.parametrize(
    "source",
    [
        "computer/kernel/moves.py",
        "computer/kernel/games/klabor.py",
        "computer/profiles/__init__.py",
        "games/deberc/runs.py",
    ],
)
def test_editing_what_is_compiled_invalidates_the_cache(tmp_path, source):
    original = Path(engine.__file__).parent
    root = shutil.copytree(
        original, tmp_path / "engine", ignore=shutil.ignore_patterns("__*cache*")
    )
    before = compiled._fingerprint(root)
    with (root / source).open("a") as file:
        file.write("EDITED = True\n")
    assert compiled._fingerprint(root) != before
