"""Everything that a user's program, habit or old button may name, one line for each."""

import argparse

from bot import cli
from bot.screens.routes import Verb
from bot.settings import Settings

_SUBCOMMANDS = (1, 2)
_BOUNDS = ("min_value", "max_value", "min_length", "max_length")


def surface(tree):
    lines = [f"verb {verb}" for verb in Verb]
    for name, field in Settings.model_fields.items():
        lines.append(f"setting {field.validation_alias or f'BAITHAK_{name.upper()}'}")
    for command in tree.get_commands():
        lines += _slash(command.to_dict(tree), "slash")
    return sorted([*lines, *_command_line(cli._parser(), "baithak")])


def _slash(command, above):
    path = f"{above} {command['name']}"
    yield path
    for option in command.get("options", ()):
        if option["type"] in _SUBCOMMANDS:
            yield from _slash(option, path)
            continue
        argument = f"{path} {option['name']}:"
        yield f"{argument} type {option['type']}"
        if not option.get("required"):
            yield f"{argument} optional"
        yield from (f"{argument} choice {each['value']}" for each in option.get("choices", ()))
        yield from (f"{argument} {bound} {option[bound]}" for bound in _BOUNDS if bound in option)


def _command_line(parser, path):
    yield path
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield from _command_line(command, f"{path} {name}")
            continue
        for flag in action.option_strings or [action.metavar]:
            yield f"{path} {flag}"
            yield from (f"{path} {flag} {choice}" for choice in action.choices or ())
