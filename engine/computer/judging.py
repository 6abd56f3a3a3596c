"""The verdict on one decision: how it compares with the expert's, seen from the same seat."""

from dataclasses import dataclass

from engine.actions import Choice
from engine.computer import expert
from engine.computer.figures import Forecast
from engine.computer.forecast import forecasts, standing_for
from engine.computer.kernel.club import club_move
from engine.computer.kernel.offers import Offer, list_legal
from engine.computer.profiles import profile_of
from engine.computer.profiles.base import Unit
from engine.computer.reading import actions_by_move, move_of, read
from engine.hand import Phase
from engine.view import View


@dataclass(frozen=True)
class Verdict:
    view: View
    played: Choice
    best: Choice
    """The expert's choice, or `played` if that is equal to it."""
    gain: float
    """By how much `best` is expected to do better."""
    is_mistake: bool
    easier: Choice | None = None
    """If `played` is the best: the club player's choice, when that is clearly worse."""
    margin: float = 0.0
    """By how much `played` is expected to do better than `easier`."""

    @property
    def hand(self) -> int:
        """From 1, as on the score sheet."""
        return len(self.view.sheet) + 1

    @property
    def trick(self) -> int:
        """From 1, and 0 for a call."""
        return len(self.view.tricks) + 1 if self.view.phase is Phase.PLAY else 0

    @property
    def unit(self) -> Unit:
        return profile_of(self.view.rules.game).unit


def judge(view: View, played: Choice) -> Verdict | None:
    """None if all the legal moves were equal."""
    if len(view.legal_actions) == 1:
        return None
    profile, position, legal = profile_of(view.rules.game), read(view), Offer()
    forgone = profile.forgone(position, view, played)
    if view.phase is Phase.DECLARE:
        return Verdict(view, played, expert.choose(view), forgone, forgone >= profile.least_gain)
    list_legal(position, legal)
    if legal.size == 1 and not forgone:
        return None
    actions, choice = actions_by_move(view), expert.best_move(profile, position)
    clubs_choice = club_move(position)
    made, best, usual = standing_for(position, move_of(view, played), choice, clubs_choice)
    if made == best == usual and not forgone:
        return Verdict(view, played, played, 0.0, is_mistake=False)
    ahead = forecasts(profile, position, [made, best, usual])
    gain = _lead(ahead[best], ahead[made]) + forgone
    if made != best or forgone:
        return Verdict(view, played, actions[choice], max(gain, 0.0), gain >= profile.least_gain)
    margin = _lead(ahead[made], ahead[usual])
    easier = actions[clubs_choice] if margin >= profile.least_gain / 2 else None
    return Verdict(view, played, played, 0.0, is_mistake=False, easier=easier, margin=margin)


def _lead(one: Forecast, other: Forecast) -> float:
    """How much better one move does: not at all, if the other suits the match score better."""
    return one.result - other.result if one.worth > other.worth else 0.0
