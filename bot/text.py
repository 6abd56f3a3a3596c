"""Tidying text that people typed."""

import re
from collections.abc import Collection


def one_line(text: str) -> str:
    """The text on one line, without control characters or marks that reorder nearby text."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", text).split())


NAME_LIMIT = 32
"""The longest name that a person may give to a seat, favourite, team or league."""


def blanked(text: str, names: Collection[str]) -> str:
    """Redact these names from free text, such as a reason or a team's name."""
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "…", text, flags=re.IGNORECASE)
    return text
