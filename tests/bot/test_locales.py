"""The catalogue has words for everything, and they fit."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import engine
from bot.locales import catalogue
from bot.screens import options
from bot.tables.setup import Mode, Setup

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(
    file.read_text()
    for package in ("bot", "engine", "renderers")
    for file in (ROOT / package).rglob("*.py")
)


def test_every_line_of_the_catalogue_parses():
    for file in (ROOT / "bot/locales").rglob("*.ftl"):
        entries = FluentParser().parse(file.read_text()).body
        assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []


@pytest.mark.parametrize(
    ("call", "prefix"),
    [
        (r"words|\.say", ""),
        ("Refusal|Stale", "refused-"),
        (r"\bnote", "note-"),
        (r"\.button", "button-"),
    ],
)
def test_every_key_that_the_code_names_has_words(call, prefix):
    keys = set(re.findall(rf'(?:{call})\(\s*"([\w-]+)"', SOURCE))
    assert len(keys) > 20
    assert [key for key in keys if prefix + key not in catalogue()] == []


@pytest.mark.parametrize("game", engine.GAMES)
def test_every_option_is_explained_in_a_line_that_fits_a_select(game):
    for option in (*engine.GAMES[game].options, *Setup.of(game, Mode.ONLINE).open_options()):
        assert 0 < len(options.wording(catalogue(), game, option.name, "-about")) <= 100
