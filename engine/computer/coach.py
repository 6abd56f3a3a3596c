"""Hints during a match and a review after it, both from what the player could see at the time."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.actions import Choice, Play, parse
from engine.computer import choose, expert
from engine.computer.candidates import candidates
from engine.computer.clues import unknown
from engine.computer.kernel.bits import EVERY_CARD
from engine.computer.kernel.playout import RESULT, WORTH
from engine.computer.profiles import profile_of
from engine.computer.profiles.base import Unit
from engine.computer.reading import actions_by_move, bit, move_of
from engine.computer.reasons import reason
from engine.hand import Phase
from engine.notes import Note
from engine.record import replay
from engine.view import View

__all__ = ["Hint", "Mistake", "Unit", "hint", "review"]

# A review estimates every decision on FIRST_LOOK deals, and keeps the worst SUSPECTS. The worst of
# many noisy estimates is biased, so each is measured again on WALKS independent batches of deals.
# It is a mistake if the gain exceeds BEYOND_DOUBT standard errors between those batches.
FIRST_LOOK = 100
SUSPECTS = 12
WALKS = 20
DEALS_A_WALK = 100
BEYOND_DOUBT = 4.0


class Hint(NamedTuple):
    """A suggested action, and a reason to show with it."""

    action: Choice
    reason: Note


@dataclass(frozen=True)
class Mistake:
    """A decision that a review found costly, and what would have been better."""

    move: int
    """An index into the match's lines."""
    hand: int
    """From 1, as on the score sheet: a hand that was thrown in counts."""
    trick: int
    """From 1, and 0 for a call."""
    played: Choice
    better: Choice
    gain: float
    unit: Unit


class _Decision(NamedTuple):
    move: int
    view: View
    played: Choice


def hint(view: View, rng: Random, playouts: int | None = None) -> Hint:
    """The expert's choice, and a fact about the position that speaks for it."""
    action = choose(view, "expert", rng, playouts)
    return Hint(action, reason(view, action))


def review(
    header: str, lines: Sequence[str], own_moves: Collection[int], rng: Random, most: int = 3
) -> list[Mistake]:
    """The costliest mistakes among `own_moves`, which are indexes into `lines`, worst first."""
    looks = [(each, *_first_look(each, rng)) for each in _decisions(header, lines, own_moves)]
    looks.sort(key=lambda look: -look[2])
    verdicts = (_verdict(each, better, rng) for each, better, gain in looks[:SUSPECTS] if gain > 0)
    return sorted(filter(None, verdicts), key=lambda mistake: -mistake.gain)[:most]


def _decisions(header: str, lines: Sequence[str], moves: Collection[int]) -> Iterator[_Decision]:
    match = replay(header)
    for move, action in enumerate(map(parse, lines)):
        if move in moves and isinstance(action, Choice) and len(match.legal_actions()) > 1:
            yield _Decision(move, match.view(match.to_act), action)
        match = match.apply(action)


def _first_look(decision: _Decision, rng: Random) -> tuple[Choice, float]:
    """A quick estimate of the best alternative to a decision, and of what it gains."""
    view = decision.view
    hidden, actions = unknown(view), actions_by_move(view)
    moves = candidates(profile_of(view.rules.game), hidden.position, actions)
    trial = expert.trial(hidden, rng)
    deals = trial.deals(FIRST_LOOK)
    if not len(deals):
        return decision.played, 0.0
    played = trial.outcomes([move_of(view, decision.played)], deals, _forgone(decision))
    gains = (trial.outcomes(moves, deals) - played).mean(axis=2)
    best = int(gains[WORTH].argmax())
    return actions[moves[best]], float(gains[RESULT, best])


def _verdict(decision: _Decision, better: Choice, rng: Random) -> Mistake | None:
    """Measure a suspected mistake on fresh deals; None if the gain is small or in doubt."""
    view = decision.view
    trial, gains = expert.trial(unknown(view), rng), []
    for _ in range(WALKS):
        deals = trial.deals(DEALS_A_WALK)
        if not len(deals):
            return None
        played = trial.outcomes([move_of(view, decision.played)], deals, _forgone(decision))
        gains.append((trial.outcomes([move_of(view, better)], deals) - played).mean(axis=(1, 2)))
    worths, results = ([float(gain[kind]) for gain in gains] for kind in (WORTH, RESULT))
    profile, gain = profile_of(view.rules.game), fmean(results)
    # Giving up points for a better chance of the match is no mistake, so worth must gain too.
    if gain < profile.least_gain or not (_is_clear(results) and _is_clear(worths)):
        return None
    trick = len(view.tricks) + 1 if view.phase is Phase.PLAY else 0
    hand = len(view.sheet) + 1
    return Mistake(decision.move, hand, trick, decision.played, better, gain, profile.unit)


def _is_clear(gains: Sequence[float]) -> bool:
    """Whether the mean gain is more than BEYOND_DOUBT standard errors above zero."""
    return fmean(gains) > BEYOND_DOUBT * stdev(gains) / sqrt(len(gains))


def _forgone(decision: _Decision) -> int:
    """The cards with which the player can no longer call Bella, having not called it now."""
    view, played = decision.view, decision.played
    if not isinstance(played, Play) or played.bella:
        return 0
    if Play(played.card, bella=True) not in view.legal_actions:
        return 0
    return EVERY_CARD if view.rules.options["bella"] == "first" else bit(view, played.card)
