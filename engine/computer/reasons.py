"""The coach's reason for a move: the plan behind it, and the figure that it rests on.

A plan states only what the player can check from their seat. A figure is a forecast.
"""

from engine.actions import Choice, Declare, Play, Quiet
from engine.computer import clues
from engine.computer.figures import Forecast, odds
from engine.computer.forecast import forecasts, standing_for
from engine.computer.kernel.hiding import is_hider, peek
from engine.computer.kernel.manners import winning_cards
from engine.computer.kernel.position import Position
from engine.computer.plans import contrast, plan
from engine.computer.profiles import profile_of
from engine.computer.profiles.base import GameProfile
from engine.computer.reading import actions_by_move, move_of, read
from engine.notes import Note, note
from engine.view import View

# A goal is not mentioned if its chance is within this of certain, either way.
_ALL_BUT_SETTLED = 0.04


def reason(view: View, action: Choice, instead_of: Choice | None = None) -> Note:
    """Why to make a move that the expert would consider, perhaps in place of a worse one."""
    if len(view.legal_actions) == 1:
        return note("hint-forced")
    if isinstance(action, Declare | Quiet):
        return note("hint-declare")
    profile, position, move = profile_of(view.rules.game), read(view), move_of(view, action)
    if not isinstance(action, Play):
        return profile.call_reason(
            position, move, forecasts(profile, position, list(actions_by_move(view)))
        )
    other = move_of(view, instead_of or action)
    (stand_in,) = standing_for(position, other)
    found = forecasts(profile, position, [move, stand_in])
    ahead, otherwise = found[move], found[stand_in]
    if is_hider(position):
        peek(position)
    its_plan = note("hint-bella") if action.bella else _plan(view, position, move, ahead)
    figure = _figure(profile, position, move, ahead)
    if other != move:
        if its_plan.key == _plan(view, position, other, otherwise).key:
            its_plan = contrast(view, position, move, other)
        figure = _compared(profile, position, ahead, otherwise) or figure
    return note("hint-with-figure", plan=its_plan, figure=figure) if figure else its_plan


def _plan(view: View, position: Position, card: int, ahead: Forecast) -> Note:
    return plan(view, position, card, is_likely_to_win=odds(ahead.takes) >= 50)


def _compared(
    profile: GameProfile, position: Position, ahead: Forecast, otherwise: Forecast
) -> Note | None:
    """The chance of the goal after each of two cards, if the first's is plainly the better."""
    goal, better, worse = profile.goal(position), odds(ahead.succeeds), odds(otherwise.succeeds)
    if goal is None or better <= worse:
        return None
    return note(
        "hint-with-figure",
        plan=note("hint-goal-odds", goal=goal, odds=better),
        figure=note("hint-odds-otherwise", odds=worse),
    )


def _figure(profile: GameProfile, position: Position, card: int, ahead: Forecast) -> Note | None:
    """The chance of the trick if the card heads it but may lose, and otherwise of the goal."""
    if card & winning_cards(position) and not clues.is_unbeatable(position, card):
        is_alone = position.terms.sides == position.terms.seats
        return note(
            "hint-own-trick-odds" if is_alone else "hint-trick-odds", odds=odds(ahead.takes)
        )
    goal = profile.goal(position)
    if goal is None or not _ALL_BUT_SETTLED < ahead.succeeds < 1 - _ALL_BUT_SETTLED:
        return None
    return note("hint-goal-odds", goal=goal, odds=odds(ahead.succeeds))
