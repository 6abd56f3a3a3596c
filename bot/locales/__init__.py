"""Every word that a player sees, from the Fluent catalogues in this folder."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from renderers.bidi import isolated

LANGUAGES = {
    "en": "English",
    "ar": "العربية",
    "hi": "हिन्दी",
    "ur": "اردو",
    "ru": "Русский",
    "uk": "Українська",
}


_RIGHT_TO_LEFT = ("ar", "ur")
_ARABIC_OR_ISOLATED = re.compile("\u2068.*?\u2069|([\u0600-\u06ff]+(?: [\u0600-\u06ff]+)*)")
"""In any other language, an Arabic word is isolated, so that it cannot turn its line round."""


def language_of(locale: str) -> str | None:
    """The supported language for a Discord locale, if there is one."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else None


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # The first wording of a key is kept, so English stands in for any that is missing.
        for folder in dict.fromkeys((language, "en")):
            for file in (files(__name__) / folder).iterdir():
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        self._format = lru_cache(maxsize=8192)(self._format_afresh)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, tuple(values.items()))

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def first_of(self, *keys: str) -> str:
        """The wording of the first key that has one, so that a game can override a shared one."""
        return self(next((key for key in keys if key in self), keys[-1]))

    def _format_afresh(self, key: str, values: tuple[tuple[str, str | int], ...]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        if self.language in _RIGHT_TO_LEFT:
            return str(text)
        return _ARABIC_OR_ISOLATED.sub(
            lambda run: isolated(run[1]) if run[1] else run[0], str(text)
        )


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


@cache
def word_for_language(language: str) -> str:
    """Read from its one file, since loading every catalogue would stop the bot for seconds."""
    bundle = FluentBundle([language], use_isolating=False)
    text = (files(__name__) / language / "settings.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentResource(text))
    pattern = bundle.get_message("prefer-language").value
    assert pattern is not None
    return str(bundle.format_pattern(pattern)[0])
