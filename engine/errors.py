"""The engine's exceptions."""

from enum import Enum


class Duty(Enum):
    """A rule of play that can forbid a card."""

    HOLD = "that card is not in the hand"
    FOLLOW = "the suit led must be followed"
    TRUMP = "a seat that cannot follow must trump"
    BEAT = "the best card in the trick must be beaten"


class IllegalAction(ValueError):
    """An action that the rules do not allow now. `duty` is the rule that a card broke, if any."""

    def __init__(self, reason: str, duty: Duty | None = None) -> None:
        super().__init__(reason)
        self.duty = duty


class InvalidAction(IllegalAction):
    """Input that cannot be parsed as an action of any game."""


class OptionError(ValueError):
    """A game, option, value or dealer that does not exist, or values that cannot go together."""

    def __init__(self, reason: str, option: str | None = None) -> None:
        super().__init__(reason)
        self.option = option


class RecordError(ValueError):
    """A record that cannot be replayed. `line` counts from 1, comments and empty lines included."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


def quoted(text: str) -> str:
    """Quote user input for an error message, truncated and with unprintable characters escaped."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
