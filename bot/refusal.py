"""Saying no to a player."""

from collections.abc import Callable

from bot.locales import Catalogue


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed. `key` names the wording."""

    def __init__(self, key: str, /, **values: str | int | Callable[[Catalogue], str]) -> None:
        super().__init__(key)
        self.key = key
        self._values = values

    def worded(self, words: Catalogue) -> str:
        values = {name: v(words) if callable(v) else v for name, v in self._values.items()}
        return words(f"refused-{self.key}", **values)


class Stale(Refusal):
    """The button belongs to a moment that has passed, so its screen needs bringing up to date."""

    def __init__(self, key: str = "stale") -> None:
        super().__init__(key)
