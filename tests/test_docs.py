"""The docs' examples run, and their rule pages are the bot's own.

`python -m tests.test_docs` rewrites docs/games.md from the catalogue.
"""

import doctest
import re
from pathlib import Path

import engine
from bot.locales import catalogue
from bot.screens.guide import option_lines

DOCS = Path(__file__).parents[1] / "docs"


def games_page():
    words = catalogue("en")
    page = ["# The games", "These are the pages that `/rules` shows.", words("our-ruling")]
    for game in engine.GAMES.values():
        rows = ["| Option | Values | What it does | In a record |", "|---|---|---|---|"]
        for option, line in zip(game.options, option_lines(words, game.id), strict=True):
            rows.append(f"| {' | '.join(line)} | `{option.name}`: {', '.join(option.values)} |")
        page += [
            f"## {words(f'game-{game.id}')}",
            f"Also called {words(f'game-{game.id}-also')}. In a record, `{game.id}`.",
            re.sub(r"\n+", _paragraph, words(f"rules-{game.id}")),
            "\n".join(rows),
        ]
    return re.sub("[\u2068\u2069]", "", "\n\n".join(page)) + "\n"


def _paragraph(found):
    """Discord breaks a line at every newline. Markdown needs two, except within a list."""
    before = found.string[: found.start()].rsplit("\n", 1)[-1]
    within_list = before.startswith("- ") and found.string[found.end() :].startswith("- ")
    return "\n" if within_list else "\n\n"


def test_the_rule_pages_are_up_to_date():
    assert (DOCS / "games.md").read_text() == games_page()


def test_the_engine_example_runs():
    results = doctest.testfile(str(DOCS / "engine.md"), module_relative=False)
    assert (results.failed, results.attempted > 5) == (0, True)


def test_the_example_record_replays():
    (record,) = re.findall(r"```text\n(.*?)```", (DOCS / "engine.md").read_text(), re.DOTALL)
    assert engine.replay(record).to_act == 1


if __name__ == "__main__":
    (DOCS / "games.md").write_text(games_page())
