"""The end of a match."""

from collections.abc import Iterator

from bot.screens import boards, commentary, talk
from bot.screens.layout import (
    Button,
    ButtonStyle,
    Part,
    Screen,
    Select,
    SelectOption,
    countdown,
    rows,
    screen,
    small,
)
from bot.screens.routes import Route, Verb
from bot.screens.table_view import SIDE_MARKS, TableView
from bot.tables.ballot import Sequel
from bot.tables.named_setups import TITLES
from bot.tables.stage import Ending, Stage
from renderers.bidi import isolated
from renderers.phrases import figures


def _verdict(view: TableView) -> Iterator[str]:
    table, words = view.table, view.words
    if winners := table.dealt.winners:
        yield words("winners", names=view.phrases().seats(winners), n=len(winners))
    if table.is_drawn:
        yield words("boards-drawn")
    if table.ending is Ending.CAPPED and table.boards:
        yield words("ending-capped-boards")
    elif table.ending is Ending.ABANDONED and table.day is not None:
        yield words("daily-given-up")
    elif table.ending is not Ending.PLAYED:
        yield words(f"ending-{table.ending}")


def _standing(view: TableView, viewer: int | None = None) -> Iterator[str]:
    """Who won, everyone's score, and what that did to their ratings."""
    match, rules, phrases = view.table.dealt, view.table.setup.rules, view.phrases(viewer)
    for at, line in enumerate(_verdict(view)):
        yield f"### {line}" if (match.winners or view.table.is_drawn) and not at else line
    yield from boards.standing(view, viewer)
    for scorer in [] if match.board else phrases.order:
        seats = rules.scorers[scorer]
        mark, score = SIDE_MARKS[rules.side_of(seats[0])], isolated(figures(match.scores[scorer]))
        yield f"{mark} {phrases.seats(seats)}: **{score}**"
    yield from commentary.forfeits(view)
    names = {s.player.id: view.name(at) for at, s in enumerate(view.table.seats) if s.player}
    changes = [
        isolated(f"{names[player]} {after} ({figures(after - before, signed=True)})")
        for player, before, after in view.table.rating_changes
        if player in names
    ]
    if changes:
        yield small([view.words("new-ratings", changes=", ".join(changes))])


def tally(view: TableView) -> str:
    """The wins of those who are seated, once there is more than one match to count."""
    table = view.table
    if not table.venue.is_rematch or not table.tally.matches:
        return ""
    wins = {at: table.tally.wins_of(seat) for at, seat in enumerate(table.seats) if seat.holder}
    listed = (
        isolated(f"{view.name(at)} {wins[at]}") for at in sorted(wins, key=lambda at: -wins[at])
    )
    return small([view.words("tally", wins=", ".join(listed))])


def final(view: TableView, heading: str, *, is_personal: bool) -> Screen:
    table, match, words = view.table, view.table.dealt, view.words
    pictures: list[Part] = []
    if table.ending in (Ending.PLAYED, Ending.CAPPED) and not table.is_sealed:
        pictures.append(view.picture(match))
    if match.sheet:
        pictures.append(view.sheet(match, rows=1))
    said = [] if table.ending in (Ending.PLAYED, Ending.CAPPED) else view.remarks.items()
    return screen(
        *pictures,
        heading,
        *_standing(view, match.seat),
        tally(view),
        *(words("says", name=view.name(seat), text=text) for seat, text in said),
        *_playing_on(view, is_personal=is_personal),
        *rows(_comparing(view)),
        *rows(_replay_button(view), *(review_and_record(view) if is_personal else [])),
        *(talk.picker(view) if is_personal and table.stage is Stage.OVER else []),
        alert=_alert(view),
    )


def _comparing(view: TableView) -> Button | None:
    """The way to what others did with the same cards."""
    if (day := view.table.day) is None:
        return boards.button(view)
    route = Route(Verb.DAILY_DAY, day, view.table.setup.game)
    return Button(view.words("button-daily-results"), route, ButtonStyle.MAIN)


def _playing_on(view: TableView, *, is_personal: bool) -> Iterator[Part]:
    table, words = view.table, view.words
    if table.has_sequel:
        yield small([words("rematch-begun")])
        yield from rows(view.button("join", Verb.COME) if is_personal and table.is_online else None)
    if not table.sequels:
        return
    if table.queue:
        yield small([words("queue", names=view.listed(table.queue))])
    yield small([words("table-closes", when=countdown(table.wait_ends))])
    main = Sequel.MAKE_WAY if Sequel.MAKE_WAY in table.sequels else Sequel.AGAIN
    yield from rows(
        *(
            view.button(
                f"sequel-{each}",
                Verb.REMATCH,
                each,
                ButtonStyle.GREEN if each is main else ButtonStyle.PLAIN,
            )
            for each in table.sequels
            if each is not Sequel.OTHER_GAME
        )
    )
    others = (game for game in TITLES if game != table.setup.title)
    games = tuple(SelectOption(words(f"game-{game}"), game) for game in others)
    yield Select(words("another-game"), Route(Verb.OTHER_GAME, table.id), games)
    if not is_personal and table.takes_latecomers:
        yield from rows(view.button("play-next", Verb.COME))


def _alert(view: TableView) -> str:
    match = view.table.dealt
    scores = [] if match.board else [view.phrases().scores(match.scores, " · ")]
    return ": ".join(filter(None, [view.title, " · ".join([*_verdict(view), *scores])]))


def _replay_button(view: TableView) -> Button:
    return view.button("replay", Verb.REPLAY, str(view.table.id))


def review_and_record(view: TableView) -> list[Button]:
    review = [view.button("review", Verb.REVIEW)] if view.has_coach else []
    return [*review, view.button("record", Verb.RECORD)]


def announcement(view: TableView) -> Screen:
    """The result, as posted in the channel where the match began."""
    match, words = view.table.dealt, view.words
    sheet = view.sheet(match, rows=5) if match.sheet else None
    call_me = Button(words("button-call-me"), Route(Verb.CALL_ME))
    buttons = rows(boards.button(view), _replay_button(view), call_me)
    return screen(f"**{view.title}**", *_standing(view), sheet, *buttons, alert=_alert(view))
