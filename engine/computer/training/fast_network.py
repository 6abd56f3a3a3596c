"""The playing network in the form that compiled self-play runs: one record, with scratch space."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from engine.computer.kernel.offers import KEYS, KINDS, MOST_MOVES, OWN, SHARED, Offer
from engine.computer.network import STEP, Floats, Network
from engine.computer.training.vectors import multiply, sum_rows

WIDTH, MIDDLE = 128, 16
MOST_ROWS = 12_000
# The table is held as 16-bit multiples of one over this, which halves the memory to be read.
SCALE = 512

LAYOUT = np.dtype(
    [
        ("table", np.int16, (MOST_ROWS, WIDTH)),
        *((f"middle_{kind}", np.float32, (WIDTH, MIDDLE)) for kind in KINDS),
        ("middle_bias", np.float32, (len(KINDS), MIDDLE)),
        ("last", np.float32, (len(KINDS), MIDDLE)),
        ("zeros", np.int16, WIDTH),
        ("shared_sum", np.int16, WIDTH),
        ("own_sum", np.int16, WIDTH),
        ("first", np.float32, WIDTH),
        ("second", np.float32, MIDDLE),
        ("scores", np.float32, MOST_MOVES),
        ("row_of", np.uint16, KEYS),
        ("shared_rows", np.int64, SHARED),
        ("own_rows", np.int64, OWN),
    ]
)

_HUGE_PAGE = 2 << 20


def blank() -> NDArray[np.void]:
    """A record of `LAYOUT`. It starts a huge page, so no row straddles lines of the cache."""
    room = np.zeros(LAYOUT.itemsize + 2 * _HUGE_PAGE, np.uint8)
    start = -room.ctypes.data % _HUGE_PAGE
    return room[start : start + LAYOUT.itemsize].view(LAYOUT)


class Parameters(NamedTuple):
    """A playing network's weights as floats, with the table's row for every key."""

    row_of: NDArray[np.uint16]
    table: Floats
    middle: Floats
    middle_bias: Floats
    last: Floats

    @classmethod
    def of(cls, network: Network) -> Self:
        row_of = np.zeros(KEYS, np.uint16)
        row_of[network.keys] = np.arange(len(network.keys))
        table = network.table * np.float32(STEP)
        return cls(row_of, table, network.middle, network.middle_bias, network.last)

    def copy_to(self, record: NDArray[np.void]) -> None:
        record["row_of"] = self.row_of
        record["table"][0, : len(self.table)] = (self.table * SCALE).round()
        for kind in KINDS:
            record[f"middle_{kind}"] = self.middle[kind] / SCALE**2
        record["middle_bias"], record["last"] = self.middle_bias, self.last[:, :, 0]


def rate(network: Any, offer: Offer) -> int:
    """Put each move's score in `network.scores`, and return the index of the best."""
    for at in range(SHARED):
        network.shared_rows[at] = network.row_of[offer.shared[at]]
    sum_rows(network.shared_sum, network.zeros, network.table, network.shared_rows)
    best = 0
    for move in range(offer.size):
        for at in range(OWN):
            network.own_rows[at] = network.row_of[offer.own[move][at]]
        sum_rows(network.own_sum, network.shared_sum, network.table, network.own_rows)
        network.scores[move] = _upper_layers(network, offer.kind)
        if network.scores[move] > network.scores[best]:
            best = move
    return best


def _upper_layers(network: Any, kind: int) -> float:
    for at in range(WIDTH):
        unit = max(np.float32(network.own_sum[at]), np.float32(0))
        network.first[at] = unit * unit
    middle = (network.middle_0, network.middle_1, network.middle_2)[kind]
    multiply(network.second, network.first, middle)
    score = np.float32(0)
    for at in range(MIDDLE):
        unit = network.second[at] + network.middle_bias[kind, at]
        score += max(unit, np.float32(0)) * network.last[kind, at]
    return float(score)
