"""The real process plays mixed games and a league on the loopback Discord, through many faults.

The seed fixes which faults come in which order. Where each lands depends on real timing.
"""

import asyncio
import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.faults.checks import Checks
from tests.benchmarks.faults.club import TURN_SECONDS, Club
from tests.benchmarks.faults.mischief import LONG_OUTAGES, NUISANCES, OUTAGES
from tests.benchmarks.report import Report, parser
from tests.loopback.rig import loopback, until

SETTINGS = {
    **dict.fromkeys(("computer_seconds", "trick_seconds", "sheet_seconds"), 0.2),
    "expert": False,
    "reserve_seconds": 0,
    "room_minutes": 0.02,
    "lobby_minutes": 0.1,
    "pause_minutes": 0.5,
}
PLANTED = (
    "moves lost",
    "hidden cards shown",
    "channels left over or wrongly deleted",
    "timeouts caused by an outage",
)
_NUISANCES_A_SECOND = 3


class Storm:
    def __init__(self, club, seed):
        self.club, self.rng, self.struck, self.pending = club, Random(seed), Counter(), set()

    async def strike(self, name, fault):
        has_struck = await fault(self.club)
        self.struck[name] += has_struck

    async def outage(self, name):
        await self.club.is_up.wait()
        await self.strike(name, (OUTAGES | LONG_OUTAGES)[name])
        await asyncio.sleep(0.3)
        await self.club.is_up.wait()
        await asyncio.sleep(self.rng.uniform(1, 3))

    async def nuisances(self, names):
        """Each kind once, and then at random."""
        rng, first = Random(self.rng.random()), list(names)
        while True:
            await self.club.is_up.wait()
            name = first.pop() if first else rng.choices(names, [NUISANCES[n][0] for n in names])[0]
            self.pending.add(self.club.rig.spawn(self.strike(name, NUISANCES[name][1])))
            await asyncio.sleep(rng.expovariate(_NUISANCES_A_SECOND))


async def full(storm):
    """An outage restarts every clock, so calm spells let the timeouts and their races happen."""
    brewing = storm.club.rig.spawn(storm.nuisances(list(NUISANCES)))
    outages, long_ones = cycle(OUTAGES), cycle(LONG_OUTAGES)
    while storm.struck.total() <= 1000 or not all(map(storm.struck.get, OUTAGES | LONG_OUTAGES)):
        for name in [*(next(outages) for _ in range(6)), next(long_ones)]:
            await storm.outage(name)
        await asyncio.sleep(2 * TURN_SECONDS)
        print(f"{storm.struck.total()} faults", file=sys.stderr)
    brewing.cancel()


async def quick(storm):
    slow = ("click racing the timeout", "message deleted", "DMs closed", "player removed")
    brewing = storm.club.rig.spawn(storm.nuisances([n for n in NUISANCES if n not in slow]))
    for name in list(OUTAGES)[:3]:
        await storm.outage(name)
    await asyncio.sleep(4)
    brewing.cancel()


async def planted(storm):
    await asyncio.sleep(4)
    await storm.outage("kill -9 for longer than a turn")


async def weather(script, seed, log, *, tables, entrants, patience):
    command = [sys.executable, "-m", "tests.benchmarks.faults.tampered"]
    command += ["--planted"] * (script is planted)
    with TemporaryDirectory() as folder:
        async with loopback(folder, seed=seed, command=command, **SETTINGS) as rig:
            club = Club(rig, seed)
            checks, storm = Checks(club), Storm(club, seed)
            await club.open(tables, entrants)
            assert await until(lambda: all(party.is_playing for party in club.parties), 30)
            await script(storm)
            club.is_closing = True
            await asyncio.gather(*storm.pending)
            unclosed = "SELECT id FROM tables WHERE stage != 'closed'"
            for _ in range(2):  # The last table to close may not be the last to open.
                await until(lambda: not rig.sql(unclosed) and not any(checks.litter()), patience)
                await asyncio.sleep(1)
            if log:
                log.write_text("\n".join(rig.log))
            return storm.struck, checks.tally(), checks.run()


def tell(report, struck, tally, found):
    report.heading("Faults that struck")
    for name, n in (+struck).most_common():
        report.figure(name, n)
    report.heading("Play")
    report.target("moves by players", tally.pop("moves"), ">=", struck.total())
    for name, n in tally.items():
        report.figure(name, n)
    report.heading("Found")
    for name, lines in found.items():
        report.target(name, len(lines), "==", 0)
        print("".join(f"    {line}\n" for line in lines[:8]), end="")


async def main(given):
    report, began = Report(), time.monotonic()
    if given.quick:
        tell(
            report, *await weather(quick, given.seed, given.log, tables=4, entrants=4, patience=45)
        )
    elif not given.planted:
        outcome = await weather(full, given.seed, given.log, tables=8, entrants=6, patience=150)
        tell(report, *outcome)
        report.target("faults in all", outcome[0].total(), ">=", 1001)
    if not given.quick:
        report.heading("Found in a bot with four bugs planted in it")
        *_, found = await weather(planted, given.seed, None, tables=3, entrants=2, patience=10)
        for name in PLANTED:
            report.target(name, len(found[name]), ">=", 1)
    print(f"\nSeed {given.seed}, {time.monotonic() - began:.0f} s")
    return report


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--seed", type=int, default=1)
    arguments.add_argument("--planted", action="store_true", help="only show that the checks fail")
    arguments.add_argument("--log", type=Path, help="where to keep the bot's log")
    asyncio.run(main(arguments.parse_args())).finish()
