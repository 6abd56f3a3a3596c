"""The pages of /rules and /help."""

import unicodedata

import engine
from bot.locales import LANGUAGES, Catalogue, catalogue
from bot.screens.layout import Button, Screen, Select, SelectOption, rows, screen
from bot.screens.options import value_name, wording
from bot.screens.routes import Route, Verb


def names_of(words: Catalogue, game: str) -> list[str]:
    return [words(f"game-{game}"), *words(f"game-{game}-also").split(", ")]


def games_called(typed: str) -> list[str]:
    """The games with exactly that name in any language, or else with a name that contains it."""

    def folded(name: str) -> str:
        return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())

    names = {
        game: [folded(name) for each in LANGUAGES for name in names_of(catalogue(each), game)]
        for game in engine.GAMES
    }
    wanted = folded(typed)
    exact = [game for game, known in names.items() if wanted in known]
    return exact or [game for game, known in names.items() if any(wanted in n for n in known)]


def option_lines(words: Catalogue, game: str) -> list[tuple[str, str, str]]:
    """For each option: its name, its values with the default in bold, and what it does."""
    lines = []
    for option in engine.GAMES[game].options:
        names = {value: value_name(words, game, option.name, value) for value in option.values}
        names[option.default] = f"**{names[option.default]}**"
        name, about = (wording(words, game, option.name, suffix) for suffix in ("", "-about"))
        lines.append((name, " / ".join(names.values()), about))
    return lines


def rules_page(words: Catalogue, game: str) -> Screen:
    text = words(f"rules-{game}")
    return screen(
        f"## {words(f'game-{game}')}",
        f"-# {words('also-called', names=words(f'game-{game}-also'))}",
        text,
        f"-# {words('our-ruling')}" if "†" in text else None,
        *rows(Button(words("button-table-options"), Route(Verb.RULES_OPTIONS, argument=game))),
        _game_picker(words),
    )


def options_page(words: Catalogue, game: str) -> Screen:
    lines = [f"{name}: {values}\n-# {about}" for name, values, about in option_lines(words, game)]
    return screen(
        f"## {words('options-title', title=words(f'game-{game}'))}",
        *lines,
        f"\n-# {words('defaults-in-bold')} {words('our-ruling') if '†' in ''.join(lines) else ''}",
        *rows(Button(words("button-how-to-play"), Route(Verb.RULES, argument=game))),
    )


def index(words: Catalogue) -> Screen:
    lines = (f"**{words(f'game-{game}')}**: {words(f'game-{game}-about')}" for game in engine.GAMES)
    return screen(f"## {words('games-title')}", *lines, _game_picker(words))


def help_page(words: Catalogue) -> Screen:
    return screen(words("help"), _game_picker(words))


def _game_picker(words: Catalogue) -> Select:
    games = (
        SelectOption(words(f"game-{game}"), game, words(f"game-{game}-about"))
        for game in engine.GAMES
    )
    return Select(words("pick-a-game"), Route(Verb.RULES), tuple(games))
