"""The exceptions that reject a player's request, with a message to show them."""

from collections.abc import Callable

from bot.locales import Catalogue


class Refusal(Exception):
    """A request was rejected, and nothing changed. Its message is locale key `refused-<key>`."""

    def __init__(self, key: str, /, **values: str | int | Callable[[Catalogue], str]) -> None:
        super().__init__(key)
        self.key = key
        self._values = values

    def worded(self, words: Catalogue) -> str:
        values = {name: v(words) if callable(v) else v for name, v in self._values.items()}
        return words(f"refused-{self.key}", **values)


class Stale(Refusal):
    """The request was made against an out-of-date state, so its screen needs refreshing."""

    def __init__(self, key: str = "stale") -> None:
        super().__init__(key)
