"""Every catalogue has words for everything, and they fit."""

import re
from functools import cache
from pathlib import Path

import babel
import pytest
from fluent.syntax import FluentParser, ast, visitor

import engine
from bot.locales import LANGUAGES, catalogue
from bot.screens import guide, options
from bot.screens.direction import directed
from bot.tables.named_setups import titles_of
from bot.tables.setup import Mode, Setup
from bot.tables.talk import Reaction
from renderers import lettering

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(
    file.read_text()
    for package in ("bot", "engine", "renderers")
    for file in (ROOT / package).rglob("*.py")
)


every_language = pytest.mark.parametrize("language", LANGUAGES)
LIMITS = {
    r"button-|action-|prefer-": 80 - 8,
    r"command-|argument-|mode-|format-|option-|game-.*-about|order-": 100,
    r"pick-a-game|history-pick|favourites-forget|options-(pick|value|load|kick)": 150,
    r"button-(share|save)$|share-label|favourite-name": 45,
    r"(setting|form)-(?!.*-about$|between$)|button-(plan-|rearrange$)": 45,
    r"(setting|form)-.*-about$|setting-between|panel-|seeding-|value-": 100,
    r"(stand-in|rearrange|add-team|named-setup)-pick": 150,
    r"room-topic": 1024,
    r"dealer-initial|bite-initial": 3,
}
"""Discord's, by the start of the key; less, for buttons, room for a mark and for direction."""
NAME = "N" * 32


class Uses(visitor.Visitor):
    def __init__(self, entry):
        self.variables, self.plurals = set(), []
        self.visit(entry)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = {each.key.name for each in node.variants if isinstance(each.key, ast.Identifier)}
        self.plurals += [keys] * bool(keys & {"one", "two", "few", "many"})
        self.generic_visit(node)


@cache
def entries(language):
    files = (ROOT / "bot/locales" / language).glob("*.ftl")
    return [each for file in files for each in FluentParser().parse(file.read_text()).body]


@cache
def messages(language):
    return {each.id.name: each for each in entries(language) if isinstance(each, ast.Message)}


def commands_in(language, key):
    return set(re.findall(r"`(/[a-z-]+)", said(language, key)))


def said(language, key, n=2):
    variables = Uses(messages("en")[key]).variables | {"kind", "odds"}
    values = {
        name: NAME if name == "name" else "tierce" if name == "kind" else n for name in variables
    }
    return catalogue(language)(key, **values)


@every_language
def test_every_line_parses_and_no_key_is_missing_unknown_or_repeated(language):
    assert [each.content for each in entries(language) if isinstance(each, ast.Junk)] == []
    keys = [each.id.name for each in entries(language) if isinstance(each, ast.Message)]
    assert (set(keys) ^ set(messages("en")), len(keys)) == (set(), len(messages("en")))


@every_language
def test_placeholders_commands_and_rulings_are_those_of_the_english(language):
    def marks(language, key):
        # A number that only picks a plural form may be needed in one language and not another.
        variables = Uses(messages(language)[key]).variables - (
            {"n"} if key in ("winners", "champions", "refused-permissions") else set()
        )
        text = said(language, key)
        return variables, commands_in(language, key), text.count("†"), text.count("**") % 2

    assert [key for key in messages(language) if marks(language, key) != marks("en", key)] == []


@every_language
def test_a_plural_has_every_form_that_whole_numbers_need(language):
    needed = {babel.Locale(language).plural_form(n) for n in range(1, 100)} - {"other", "many"}
    lacking = [
        key
        for key, message in messages(language).items()
        for forms in Uses(message).plurals
        if not forms >= needed
    ]
    assert lacking == []


@every_language
def test_every_label_is_within_discords_limits(language):
    too_long = [
        key
        for key in messages(language)
        for start, limit in LIMITS.items()
        for n in (0, 1, 2, 5, 11, 21)
        if re.match(start, key) and len(said(language, key, n)) > limit
    ]
    assert too_long == []


@every_language
@pytest.mark.parametrize("game", engine.GAMES)
def test_every_rule_page_and_option_fits(language, game):
    words = catalogue(language)
    for page in (
        *(guide.rules_page(words, title) for title in titles_of(game)),
        guide.home_rules_page(words, game),
        guide.options_page(words, game),
        guide.help_page(words),
    ):
        assert 0 < sum(len(directed(part)) for part in page.parts if isinstance(part, str)) < 3950
    for option in (*engine.GAMES[game].options, *Setup.of(game, Mode.ONLINE).open_options()):
        assert options.wording(words, game, option.name, "-about")
    assert max(len(", ".join(guide.names_of(words, title))) for title in titles_of(game)) <= 100


@every_language
@pytest.mark.parametrize(
    ("key", "button"),
    [
        ("ladder-open", "climb"),
        ("night-has-begun", "join-in"),
        ("stopped-playing", "join-in"),
        ("cost-can-undo", "my-league"),
        ("refused-already-drawn", "my-league"),
        ("refused-nothing-to-check-in", "my-league"),
        ("refused-enter-first", "enter"),
    ],
)
def test_a_message_names_a_button_by_its_label(language, key, button):
    assert said(language, f"button-{button}") in said(language, key)


def test_in_hindi_the_word_for_both_spades_and_trump_never_stands_alone():
    alone = [key for key in messages("hi") if re.search("(?<!बंद )हुकुम(?! ?♠)", said("hi", key))]
    assert (alone, said("hi", "suit-S")) == ([], "हुकुम ♠")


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
    assert [key for key in keys if prefix + key not in catalogue("en")] == []


@every_language
def test_what_is_said_at_a_seat_or_written_on_a_card_is_not_cut_short(language):
    rooms = {f"reaction-{each}": (23, 160) for each in Reaction} | {"replay-led": (20, 54)}
    texts = {said(language, key): room for key, room in rooms.items()}
    fitted = [
        lettering.fitted(text, size, lettering.BOLD, room)[0]
        for text, (size, room) in texts.items()
    ]
    assert fitted == list(texts)


@every_language
def test_each_computer_has_a_name_of_its_own(language):
    assert len({said(language, f"computer-{n}") for n in range(1, 9)}) == 8
