"""The bot's CPU for a card, beside the release's.

A shared machine's speed drifts by a quarter within minutes. So both bots play at the same time,
each on a rig of its own, and meet the same drift.
"""

import asyncio

from tests.benchmarks.load.hall import Hall
from tests.benchmarks.load.holding import describe
from tests.benchmarks.load.run import started
from tests.benchmarks.load.sizes import FULL


async def measure(run):
    report, size = run.report, run.size
    todays = await run.open(Hall)
    async with started(Hall, root=run.release) as released:
        halls = released, todays
        await asyncio.gather(*(hall.fill_to(size.tables) for hall in halls))
        before, spell = await asyncio.gather(*(hall.measure(size.seconds) for hall in halls))
    describe(report, f"The release: {size.tables} tables", before)
    describe(report, f"Today: {size.tables} tables, at the same time", spell)
    report.figure("the release's CPU for a card", before.cpu_for_a_move, "ms")
    report.figure("today's CPU for a card", spell.cpu_for_a_move, "ms")
    ratio = spell.cpu_for_a_move / before.cpu_for_a_move
    report.figure("today's over the release's", ratio, "times")
    if size is FULL:  # The target is for a full hall, and a quick run times only a few cards.
        report.target("CPU for a card, in thirds of the release's", 3 * ratio, "<=", 2)
