"""Tidying text that people typed."""

import re
from collections.abc import Collection


def one_line(text: str) -> str:
    """Without line breaks, control characters or marks that would reorder the text around it."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", text).split())


NAME_LIMIT = 32
"""The longest name that a person may give to a seat, favourite, team or league."""


def blanked(text: str, names: Collection[str]) -> str:
    """Free text, such as a reason or a team's name, without these names."""
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "…", text, flags=re.IGNORECASE)
    return text
