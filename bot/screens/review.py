"""The review of a match: one of the reader's decisions at a time, on the table as it stood."""

from collections.abc import Iterator

from bot.screens import choices
from bot.screens.layout import (
    CHOICE_LIMIT,
    Button,
    ButtonStyle,
    Screen,
    Select,
    SelectOption,
    rows,
    screen,
    small,
)
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView
from engine.computer.coach import Assessment, Unit, Verdict
from engine.notes import Note


def first_page(found: Assessment) -> int:
    """Where a review opens: at the best play, or else the worst mistake or the first decision."""
    return next(iter(_highlights(found) or found.verdicts))


def decision(view: TableView, found: Assessment, move: int, reason: Note) -> Screen:
    """`reason` is the coach's for the best move at this decision."""
    words, verdict = view.words, found.verdicts[move]
    accuracy = found.at_seat(verdict.view.seat).accuracy
    is_shared = accuracy != found.accuracy
    whose = f" · {view.name(verdict.view.seat or 0)}" if is_shared else ""
    return screen(
        f"### {words('review-title', title=view.title)}",
        words(
            "review-accuracy", percent=accuracy.percent, sound=accuracy.sound, n=accuracy.decisions
        ),
        view.picture(verdict.view),
        f"**{_where(view, verdict)}**{whose}",
        *_verdict(view, verdict, is_best_play=move == found.best_play),
        f"💡 {view.phrases(verdict.view.seat).note(reason)}",
        *rows(*_steps(view, found, move)),
        _picker(view, found),
        *rows(view.button("see", Verb.MISTAKE, str(move))),
        small([words("review-about")]),
    )


def _highlights(found: Assessment) -> list[int]:
    return found.mistakes if found.best_play is None else [found.best_play, *found.mistakes]


def _where(view: TableView, verdict: Verdict) -> str:
    return view.words("review-where", hand=verdict.hand, trick=verdict.trick)


def _verdict(view: TableView, verdict: Verdict, *, is_best_play: bool) -> Iterator[str]:
    played, best = (choices.named(view, action) for action in (verdict.played, verdict.best))
    if verdict.is_mistake:
        yield view.words("review-better", played=played, better=best)
        yield _gain(view, verdict.gain, verdict.unit)
    elif verdict.played != verdict.best:
        yield view.words("review-close", played=played, better=best)
    elif verdict.easier is None:
        yield view.words("review-agreed", played=played)
    else:
        key = "review-best-play" if is_best_play else "review-good-play"
        yield view.words(key, played=played, easier=choices.named(view, verdict.easier))
        yield _gain(view, verdict.margin, verdict.unit)


def _gain(view: TableView, gain: float, unit: Unit) -> str:
    figure = f"{gain:.0f}" if gain >= 3 else f"{gain:.1f}".removesuffix(".0")
    return view.words(f"review-{unit}", n=figure)


def _steps(view: TableView, found: Assessment, move: int) -> Iterator[Button]:
    """Back and on through every decision, and through the mistakes from the costliest down."""
    moves, mistakes = list(found.verdicts), found.mistakes
    at = moves.index(move)
    for slot, (label, to) in enumerate(
        {"◀": max(at - 1, 0), "▶": min(at + 1, len(moves) - 1)}.items()
    ):
        route = Route(Verb.DECISION, view.table.id, str(moves[to]), slot)
        yield Button(label, route, disabled=to == at)
    if later := mistakes[mistakes.index(move) + 1 :] if move in mistakes else mistakes:
        label = view.words("button-next-mistake" if move in mistakes else "button-worst-mistake")
        yield Button(label, Route(Verb.DECISION, view.table.id, str(later[0]), 2), ButtonStyle.MAIN)


def _picker(view: TableView, found: Assessment) -> Select | None:
    options = []
    for move in _highlights(found)[:CHOICE_LIMIT]:
        verdict = found.verdicts[move]
        mark, gain = ("⚠️", verdict.gain) if verdict.is_mistake else ("⭐", verdict.margin)
        label = f"{mark} {_where(view, verdict)}: {choices.named(view, verdict.played)}"
        options.append(SelectOption(label, str(move), _gain(view, gain, verdict.unit)))
    route = Route(Verb.DECISION, view.table.id, "pick")
    return Select(view.words("review-pick"), route, tuple(options)) if len(options) > 1 else None
