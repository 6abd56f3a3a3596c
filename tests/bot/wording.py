"""The English catalogue as patterns, so that tests name a message by its key and not its words."""

import re
from functools import cache
from importlib.resources import files

from fluent.syntax import FluentParser, ast

_MESSAGES = {
    entry.id.name: entry.value
    for file in (files("bot.locales") / "en").iterdir()
    for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body
    if isinstance(entry, ast.Message)
}
REFUSALS = [key for key in _MESSAGES if key.startswith("refused-")]


@cache
def wording(key, **values):
    """Matches any plural form of the message, and anything for a value that is not given."""
    return re.compile(_pattern(_MESSAGES[key], values))


def _pattern(node, values):
    match node:
        case ast.Pattern():
            return "".join(_pattern(each, values) for each in node.elements)
        case ast.Placeable():
            return _pattern(node.expression, values)
        case ast.TextElement() | ast.StringLiteral():
            return re.escape(node.value)
        case ast.MessageReference():
            return _pattern(_MESSAGES[node.id.name], values)
        case ast.SelectExpression():
            return f"(?:{'|'.join(_pattern(each.value, values) for each in node.variants)})"
        case ast.VariableReference() if node.id.name in values:
            return re.escape(str(values[node.id.name]))
    return ".*"
