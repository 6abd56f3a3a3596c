"""A person's settings, a server's setup, and the bot's greeting."""

from bot import zones
from bot.locales import LANGUAGES, Catalogue, word_for_language
from bot.preferences import SWITCHES, Preferences, ServerSetup
from bot.problems import Problem
from bot.screens.layout import (
    Button,
    ButtonRow,
    ButtonStyle,
    Screen,
    Select,
    SelectOption,
    countdown,
    plain,
    rows,
    screen,
    small,
)
from bot.screens.routes import Route, Verb
from renderers.bidi import isolated
from renderers.look import Order

AUTOMATIC = "automatic"


def personal(words: Catalogue, chosen: Preferences) -> Screen:
    def select(name: str, labels: dict[str, str], value: str) -> Select:
        title = words(f"prefer-{name}")
        choices = (
            SelectOption(words("setting", name=title, value=label), key, chosen=key == value)
            for key, label in labels.items()
        )
        return Select(title, Route(Verb.PREFER, argument=name), tuple(choices))

    def switch(name: str) -> ButtonRow:
        is_on = getattr(chosen, name)
        label = f"{'✓' if is_on else '✗'} {words(f'prefer-{name}')}"
        route = Route(Verb.PREFER, argument=f"{name} {'off' if is_on else 'on'}")
        return ButtonRow((Button(label, route, ButtonStyle.GREEN if is_on else ButtonStyle.PLAIN),))

    languages = {AUTOMATIC: words("language-automatic"), **LANGUAGES}
    return screen(
        f"### {words('settings-title')}",
        select("language", languages, chosen.language or AUTOMATIC),
        select("order", {order: words(f"order-{order}") for order in Order}, chosen.order),
        *map(switch, SWITCHES),
        small([words("settings-about")]),
        *rows(Button(words("button-close"), Route(Verb.CLOSE))),
    )


def server(
    words: Catalogue, setup: ServerSetup, language: str, room_minutes: float, missing: str
) -> Screen:
    organisers = f"<@&{setup.organisers}>" if setup.organisers else words("setup-managers")
    category = f"<#{setup.category}>" if setup.category else words("setup-own-category")
    return screen(
        f"### {words('setup-title')}",
        words("setup-missing", names=missing) if missing else words("setup-permitted"),
        words("setup-language", language=LANGUAGES[language]),
        words("setup-zone", zone=zones.title(setup.zone)) if setup.zone else words("setup-no-zone"),
        words("setup-organisers", role=organisers),
        words("setup-category", category=category),
        words("setup-rooms", n=round(room_minutes)),
        _daily_post(words, setup),
        small([words("setup-about")]),
    )


def _daily_post(words: Catalogue, setup: ServerSetup) -> str:
    if (post := setup.daily) is None:
        return words("setup-no-daily")
    hour = f"{post.hour:02}:00" + ("" if setup.zone else " UTC")
    game, channel = words(f"game-{post.game}"), f"<#{post.channel_id}>"
    return words("setup-daily", game=game, channel=channel, hour=isolated(hour))


def problem(
    words: Catalogue, it: Problem, permissions: str, role_id: int | None, owner_id: int | None
) -> Screen:
    """A notice of a server's problem, mentioning the organisers' role or else the owner."""
    said = words(
        f"problem-{it.kind}",
        names=permissions,
        channel=f"<#{it.channel_id}>",
        when=countdown(it.until),
        code=str(it.code),
    )
    if role_id:
        return Screen((f"{said} <@&{role_id}>",), roles=(role_id,))
    return screen(f"{said} <@{owner_id}>", mentions=[owner_id]) if owner_id else screen(said)


def greeting(words: Catalogue) -> Screen:
    return screen(words("greeting"), *_language_buttons())


def language_offer() -> Screen:
    """It must be understood by everyone, so it is one word in each language."""
    names = (plain(word_for_language(language)) for language in LANGUAGES)
    return screen(f"🌐 {' · '.join(names)}", *_language_buttons())


def _language_buttons() -> list[ButtonRow]:
    return rows(*(Button(name, Route(Verb.LANGUAGE, argument=k)) for k, name in LANGUAGES.items()))
