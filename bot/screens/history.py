"""Leaderboards, statistics, past matches and their replays."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime

from bot.history.career import Career
from bot.history.replay_page import ReplayPage
from bot.history.results import MatchResult, Occupant
from bot.history.rules_key import boards_in, title_of
from bot.locales import Catalogue
from bot.screens import boards, look_back, result, standings
from bot.screens.layout import (
    CHOICE_LIMIT,
    Button,
    ButtonStyle,
    Image,
    Part,
    Screen,
    Select,
    SelectOption,
    pager,
    plain,
    rows,
    screen,
    small,
    when,
)
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView, occupant_names, title
from bot.tables.seat import Player
from engine.league.ratings import PlayerRating
from renderers import sheet
from renderers.bidi import isolated
from renderers.graph import GraphPicture
from renderers.names import shortened
from renderers.open_hands import OpenHandsPicture
from renderers.phrases import figures

TO_A_PAGE = 8


def leaderboard(
    words: Catalogue,
    game: str,
    ranked: Sequence[tuple[int, PlayerRating]],
    people: Mapping[int, Player],
) -> Screen:
    heading = f"### {words('leaderboard-title', game=words(f'game-{game}'))}"
    if not ranked:
        return screen(heading, words("no-ratings-yet"))
    return screen(heading, *standings.rated(words, ranked, lambda player: people[player].name))


def stats(
    words: Catalogue,
    person: Player,
    careers: Mapping[str, Career],
    records: Mapping[str, PlayerRating | None],
    people: Mapping[int, Player],
    *,
    reader_id: int,
    share: Route | None,
) -> Screen:
    """A player's statistics, with a rating graph for the first game that has a rating.

    Their head-to-head record is against the reader, or on their own page against their rivals.
    """
    parts: list[Part] = [f"## {plain(person.name)}"]
    graphed = next(((game, record) for game, record in records.items() if record), None)
    if graphed:
        course = (PlayerRating().shown, *graphed[1].course)
        parts += [small([words(f"game-{graphed[0]}")]), Image(GraphPicture(course, words))]
    for game, career in careers.items():
        parts.append(f"### {words(f'game-{game}')}")
        parts.append(words("stats-record", won=career.won, played=career.played))
        if record := records[game]:
            parts.append(
                words(
                    "stats-provisional" if record.is_provisional else "stats-rating", n=record.shown
                )
            )
        parts += _accuracy(words, career)
        if (partner := career.best_partner) is not None:
            name = plain(people[partner].known_as(words))
            won, played = career.won_with[partner], career.played_with[partner]
            parts.append(words("stats-partner", name=name, won=won, played=played))
        for rival in career.rivals if reader_id == person.id else [reader_id]:
            name = plain(people[rival].known_as(words))
            if played := career.played_against[rival]:
                won = career.won_against[rival]
                parts.append(words("stats-against", name=name, won=won, played=played))
        feats = [(f"feat-{feat}", n) for feat, n in career.feats.most_common()]
        parts.append(small(words(key, n=n) for key, n in feats if key in words))
    if not careers:
        return screen(*parts, words("no-matches-yet"))
    return screen(*parts, *rows(Button(words("button-share-stats"), share) if share else None))


def _accuracy(words: Catalogue, career: Career) -> Iterator[str]:
    if course := career.accuracy_course:
        yield words("stats-accuracy", percent=course[-1], n=career.stretch)
    if len(course) > 1:
        figures = isolated(" → ".join(map(str, course)))
        yield small([words("stats-accuracy-course", figures=figures)])


def history(
    words: Catalogue,
    person: Player,
    matches: Sequence[MatchResult],
    names: Mapping[int, Sequence[Occupant]],
    page: int,
    *,
    has_more: bool,
) -> Screen:
    heading = f"### {words('history-title', name=plain(person.known_as(words)))}"
    if not matches:
        return screen(heading, words("no-matches-yet"))
    titles = [title(words, title_of(m.game, m.rules), m.table_id) for m in matches]
    told = [_outcome(words, match, match.sides[person.id]) for match in matches]
    listed = list(zip(matches, titles, told, strict=True))
    choices = tuple(
        SelectOption(
            name,
            str(match.table_id),
            f"{outcome} · {datetime.fromtimestamp(match.at, UTC):%Y-%m-%d}",
        )
        for match, name, outcome in listed
    )
    return screen(
        heading,
        *(
            f"**{name}** · {outcome}\n"
            + small([_company(words, person, match, names[match.table_id]), when(match.at)])
            for match, name, outcome in listed
        ),
        Select(words("history-pick"), Route(Verb.REPLAY), choices),
        *pager(Verb.HISTORY, person.id, page, page + 1 + has_more),
    )


def _company(
    words: Catalogue, person: Player, match: MatchResult, seats: Sequence[Occupant]
) -> str:
    """Whom they played with and against."""
    own, sides = match.sides[person.id], len(match.scores)
    ours, theirs = list[str](), list[str]()
    for at, (seat, name) in enumerate(zip(seats, occupant_names(words, seats), strict=True)):
        if seat.player_id != person.id:
            (ours if at % sides == own else theirs).append(plain(shortened(name, 14)))
    against = ", ".join(theirs)
    if not ours:
        return words("history-against", against=against)
    return words("history-with", partners=", ".join(ours), against=against)


def _outcome(words: Catalogue, match: MatchResult, side: int) -> str:
    own_first = [match.scores[side], *match.scores[:side], *match.scores[side + 1 :]]
    how = "unfinished" if not match.places else "won" if match.places[side] == 1 else "lost"
    scores = " : ".join(map(figures, own_first))
    if boards_in(match.rules):
        scores = words("history-duplicate") + f" {own_first[0]}%" * any(own_first)
    verdict = words(f"history-{'drawn' if match.is_drawn else how}", scores=scores)
    status = words("history-void") if match.is_void else words("rated") if match.is_rated else ""
    return " · ".join(filter(None, [verdict, status]))


def replay(view: TableView, page: ReplayPage | None) -> Screen:
    words = view.words
    if page is None:
        return screen(
            f"**{view.title}**", words("replay-empty"), *rows(*result.review_and_record(view))
        )
    at, match, phrases = page.at, page.after, view.phrases()
    targets = {"⏮": page.hand_before, "◀": page.previous, "▶": page.next, "⏭": page.hand_after}
    buttons = (
        Button(
            label,
            Route(Verb.STEP, view.table.id, str(to), slot),
            ButtonStyle.MAIN,
            disabled=to == at,
        )
        for slot, (label, to) in enumerate(targets.items())
    )
    is_settled = len(match.sheet) >= page.hand
    return screen(
        f"**{view.title}** · {words('review-where', hand=page.hand, trick=page.trick)}",
        Image(
            OpenHandsPicture(
                page.hands, page.plays, match, view.names, words, view.preferences.look, page.hidden
            )
        ),
        small(
            [
                words("alt-trump", suit=phrases.suit(match.trump)) if match.trump else "",
                phrases.notes(match.display.table),
            ]
        ),
        *([] if page.trick else look_back.auction(view, match)),
        small(map(phrases.note, match.display.news)),
        next(sheet.lines(match, phrases, last=1, itemised=True)) if is_settled else None,
        None if match.board else phrases.scores(match.scores, " · "),
        *rows(*buttons),
        _hand_picker(view, page),
        *rows(*result.review_and_record(view), boards.button(view)),
    )


def _hand_picker(view: TableView, page: ReplayPage) -> Select | None:
    """In a long match: the hands near this one, and a spread that leads to the rest."""
    starts = page.hand_starts
    if len(starts) < 2:
        return None
    if len(starts) > CHOICE_LIMIT:
        near = sorted(starts, key=lambda each: abs(each[0] - page.hand))[:15]
        spread = (starts[(len(starts) - 1) * n // 9] for n in range(10))
        starts = tuple(sorted({*near, *spread}))
    hands = tuple(SelectOption(view.words("hand-number", n=n), str(step)) for n, step in starts)
    return Select(view.words("replay-jump"), Route(Verb.STEP, view.table.id, "hand"), hands)


def forgetting(words: Catalogue) -> Screen:
    return screen(
        words("confirm-forget"),
        *rows(Button(words("button-forget"), Route(Verb.FORGET_ME), ButtonStyle.RED)),
    )
