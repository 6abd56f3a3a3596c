"""What self-play records for the networks to learn from."""

from typing import Any

import numpy as np

from engine.computer.kernel.hooks import has_succeeded, result, settle
from engine.computer.kernel.offers import OWN, SHARED
from engine.computer.kernel.position import BIDS, NOBODY, KernelPhase, Position, own_tricks
from engine.computer.kernel.scoring import worth
from engine.computer.training.batch import Batch

# It ends on 0, which leaves the hand as it really was.
_BLURRING = (3, -3, 2, -2, 1, -1, 0)

DECISION = np.dtype(
    [("kind", np.int64), ("size", np.int64), ("best", np.int64), ("shared", np.int32, SHARED)]
)
"""A decision of the network's. `best` indexes the move that it would choose, among its `size`."""

MOVE = np.dtype(
    [
        ("own", np.int32, OWN),
        ("weight", np.float32),
        *(
            (name, np.float32)
            for name in ("worth", "result", "tricks", "points", "succeeds", "takes", "stands")
        ),
    ]
)
"""A move on offer, and how the hand went after it.

`weight` is one over the chance that it was tried, or 0 if it was not. `takes` is whether the side
won the trick in progress, and `stands` whether the hand was played out: in that contract, if the
move is a bid. `tricks` and `points` are those taken from the move on.
"""


def record_move(record: Any, start: Position, move: int, end: Position, blur: int) -> None:
    seat, side = start.turn, start.terms.side[start.turn]
    record.worth, record.result = _blurred_worth(end, side, blur), result(end, side)
    record.tricks = own_tricks(end, seat) - own_tricks(start, seat)
    record.points = end.points[side] - start.points[side]
    record.takes = end.which_won[side] >> start.tricks_played & 1
    is_bid = start.phase == KernelPhase.BID and 0 <= move < BIDS
    is_outbid = is_bid and (end.bids[seat] != move or end.declarer not in (NOBODY, seat))
    record.stands = end.phase == KernelPhase.PLAYED and not is_outbid
    record.succeeds = record.stands and has_succeeded(end, seat)


def _blurred_worth(end: Position, side: int, blur: int) -> float:
    """A hand's mean worth, had the declarer taken up to `blur` points more or fewer.

    A point can decide a bite, and then most of a move's outcome is luck. This takes much of it out.
    """
    if not blur or end.phase != KernelPhase.PLAYED:
        return worth(end, side)
    declarers, total = end.terms.side[end.declarer], 0.0
    points = end.points[declarers]
    for step in _BLURRING:
        end.points[declarers], end.winner = points + blur * step // _BLURRING[0], NOBODY
        settle(end)
        total += worth(end, side)
    return total / len(_BLURRING)


def record_decision(batch: Batch, decision: Any, moves: Any, best: int) -> None:
    offer = batch.on_offer
    decision.kind, decision.size, decision.best = offer.kind, offer.size, best
    for at in range(SHARED):
        decision.shared[at] = offer.shared[at]
    for move in range(offer.size):
        for at in range(OWN):
            moves[batch.moves + move].own[at] = offer.own[move][at]
    batch.decisions += 1
    batch.moves += offer.size
