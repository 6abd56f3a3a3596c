"""How many tables hold, beside the obvious bot: one that edits all five screens on every card.

That bot is a script in the release's source, which patches the release's own classes.
"""

import sys

from tests.benchmarks.load.hall import Hall
from tests.benchmarks.load.holding import most_that_hold

_THE_RELEASES_SCRIPT = (sys.executable, "-m", "tests.benchmarks.load.baseline")


async def measure(run):
    report, size = run.report, run.size
    if (held := run.held.get("capacity")) is None:
        held = await most_that_hold(run, await run.open(Hall), [size.tables], "Today")
    hall = await run.open(Hall, root=run.release, command=_THE_RELEASES_SCRIPT)
    baseline = await most_that_hold(run, hall, size.baseline, "Baseline")
    report.heading("The most tables that held")
    report.figure("the baseline", baseline)
    report.figure("Baithak", held)
    ratio = held / max(baseline, size.baseline[0])
    report.target("Baithak over the baseline", ratio, ">=", 3, "times")
