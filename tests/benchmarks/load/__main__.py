"""How many tables one token carries: the real process, on loopback, beside a baseline."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from tests.benchmarks.load import turnover
from tests.benchmarks.load.hall import CARD_SECONDS, Hall
from tests.benchmarks.report import Report, parser
from tests.loopback.discord import ANSWER_SECONDS
from tests.loopback.players import found_league
from tests.loopback.rig import loopback, until

TARGET, LEAGUE, TRICK = 150, 32, 4
BASELINE = (sys.executable, "-m", "tests.benchmarks.load.baseline")


@asynccontextmanager
async def started(make, **settings):
    with TemporaryDirectory() as folder:
        async with loopback(folder, tables_in_all=1000, **settings) as rig:
            crowd = make(rig)
            assert await rig.start(), rig.log
            if settings.get("expert", True):
                assert await until(lambda: "The expert is ready" in "".join(rig.log), 180)
            yield crowd


def criteria(spell):
    return [
        ("clicks that missed their 3 s", spell.missed, "==", 0),
        ("next prompt at p99, in seconds", spell.prompt_at(0.99), "<=", ANSWER_SECONDS / 2),
        ("cards that a room was behind, at most", max(spell.rooms_behind), "<=", TRICK),
        ("global 429s", spell.counts["global 429"], "==", 0),
    ]


def tell(report, title, spell, *, must_hold):
    """Whether it held."""
    report.heading(f"{title}, for {spell.seconds:.0f} s")
    rates = (len(spell.clicks), spell.counts["limited"], spell.counts["by token"])
    moves, requests, by_token = (n / spell.seconds for n in rates)
    print(
        f"  a second: {moves:.1f} moves, {requests:.1f} requests, {by_token:.1f} edits by token\n"
        f"  next prompt at the median: {spell.prompt_at(0.5):.2f} s\n"
        f"  CPU: the bot {spell.bot_cpu:.0%} of a core, the rig {spell.rig_cpu:.0%}; "
        f"memory {spell.megabytes:.0f} MB"
    )
    own = report if must_hold else Report()
    missed = len(own.missed)
    for criterion in criteria(spell):
        own.target(*criterion)
    return len(own.missed) == missed


async def few(report, hall, seconds):
    await hall.fill_to(10)
    spell = await hall.measure(seconds)
    tell(report, "10 tables", spell, must_hold=True)
    behind = max(spell.rooms_behind + spell.players_behind)
    report.target("cards that any screen was behind, at most", behind, "==", 0)


async def league_starts(report, hall):
    channel = hall.discord.add_channel(hall.guilds[0], "league")
    members = [hall.person(channel.guild) for _ in range(4 * LEAGUE)]
    organiser = await found_league(hall, channel, members, game="tarneeb", options="speed 60")
    await hall.fill_to(TARGET - LEAGUE)

    async def seated():
        await organiser.command(channel, "league next")
        assert await until(lambda: all(each.user.dm.messages for each in members), 300)

    spell = await hall.measure(0, seated())
    title = f"{TARGET - LEAGUE} tables in play, until a league has opened {LEAGUE} more"
    tell(report, title, spell, must_hold=True)


async def most_that_hold(report, hall, steps, seconds, name, extra=0):
    held = 0
    for tables in steps:
        await hall.fill_to(tables - extra)
        spell = await hall.measure(seconds)
        if not tell(report, f"{name}: {tables} tables", spell, must_hold=False):
            break
        held = tables
    return held


async def capacity(report):
    async with started(Hall) as hall:
        await few(report, hall, 45)
        await league_starts(report, hall)
        await asyncio.sleep(2 * CARD_SECONDS)
        spell = await hall.measure(150)
        held = TARGET * tell(report, f"{TARGET} tables", spell, must_hold=True)
        report.target("memory in MB", spell.megabytes, "<", 500)
        share = spell.counts["by token"] / len(spell.clicks)
        report.target("edits by token, for each move", share, "<=", 0.1)
        steps = (165, 180, 195) if held else ()
        held = await most_that_hold(report, hall, steps, 40, "Beyond the target", LEAGUE) or held
    async with started(Hall, command=BASELINE) as hall:
        baseline = await most_that_hold(report, hall, (40, 45, 50, 55), 40, "Baseline")
    report.heading("The most tables that held")
    report.figure("the baseline", baseline)
    report.target("Baithak", held, ">=", TARGET)
    report.target("Baithak over the baseline", held / max(baseline, 40), ">=", 3, "times")


async def experts(report):
    async with started(Hall) as hall:
        await hall.fill_to(TARGET, people=1, level="expert")
        spell = await hall.measure(60)
        report.heading(f"{TARGET} tables of one person and three experts, for 60 s")
        since = time.time() - spell.seconds
        thought = hall.rig.sql("SELECT 1 FROM moves WHERE mover = 'computer' AND at > ?", since)
        report.figure("experts' moves a second", len(thought) / spell.seconds)
        report.figure("clicks", len(spell.clicks))
        report.figure("the bot's CPU", 100 * spell.bot_cpu, "% of a core")
        report.target("memory with experts, in MB", spell.megabytes, "<", 500)
        report.target("clicks that missed their 3 s", spell.missed, "==", 0)


async def memory(report, first=150):
    def make(rig):
        return turnover.Turnover(rig, parties=first)

    async with started(make, is_limited=False, **turnover.SETTINGS) as club:
        report.heading("Memory, as matches finish")
        early = await club.megabytes_after(first)
        report.figure(f"after {first}", early, "MB")
        late = await club.megabytes_after(9 * first)
        report.figure(f"after {10 * first}", late, "MB")
        report.target("growth", late / early, "<=", 1.1, "times")


async def quick(report):
    async with started(Hall, expert=False) as hall:
        await few(report, hall, 8)
        await hall.fill_to(30)
        tell(report, "30 tables", await hall.measure(8), must_hold=True)


PARTS = {"capacity": capacity, "experts": experts, "memory": memory}


async def main(given):
    report, began = Report(), time.monotonic()
    for part in [quick] if given.quick else [PARTS[name] for name in given.only or PARTS]:
        await part(report)
    print(f"\n{time.monotonic() - began:.0f} s")
    return report


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--only", choices=PARTS, action="append")
    asyncio.run(main(arguments.parse_args())).finish()
