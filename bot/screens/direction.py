"""Marks Arabic and Urdu lines as right-to-left, since Discord lays out every line from the left."""

import re

from renderers.bidi import END, FIRST_STRONG, LEFT_TO_RIGHT, RIGHT_TO_LEFT

_ARABIC = re.compile("[\u0600-\u06ff]")
_NAME = re.compile(f"{FIRST_STRONG}.*?{END}")
_LINE = re.compile(r"((?:-# |#+ |- )?)(.*)")
_UNTURNED = re.compile(r"`[^`]*`|<t:\d+:\w>|<[@#]&?\d+>|(?<![\w\\])[+−]\d+|(?:10|\w)[♠♥♦♣]")
"""Spans that stay left-to-right: commands, timestamps, mentions, signed numbers and cards."""


def directed(text: str) -> str:
    return "\n".join(map(_directed, text.split("\n")))


def _directed(line: str) -> str:
    """Mark a line as right-to-left if it has Arabic script anywhere but in a name."""
    found = _LINE.fullmatch(line)
    if found is None or not _ARABIC.search(_NAME.sub("", line)):
        return line
    markdown, words = found.groups()
    words = _UNTURNED.sub(rf"{LEFT_TO_RIGHT}\g<0>{END}", words)
    # Some parsers see no bold between punctuation and a mark, unless there is a space.
    return markdown + RIGHT_TO_LEFT + words + " " * words.endswith("*") + END
