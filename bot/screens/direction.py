"""Marks Arabic and Urdu lines as right-to-left, since Discord lays out every line from the left."""

import re

_LTR, _RTL, _END = "\u2066", "\u2067", "\u2069"
_ARABIC = re.compile("[\u0600-\u06ff]")
_NAME = re.compile("\u2068.*?\u2069")
_LINE = re.compile(r"((?:-# |#+ |- )?)(.*)")
_LEFT_TO_RIGHT = re.compile(r"`[^`]*`|<t:\d+:\w>|<[@#]&?\d+>|(?<![\w\\])[+−]\d+|(?:10|\w)[♠♥♦♣]")
"""Spans that stay left-to-right: commands, timestamps, mentions, signed numbers and cards."""


def directed(text: str) -> str:
    return "\n".join(map(_directed, text.split("\n")))


def _directed(line: str) -> str:
    """Mark a line as right-to-left if it has Arabic script anywhere but in a name."""
    found = _LINE.fullmatch(line)
    if found is None or not _ARABIC.search(_NAME.sub("", line)):
        return line
    markdown, words = found.groups()
    words = _LEFT_TO_RIGHT.sub(rf"{_LTR}\g<0>{_END}", words)
    # Some parsers see no bold between punctuation and a mark, unless there is a space.
    return markdown + _RTL + words + " " * words.endswith("*") + _END


def isolated(text: str) -> str:
    """Keep a name and its figure together, or a figure apart from the name before it."""
    return f"\u2068{text}{_END}"
