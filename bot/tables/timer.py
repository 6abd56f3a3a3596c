"""What a table is waiting for, and until when."""

from enum import StrEnum


class Wait(StrEnum):
    """What a table is waiting for."""

    START = "start"
    PROMPT = "prompt"
    """The prompt to go out, which starts the clock."""
    CLOCK = "clock"
    UNTIMED = "untimed"
    FORCED = "forced"
    """A human-length pause, before moving for someone who has no choice."""
    COMPUTER = "computer"
    SHEET = "sheet"
    """The players to read the score sheet."""
    PAUSE = "pause"
    RETURN = "return"
    """Anyone to come back."""
    REMATCH = "rematch"
