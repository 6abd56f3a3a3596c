"""Forecasts for the coach: how a hand goes, on average, after each of several moves."""

from collections.abc import Sequence
from math import tanh

from engine.computer import expert
from engine.computer.figures import Forecast
from engine.computer.kernel.offers import Offer, add_move, describe
from engine.computer.kernel.position import Position, own_tricks
from engine.computer.profiles.base import GameProfile

# The forecasting network's outputs. The chances are log-odds, and the others are scaled.
RESULT, WORTH, TRICKS, POINTS, SUCCEEDS, TAKES = OUTPUTS = range(6)
TRICKS_SCALE, POINTS_SCALE = 2.0, 30.0


def forecasts(
    profile: GameProfile, position: Position, moves: Sequence[int]
) -> dict[int, Forecast]:
    offer, seat = Offer(), position.turn
    for move in moves:
        add_move(offer, move)
    describe(position, offer)
    tricks, points = own_tricks(position, seat), position.points[position.terms.side[seat]]
    return {
        move: Forecast(
            result=profile.trick_worth * outputs[RESULT],
            worth=profile.trick_worth * outputs[WORTH],
            tricks=tricks + max(TRICKS_SCALE * outputs[TRICKS], 0),
            points=points + max(POINTS_SCALE * outputs[POINTS], 0),
            succeeds=_chance(outputs[SUCCEEDS]),
            takes=_chance(outputs[TAKES]),
        )
        for move, outputs in zip(
            moves,
            expert.network(profile, expert.Role.FORECASTER).outputs(offer).tolist(),
            strict=True,
        )
    }


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
