"""The picker from which a player sends a reaction."""

from collections.abc import Iterator

from bot.screens.layout import Part, Select, SelectOption, small
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView
from bot.tables.talk import Reaction

_EMOJI = dict(zip(Reaction, "👏🙏🙈😮⏳🤝", strict=True))


def picker(view: TableView) -> Iterator[Part]:
    """Nothing, for someone who has muted reactions or has nobody to talk to."""
    table, words = view.table, view.words
    people = {seat.holder.id for seat in table.seats if seat.holder}
    if len(people) < 2 or view.preferences.mute_talk:
        return
    emoji = dict.fromkeys(Reaction, "") if view.preferences.text_only else _EMOJI
    labels = {each: f"{emoji[each]} {words(f'reaction-{each}')}".strip() for each in Reaction}
    choices = tuple(SelectOption(label, each) for each, label in labels.items())
    yield Select(words("talk-pick"), Route(Verb.REACT, table.id), choices)
    if table.reader.has_held_remark:
        yield small([words("talk-held")])
