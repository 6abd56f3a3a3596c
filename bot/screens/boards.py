"""Duplicate: how a table's boards came out, and each board with everyone's results."""

from collections.abc import Iterator

from bot.history.boards import BoardPage, BoardResult
from bot.locales import Catalogue
from bot.screens.layout import Button, ButtonStyle, Image, Screen, plain, rows, screen, small
from bot.screens.routes import Route, Verb
from bot.screens.table_view import SIDE_MARKS, TableView, computer_name, occupant_names, versus
from engine import boards
from engine.boards import Matchpoints
from engine.notes import Merit
from engine.rules import Rules
from renderers.bidi import isolated
from renderers.names import shortened
from renderers.open_hands import OpenHandsPicture
from renderers.phrases import Phrases, figures, stopped


def percent(matchpoints: Matchpoints) -> str:
    return isolated(f"{matchpoints.percent}%")


def merit(it: Merit) -> str:
    return isolated("/".join(figures(each, signed=True) for each in it))


def merit_explained(words: Catalogue, rules: Rules) -> str:
    return words.first_of(f"merit-{rules.game.id}", "merit-own" if rules.sides > 2 else "merit")


def standing(view: TableView, viewer: int | None) -> Iterator[str]:
    """Each side's share of the matchpoints, if the boards have been compared."""
    table, rules = view.table, view.table.setup.rules
    if not table.is_compared:
        return
    by_side = table.matchpoints, tuple(each.opponents for each in table.matchpoints)
    first = 0 if viewer is None else rules.side_of(viewer)
    for side in (first, 1 - first):
        names = view.phrases().seats(rules.seats_of(side))
        yield f"{SIDE_MARKS[side]} {names}: **{percent(boards.total(by_side[side]))}**"
    if viewer is not None:
        yield view.words("boards-took", percent=percent(boards.total(by_side[first])))
        yield small([view.words("boards-each", figures=", ".join(map(percent, by_side[first])))])


def button(view: TableView) -> Button | None:
    table = view.table
    has_any = table.setup.boards and (table.is_fixture or table.dealt.sheet)
    return view.button("boards", Verb.BOARD, style=ButtonStyle.MAIN) if has_any else None


def board(view: TableView, page: BoardPage) -> Screen:
    words, rules = view.words, view.table.setup.rules
    picture = OpenHandsPicture(page.hands, (), page.end, view.names, words, view.preferences.look)
    return screen(
        Image(picture),
        f"### {words('note-board-of', n=page.board + 1, of=page.boards)}",
        *(line for each in page.results for line in _result(view, each, page.side)),
        small(
            [f"{words('boards-about', side=SIDE_MARKS[page.side])} {merit_explained(words, rules)}"]
        ),
        *rows(*_turning(view, page)),
    )


def _result(view: TableView, result: BoardResult, side: int) -> Iterator[str]:
    words, rules = view.words, view.table.setup.rules
    if result.seats is None:
        names = [computer_name(words, at) for at in range(rules.seats)]
        who = f"🤖 {words('boards-computers')}"
    else:
        names = [plain(shortened(name, 12)) for name in occupant_names(words, result.seats)]
        who = versus(words, rules, names, side)
    share = result.matchpoints.opponents if side else result.matchpoints
    lead = tuple(-each if side else each for each in result.row.merit)
    line = f"{percent(share)} · {merit(lead)} · {who}"
    yield f"**{line}**" if result.is_own else line
    phrases = Phrases(words, rules, names)
    trump = [words("alt-trump", suit=phrases.suit(result.trump))] if result.trump else []
    yield small([" ".join(map(stopped, [*trump, *map(phrases.note, result.row.story)]))])


def _turning(view: TableView, page: BoardPage) -> Iterator[Button]:
    """Sideways to another board; up and down through a long list of results."""
    at = page.board
    ways = [("◀", f"{max(at - 1, 0)}", at > 0), ("▶", f"{at + 1}", at + 1 < page.boards)]
    if page.pages > 1:
        ways.append(("▲", f"{at} {max(page.page - 1, 0)}", page.page > 0))
        ways.append(("▼", f"{at} {page.page + 1}", page.page + 1 < page.pages))
    for slot, (label, to, is_open) in enumerate(ways):
        yield Button(label, Route(Verb.BOARD, view.table.id, to, slot), disabled=not is_open)
