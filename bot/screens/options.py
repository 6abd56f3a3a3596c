"""A table's options: in a line, explained, and as the panel where the host sets them."""

from collections.abc import Iterator, Sequence

from bot.locales import Catalogue
from bot.screens.layout import Form, Part, Screen, Select, SelectOption, plain, rows, screen
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView
from bot.tables.setup import Favourite, Setup
from bot.tables.stage import Stage
from bot.text import NAME_LIMIT
from engine.options import Option

STANDARD, HOUSE = "standard", "house"


def wording(words: Catalogue, game: str, option: str, suffix: str = "") -> str:
    """An option's text: the game's own wording if it has one, or else the shared one."""
    return words.first_of(f"option-{game}-{option}{suffix}", f"option-{option}{suffix}")


def value_name(words: Catalogue, game: str, option: str, value: str) -> str:
    keys = f"option-{game}-{option}-{value}", f"option-{option}-{value}", f"value-{value}"
    return words.first_of(*keys) if any(key in words for key in keys) else value


def _setting(words: Catalogue, setup: Setup, option: Option) -> str:
    name = wording(words, setup.game, option.name)
    value = value_name(words, setup.game, option.name, setup.values[option.name])
    return words("setting", name=name, value=value)


def unusual(words: Catalogue, setup: Setup) -> list[str]:
    return [_setting(words, setup, o) for o in setup.unusual_options]


def in_force(words: Catalogue, setup: Setup) -> list[str]:
    """Every option; or where that would be a wall of text, the first few and any unusual."""
    offered = setup.open_options()
    if len(offered) <= 10:
        return [_setting(words, setup, each) for each in offered]
    chief = {each.name for each in setup.rules.game.options[:3]} | set(setup.table)
    listed = (each for each in offered if each.name in chief or each in setup.unusual_options)
    return [*(_setting(words, setup, each) for each in listed), words("otherwise-standard")]


def explained(view: TableView) -> Screen:
    """The rules in force, for anyone who cannot change them."""
    words, setup = view.words, view.table.setup
    lines = (
        f"**{_setting(words, setup, each)}**\n-# {wording(words, setup.game, each.name, '-about')}"
        for each in setup.open_options()
    )
    buttons = view.button("how-to-play", Verb.RULES, setup.game), view.button("save", Verb.SAVE)
    return screen(f"### {words('rules-in-force')}", *lines, *rows(*buttons))


def panel(
    view: TableView,
    favourites: Sequence[Favourite],
    picked: str,
    *,
    manages_server: bool,
) -> Screen:
    """The host's options panel, where one select picks an option and the next its value."""
    words, table, setup = view.words, view.table, view.table.setup
    assert table.stage is Stage.LOBBY
    offered = setup.open_options()
    option = next((each for each in offered if each.name == picked), offered[0])
    settings = tuple(
        SelectOption(
            _setting(words, setup, each),
            each.name,
            wording(words, setup.game, each.name, "-about"),
            chosen=each is option,
        )
        for each in offered
    )
    values = tuple(
        SelectOption(
            value_name(words, setup.game, option.name, v), v, chosen=v == setup.values[option.name]
        )
        for v in option.possible(setup.values)
    )
    saved = [SelectOption(words("standard-rules"), STANDARD)]
    saved += [SelectOption(words("house-rules"), HOUSE)] if table.venue.guild_id else []
    saved += [SelectOption(f"★ {each.name}", str(each.id)) for each in favourites]
    lock = "unlock" if table.is_locked else "lock"
    return screen(
        f"### {words('options-title', title=view.title)}",
        words("options-pick"),
        Select(words("options-pick"), Route(Verb.PICK, table.id), settings),
        wording(words, setup.game, option.name, "-about"),
        Select(words("options-value"), Route(Verb.SET, table.id, option.name), values),
        words("options-more"),
        Select(words("options-load"), Route(Verb.LOAD, table.id), tuple(saved)),
        *_kick(view),
        *rows(
            view.button("save", Verb.SAVE),
            view.button("house", Verb.HOUSE) if manages_server and table.venue.guild_id else None,
            view.button(lock, Verb.LOCK, lock) if table.is_online else None,
        ),
    )


def _kick(view: TableView) -> Iterator[Part]:
    table = view.table
    people = {seat.holder.id: seat.holder.name for seat in table.seats if seat.holder}
    others = tuple(
        SelectOption(name, str(who)) for who, name in people.items() if who != table.host_id
    )
    if others:
        yield Select(view.words("options-kick"), Route(Verb.KICK, table.id), others)


def save_form(view: TableView) -> Form:
    words, route = view.words, Route(Verb.SAVE_AS, view.table.id)
    return Form(words("button-save"), route, words("favourite-name"), NAME_LIMIT)


def favourites_list(words: Catalogue, favourites: Sequence[Favourite]) -> Screen:
    if not favourites:
        return screen(words("favourites-none"))
    games = [words(f"game-{each.game}") for each in favourites]
    listed = list(zip(favourites, games, strict=True))
    choices = tuple(SelectOption(each.name, str(each.id), game) for each, game in listed)
    return screen(
        f"### {words('favourites-title')}",
        *(f"★ **{plain(each.name)}** · {game}" for each, game in listed),
        f"-# {words('favourites-hint')}",
        Select(words("favourites-forget"), Route(Verb.FORGET), choices),
    )
