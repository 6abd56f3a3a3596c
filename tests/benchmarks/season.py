"""Pairing a large field and rebuilding ratings leave the event loop free, and grow linearly.

The real bot runs on simcord and is driven by commands. A thread asks the loop for a turn every
millisecond, and the longest wait is compared with the whole job, which is what a loop that did
the job in one go would have made everyone wait.
"""

import asyncio
import gc
import sqlite3
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from bot.commands.history import leaderboard
from bot.locales import catalogue
from tests.benchmarks.report import Report, parser
from tests.bot.leagues.club import Club
from tests.bot.world import running

NOISE = 1.15
"""Work that is exactly linear measures up to this much over, from one run to the next."""


@contextmanager
def watched():
    loop, done, seen = asyncio.get_running_loop(), threading.Event(), SimpleNamespace(stall=0)

    def watch():
        while not done.wait(0.001):
            turn, asked = threading.Event(), time.perf_counter()
            loop.call_soon_threadsafe(turn.set)
            turn.wait(60)
            seen.stall = max(seen.stall, time.perf_counter() - asked)

    began = time.perf_counter()
    threading.Thread(target=watch, daemon=True).start()
    yield seen
    done.set()
    seen.whole = time.perf_counter() - began


def responsive(report, seen, share):
    report.figure("the whole job", seen.whole * 1000, "ms")
    report.figure("the longest wait for the loop", seen.stall * 1000, "ms")
    report.target("that wait, as a share of the job", seen.stall / seen.whole, "<=", share)


async def pairing(report, world, rounds):
    club = await Club(world).set_up()
    await club.create(128, rounds=8)
    rng = Random(1)
    for _ in range(rounds - 1):
        await club.rule("next")
        for fixture in await club.fixtures():
            if not fixture["result"]:
                winner = int(rng.choice([fixture["home"], fixture["away"]])[1:])
                await club.rule("correct", fixture=int(fixture["fixture"]), winner=winner)
    with watched() as seen:
        await club.rule("next")
    assert len(await club.pairs(rounds)) == 64
    report.heading(f"Pairing round {rounds} of a Swiss of 128 teams, and posting it")
    responsive(report, seen, 0.25)


def write_log(world, game, results):
    """Pairs against pairs, an hour apart, among one player for every fifty results."""
    rng, players = Random(results), range(1, results // 50 + 1)
    with closing(sqlite3.connect(world.settings.database)) as database, database:
        for player in players:
            database.execute(
                "INSERT OR IGNORE INTO players (id, user_id) VALUES (?, ?)", (player,) * 2
            )
            member = world.guild.id, player, f"Player {player}"
            database.execute("INSERT OR IGNORE INTO members VALUES (?, ?, ?, NULL)", member)
        (first,) = database.execute("SELECT count(*) + 1 FROM results").fetchone()
        for number in range(first, first + results):
            database.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, '{}', ?, 1, 0, 1, '[9, 0]', '[1, 2]', 0)",
                (number, number, world.guild.id, game, number * 3600),
            )
            parties = [(number, p, seat % 2) for seat, p in enumerate(rng.sample(players, 4))]
            database.executemany("INSERT INTO parties VALUES (?, ?, ?, 'full', '{}')", parties)


async def cpu_for_a_leaderboard(world, game, times, *, rebuild):
    """Averaged, so that a small log and a large one are timed for equally long."""
    if not rebuild:
        await leaderboard(world.bot.app, world.guild.id, game, catalogue("en"))
    gc.collect()
    began = time.process_time()
    for _ in range(times):
        if rebuild:
            world.bot.app.ratings.amended(world.guild.id)
        await leaderboard(world.bot.app, world.guild.id, game, catalogue("en"))
    return (time.process_time() - began) / times


async def ratings(report, world, most):
    sizes = {"400": most // 10, "tarneeb": most}
    for game, results in sizes.items():
        write_log(world, game, results)
    (member,) = world.people("Amal")
    with watched() as seen:
        answer = await member.command("leaderboard", game="tarneeb")
    assert "Player" in answer.said.alt
    report.heading(f"/leaderboard, rebuilding ratings from {most:,} results")
    responsive(report, seen, 0.05)
    report.heading(f"CPU, from {most // 10:,} results to {most:,} (the best of three)")
    for name, rebuild, times in (("rebuild", True, 1), ("leaderboard", False, 20)):
        runs = [
            [
                await cpu_for_a_leaderboard(world, game, times * most // size, rebuild=rebuild)
                for game, size in sizes.items()
            ]
            for _ in range(3)
        ]
        small, large = map(min, zip(*runs, strict=True))
        report.figure(f"{name}, at the most", large * 1000, "ms")
        report.target(f"{name}, growth", large / small, "<=", round(10 * NOISE, 1), "times")


async def main(quick):
    report = Report()
    with TemporaryDirectory() as folder:
        async with running(Path(folder) / "pairing.db") as world:
            await pairing(report, world, rounds=2 if quick else 6)
        async with running(Path(folder) / "ratings.db") as world:
            await ratings(report, world, 20_000 if quick else 100_000)
    return report


if __name__ == "__main__":
    asyncio.run(main(parser(__doc__).parse_args().quick)).finish()
