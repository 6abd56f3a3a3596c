"""Saying no to a player."""


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed. `key` names the wording."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key = f"refused-{key}"
        self.values = values


class Stale(Refusal):
    """The button belongs to a moment that has passed, so its screen needs bringing up to date."""

    def __init__(self, key: str = "stale") -> None:
        super().__init__(key)
