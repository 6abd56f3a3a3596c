"""Commands' descriptions and choices, which Discord shows in each person's locale.

Their names stay as they are, so that `/join` means the same in a friend's message as in the help.
"""

from collections.abc import Callable

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.locales import Catalogue, catalogue, language_of


def label(*keys: str) -> locale_str:
    """A translatable string, from the first of these locale keys that exists."""
    return composed(lambda words: words.first_of(*keys))


def composed(say: Callable[[Catalogue], str]) -> locale_str:
    return locale_str(say(catalogue("en")), say=say)


class Translator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, _: object) -> str | None:
        say, language = string.extras.get("say"), language_of(locale.value)
        return say(catalogue(language)) if say and language and language != "en" else None
