"""Every option name and value written as a literal in the source is one that is declared.

Options are strings, so mypy accepts `options["bite"] == "btoh"`, which is silently never true.
A value is followed into a local variable, but not into another function.
"""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

import engine
from bot.tables.setup import Mode, Setup

ROOT = Path(__file__).parents[2]
DISCORD_KEY = "options"
"""Discord's payloads nest a command's arguments under this key. It is no option of ours."""


def declared():
    """The values of each option, by where it is looked up."""
    of_games, of_tables = defaultdict(set), defaultdict(set)
    for game in engine.GAMES.values():
        for option in game.options:
            of_games[option.name].update(option.values)
        for setup in (Setup.of(game.id, mode) for mode in Mode):
            for option in setup.open_options():
                if option.name in setup.table:
                    of_tables[option.name].update(option.values)
    return {"options": dict(of_games), "table": dict(of_tables), "either": of_games | of_tables}


DECLARED = declared()


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def literals(node):
    """The literals that an expression or a pattern offers for comparison."""
    match node:
        case ast.Constant(value) if value is not None:
            return [value]
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts) | ast.Dict(parts):
            return [each for part in parts for each in literals(part)]
        case ast.MatchOr(parts):
            return [each for part in parts for each in literals(part)]
        case ast.MatchValue(part):
            return literals(part)
    return []


def lookup(node):
    """For a read of an option by a literal name: where from, and the name."""
    match node:
        case ast.Subscript(source, ast.Constant(str(name))) | ast.Call(
            ast.Attribute(source, "get" | "on"), [ast.Constant(str(name)), *_]
        ) if last_name(source) in ("options", "table") and name != DISCORD_KEY:
            return last_name(source), name
        case ast.NamedExpr(value=value):
            return lookup(value)
    return None


def variables(function):
    """The local variables that are assigned an option's value."""
    found = {}
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.NamedExpr(ast.Name(name), value):
                if option := lookup(value):
                    found[name] = option
    return found


def named_in(node):
    """The option that a lookup or a call names, and the values that it gives."""
    match node:
        case ast.Call(ast.Attribute(attr="on")) if option := lookup(node):
            yield option, ["on"]
        case ast.Call(args=[_, default]) if option := lookup(node):
            yield option, [str(each) for each in literals(default)]
        case ast.Call() | ast.Subscript() if option := lookup(node):
            yield option, []
        case ast.Call(ast.Attribute(attr="changing"), [ast.Constant(name), value]):
            yield ("either", name), literals(value)
        case ast.Call(ast.Name("when"), [ast.Constant(name), ast.Constant(values)]):
            yield ("either", name), values.split()


def compared_in(node):
    """Each expression that `node` compares, with the literals that it is compared to."""
    match node:
        case ast.Compare(left, _, [right]):
            yield left, literals(right)
            yield right, literals(left)
        case ast.Subscript(ast.Dict() as choices, key):
            yield key, literals(choices)
        case ast.Match(subject, cases):
            yield subject, [each for case in cases for each in literals(case.pattern)]


def uses(node, local):
    """Each use of an option: its line, where it is read from, its name and its literal values."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        local = local | variables(node)
    for option, values in named_in(node):
        yield node.lineno, *option, values
    for subject, values in compared_in(node):
        if option := lookup(subject) or local.get(getattr(subject, "id", None)):
            yield node.lineno, *option, values
    for child in ast.iter_child_nodes(node):
        yield from uses(child, local)


def undeclared(source):
    """The line and text of each name or value that nothing declares."""
    found = set()
    for line, where, name, values in uses(ast.parse(source), {}):
        if name in DECLARED[where]:
            found |= {(line, value) for value in values if value not in DECLARED[where][name]}
        else:
            found.add((line, name))
    return found


@pytest.mark.parametrize("package", ["bot", "engine", "renderers"])
def test_the_source_uses_only_declared_options_and_values(package):
    paths = sorted((ROOT / package).rglob("*.py"))
    assert paths
    assert [
        f"{path.relative_to(ROOT)}:{line}: {text!r}"
        for path in paths
        for line, text in undeclared(path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('self.rules.options["bite"] == "btoh"', "btoh"),
        ('"btoh" != options["bite"]', "btoh"),
        ('options["bite"] == "pairs"', "pairs"),
        ('options["bite"] in ("both", "ether")', "ether"),
        ('options["players"] == 4', 4),
        ('options["bight"]', "bight"),
        ('options["speed"]', "speed"),
        ('options.get("trumps")', "trumps"),
        ('options.get("trump") != "normal"', "normal"),
        ('options.get("teams", "too")', "too"),
        ('options.on("over-take")', "over-take"),
        ('options.on("bite")', "on"),
        ('{"both": 1, "any": 2}[options["bite"]]', "any"),
        ('match options["bite"]:\n case "both" | "one": pass', "one"),
        ('def f():\n teams = options["teams"]\n return teams == "pair"', "pair"),
        ('table.setup.table["room"] == "opened"', "opened"),
        ('table.setup.table.get("rooms")', "rooms"),
        ('setup.changing("room", "player")', "player"),
        ('when("players", "3 5")', "5"),
    ],
)
def test_a_misspelling_is_found(source, fault):
    assert [text for _, text in undeclared(source)] == [fault]
