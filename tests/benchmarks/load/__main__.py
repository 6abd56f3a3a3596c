"""What the real process costs and carries, on loopback, beside the last release."""

import asyncio
import gc
import time

from tests.benchmarks.load import (
    baseline,
    called,
    capacity,
    cpu,
    experts,
    match,
    notified,
    restart,
    tokens,
    turnover,
)
from tests.benchmarks.load.run import Run
from tests.benchmarks.load.sizes import FULL, QUICK
from tests.benchmarks.release import release
from tests.benchmarks.report import Report, parser

PARTS = {
    "match": match.measure,
    "cpu": cpu.measure,
    "target": capacity.measure_the_target,
    "capacity": capacity.measure,
    "tokens": tokens.measure,
    "notified": notified.measure,
    "notified-release": notified.measure_the_release,
    "called": called.measure,
    "baseline": baseline.measure,
    "restart": restart.measure,
    "experts": experts.measure,
    "memory": turnover.measure,
}
"""They run in this order, in which each can use the hall and the figures of those before it."""
_USUAL_PARTS = PARTS.keys() - {"target", "notified-release"}
_QUICK_PARTS = {"match", "capacity", "restart"}


async def main(given):
    chosen = given.only or (_QUICK_PARTS if given.quick else _USUAL_PARTS)
    report, took = Report(), {}
    # A full collection would freeze the rig for up to a second, so `Run` makes one between rigs.
    gc.set_threshold(*gc.get_threshold()[:2], 10**9)
    with release() as root:
        run = Run(report, QUICK if given.quick else FULL, root)
        try:
            for name in (each for each in PARTS if each in chosen):
                began = time.monotonic()
                await PARTS[name](run)
                took[name] = time.monotonic() - began
        finally:
            await run.close()
    report.heading(f"It took {sum(took.values()):.0f} s")
    for name, seconds in took.items():
        report.figure(name, seconds, "s")
    return report


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--only", choices=PARTS, action="append")
    asyncio.run(main(arguments.parse_args())).finish()
