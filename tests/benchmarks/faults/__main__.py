"""The real process plays mixed games and a league on the loopback Discord, through many faults.

The seed fixes which faults come in which order. Where each lands depends on real timing.
"""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.benchmarks.faults import storm
from tests.benchmarks.faults.nuisances import NUISANCES
from tests.benchmarks.faults.outages import OUTAGES
from tests.benchmarks.report import Report, parser

KINDS = [*NUISANCES, *OUTAGES]
PLANTED = (
    "moves lost",
    "hidden cards shown",
    "channels left over or wrongly deleted",
    "timeouts caused by an outage",
    "fixtures lost, forfeited or unplayed",
    "ratings lost, or willing players rated as deserters",
    "notifications blank, or naming a card",
    "requests sent into a wait",
)
_SEEDS, _TIMEOUTS = 3, 100


def tell(report, outcomes, kinds):
    """Of runs by their seeds. The tally for all of them."""
    struck, tally = Counter(), Counter()
    for outcome in outcomes.values():
        struck.update(outcome.struck)
        tally.update(outcome.tally)
    if kinds:
        report.heading("Faults that struck")
    for name in sorted(kinds, key=lambda kind: -struck[kind]):
        report.target(name, struck[name], ">=", 1)
    report.heading("Play")
    report.target("moves by players", tally.pop("moves"), ">=", struck.total())
    for name, n in tally.items():
        report.figure(name, n)
    report.heading("Found")
    for name in next(iter(outcomes.values())).found:
        lines = [f"seed {seed}: {line}" for seed, o in outcomes.items() for line in o.found[name]]
        report.target(name, len(lines), "==", 0)
        print("".join(f"    {line}\n" for line in lines[:8]), end="")
    return tally + Counter(faults=struck.total())


def tell_of_limits(report, outcome, seed):
    report.heading("Tarneeb and a league round under all of Discord's limits, with no faults")
    tally = tell(report, {seed: outcome}, ())
    report.target("matches finished", tally["matches played to the end"], "==", 3)


def tell_of_planted(report, outcome):
    report.heading("Found in a bot with eight bugs planted in it")
    for name in PLANTED:
        report.target(f"planted: {name}", len(outcome.found[name]), ">=", 1)


def everything(report, first_seed, log):
    seeds = range(first_seed, first_seed + _SEEDS)
    with ProcessPoolExecutor(_SEEDS + 1) as pool:
        runs = {
            seed: pool.submit(storm.weather, storm.full, seed, log and Path(f"{log}.{seed}"))
            for seed in seeds
        }
        limits = pool.submit(storm.weather, storm.limits_alone, first_seed)
        tally = tell(report, {seed: run.result() for seed, run in runs.items()}, KINDS)
        report.target("faults in all", tally["faults"], ">=", _SEEDS * storm.FAULTS_A_SEED)
        report.target("timeouts in all", tally["timeouts"], ">=", _TIMEOUTS)
        tell_of_limits(report, limits.result(), first_seed)
    tell_of_planted(report, storm.weather(storm.planted, first_seed))


def main(given):
    report, began, seed = Report(), time.monotonic(), given.seed
    if kinds := given.only or (given.quick and storm.QUICK):
        outcome = storm.weather(partial(storm.some, kinds=kinds), seed, given.log)
        tell(report, {seed: outcome}, kinds)
    elif given.limits:
        tell_of_limits(report, storm.weather(storm.limits_alone, seed, given.log), seed)
    elif given.planted:
        tell_of_planted(report, storm.weather(storm.planted, seed, given.log))
    else:
        everything(report, seed, given.log)
    print(f"\n{time.monotonic() - began:.0f} s")
    return report


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--seed", type=int, default=1, help="a full run takes the next two too")
    arguments.add_argument("--only", nargs="+", choices=KINDS, metavar="KIND", help="a short run")
    arguments.add_argument("--limits", action="store_true", help="only the run with no faults")
    arguments.add_argument("--planted", action="store_true", help="only show that the checks fail")
    arguments.add_argument("--log", type=Path, help="where to keep the bot's log")
    main(arguments.parse_args()).finish()
