"""Forecasts for the coach: how a hand goes, on average, after each of several moves."""

from collections.abc import Sequence
from math import tanh

from engine.computer import expert
from engine.computer.figures import Forecast
from engine.computer.kernel.manners import distinct
from engine.computer.kernel.offers import Offer, add_move, describe, list_legal
from engine.computer.kernel.position import KernelPhase, Position, contract, own_tricks, tricks_left
from engine.computer.profiles.base import GameProfile

# The forecasting network's outputs. The chances are log-odds, and the others are scaled.
RESULT, WORTH, TRICKS, POINTS, SUCCEEDS, TAKES = OUTPUTS = range(6)
TRICKS_SCALE, POINTS_SCALE = 2.0, 30.0


def forecasts(
    profile: GameProfile, position: Position, moves: Sequence[int]
) -> dict[int, Forecast]:
    offer, seat, moves = Offer(), position.turn, list(dict.fromkeys(moves))
    for move in moves:
        add_move(offer, move)
    describe(position, offer)
    tricks, points = own_tricks(position, seat), position.points[position.terms.side[seat]]
    rows = expert.network(profile, expert.Role.FORECASTER).outputs(offer).tolist()
    found = {
        move: Forecast(
            result=profile.trick_worth * outputs[RESULT],
            worth=profile.trick_worth * outputs[WORTH],
            tricks=tricks + min(max(TRICKS_SCALE * outputs[TRICKS], 0), tricks_left(position)),
            points=points + max(POINTS_SCALE * outputs[POINTS], 0),
            succeeds=_chance(outputs[SUCCEEDS]),
            takes=_chance(outputs[TAKES]),
        )
        for move, outputs in zip(moves, rows, strict=True)
    }
    if position.phase == KernelPhase.PLAY:
        return found
    return {move: _counted(profile, position, move, ahead) for move, ahead in found.items()}


def standing_for(position: Position, *moves: int) -> list[int]:
    """For each move, the one on offer that is equal to it: only those have been met in training."""
    if position.phase != KernelPhase.PLAY:
        return list(moves)
    legal = Offer()
    list_legal(position, legal)
    offered = legal.moves[: legal.size]
    return [
        next(card for card in offered if distinct(position, card | move).bit_count() == 1)
        for move in moves
    ]


def _counted(profile: GameProfile, position: Position, call: int, ahead: Forecast) -> Forecast:
    """A call's forecast, raised to what the hand is sure of."""
    if not (sure := profile.sure_tricks(position, call)):
        return ahead
    bid = call if position.phase == KernelPhase.BID else contract(position)
    is_certain = sure == bid if position.terms.exact_bids else sure >= bid
    return ahead._replace(
        tricks=max(ahead.tricks, sure), succeeds=1.0 if is_certain else ahead.succeeds
    )


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
