"""Pairing a large field and rebuilding ratings leave the event loop free, and grow linearly.

The real bot runs on simcord and is driven by commands. A thread asks the loop for a turn every
millisecond, and the longest wait is compared with the whole job, which is what a loop that did
the job in one go would have made everyone wait.

A check-in is timed in the first and the last round of a round robin, by turns.

The first /leaderboard after a start is timed in new processes, beside the release's.
"""

import asyncio
import gc
import os
import sqlite3
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from bot.commands.history import leaderboard
from bot.locales import catalogue
from bot.services.ratings import RESULTS_BETWEEN_SNAPSHOTS, Ratings
from tests.benchmarks.release import COMMIT, release
from tests.benchmarks.report import Report, parser
from tests.bot.leagues.club import HOUR, Club
from tests.bot.leagues.long_season import round_robin_at
from tests.bot.world import running

FULL_LOG = 100_000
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
    await club.create(rounds=8)
    await club.set(check_in_first=False)
    await club.enter(128)
    rng = Random(1)
    for _ in range(rounds - 1):
        await club.rule("next")
        for fixture in await club.fixtures():
            if not fixture["result"]:
                winner = int(rng.choice([fixture["home"], fixture["away"]])[1:])
                await club.rule("correct", fixture=int(fixture["fixture"]), winner=winner)
        await world.wait(HOUR)  # Or the organiser would meet the rate limit.
    gc.collect()  # Or a full collection of all that simcord has kept may fall within the job.
    with watched() as seen:
        await club.rule("next")
    assert len(await club.pairs(rounds)) == 64
    report.heading(f"Pairing round {rounds} of a Swiss of 128 teams, and posting it")
    responsive(report, seen, 0.25)


async def checking_in(report, world, teams):
    """One player of each fixture checks in, so that no table opens."""
    club, service = await Club(world).set_up(), world.bot.app.leagues
    change, taps, times = service.change, [], defaultdict(lambda: defaultdict(list))
    for number in (1, teams - 1):
        people = {each.name: each for each in await round_robin_at(club, number, teams)}
        called = [people[home] for home, _ in await club.pairs(number)]
        taps.append([(world.channel, person) for person in called])

    @contextmanager
    def timed(what):
        began = time.perf_counter()
        yield
        times[what][world.channel.id].append(time.perf_counter() - began)

    async def timed_change(*arguments, **more):
        with timed("the service, store and publisher"):
            return await change(*arguments, **more)

    with patch.object(service, "change", timed_change):
        for world.channel, person in chain(*zip(*taps, strict=True)):
            (call,) = (each for each in club.calls if person.user.mention in each.text)
            with timed("the whole tap, until the channel shows it"):
                answer = await person.press("check-in", call)
            assert answer.says("checked-in")
    report.heading(f"One Check in, in a round robin of {teams}: the median of {teams // 2}")
    for what, by_league in times.items():
        first, last = map(median, by_league.values())
        report.figure(f"{what}, in round 1", first * 1000, "ms")
        report.figure(f"{what}, in round {teams - 1}", last * 1000, "ms")
        report.target(f"{what}, last over first", last / first, "<=", 2, "times")


def write_log(path, guild_id, game, results, players=None):
    """Pairs against pairs, an hour apart, by default among one player for every fifty results."""
    rng, players = Random(results), range(1, (players or results // 50) + 1)
    with closing(sqlite3.connect(path)) as database, database:
        for player in players:
            database.execute(
                "INSERT OR IGNORE INTO players (id, user_id) VALUES (?, ?)", (player,) * 2
            )
            member = guild_id, player, f"Player {player}"
            database.execute(
                "INSERT OR IGNORE INTO members (guild_id, player_id, name) VALUES (?, ?, ?)", member
            )
        (first,) = database.execute("SELECT count(*) + 1 FROM results").fetchone()
        for number in range(first, first + results):
            database.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, '{}', ?, 1, 0, 1, '[9, 0]', '[1, 2]', 0)",
                (number, number, guild_id, game, number * 3600),
            )
            parties = [(number, p, seat % 2) for seat, p in enumerate(rng.sample(players, 4))]
            database.executemany(
                """INSERT INTO parties (number, player_id, side, stake, feats)
                   VALUES (?, ?, ?, 'full', '{}')""",
                parties,
            )


async def cpu_for_a_leaderboard(world, game, times=1):
    began = time.process_time()
    for _ in range(times):
        await leaderboard(world.bot.app, world.guild.id, game, catalogue("en"))
    return (time.process_time() - began) / times


async def cpu_for_rebuilds(world, most):
    """Of the small log and of the large.

    A shared machine's speed drifts by a quarter within seconds. So the large rebuild is paused ten
    times for a small one, and both meet the same drift.
    """
    small, paused = [], 0
    read_page = world.bot.store.results.rated_after
    ((first,),) = world.sql("SELECT min(number) FROM results WHERE game = 'tarneeb'")

    async def rebuild(game):
        await world.bot.store.database.write("DELETE FROM rating_snapshots WHERE game = ?", game)
        ratings, began = Ratings(world.bot.store), time.process_time()
        await ratings.ledger(world.guild.id, game)
        return time.process_time() - began

    async def read_page_or_pause(guild_id, game, number, **more):
        nonlocal paused
        if game == "tarneeb" and number - first >= (len(small) + 0.5) * most / 10:
            began = time.process_time()
            small.append(await rebuild("400"))
            paused += time.process_time() - began
        return await read_page(guild_id, game, number, **more)

    with patch.object(world.bot.store.results, "rated_after", read_page_or_pause):
        large = await rebuild("tarneeb")
    assert len(small) == 10
    return fmean(small), large - paused


async def cpu_for_leaderboards(world):
    """Of the small log and of the large, once rebuilt: the best of three."""
    runs = [
        [await cpu_for_a_leaderboard(world, *each) for each in (("400", 200), ("tarneeb", 20))]
        for _ in range(3)
    ]
    return map(min, zip(*runs, strict=True))


async def ratings(report, world, most):
    sizes = {"400": most // 10, "tarneeb": most}
    for game, results in sizes.items():
        write_log(world.settings.database, world.guild.id, game, results)
    # Not by command: simcord would keep every row read until the end, for the collector to walk.
    with watched() as seen:
        await leaderboard(world.bot.app, world.guild.id, "tarneeb", catalogue("en"))
    report.heading(f"/leaderboard, rebuilding ratings from {most:,} results")
    responsive(report, seen, 0.05)
    report.heading(f"CPU, from {most // 10:,} results to {most:,}")
    for name, (small, large) in (
        ("rebuild", await cpu_for_rebuilds(world, most)),
        ("leaderboard", await cpu_for_leaderboards(world)),
    ):
        report.figure(f"{name}, at the most", large * 1000, "ms")
        report.target(f"{name}, growth", large / small, "<=", round(10 * NOISE, 1), "times")


def first_leaderboard(source, path, guild_id):
    script = Path(__file__).with_name("first_leaderboard.py")
    command = [sys.executable, "-P", script, path, str(guild_id)]
    environment = os.environ | {"PYTHONPATH": str(source)}
    return float(subprocess.check_output(command, cwd=source, env=environment))


def starting(report, path, results):
    """One database is opened by the release, upgraded by today's source, and opened again."""
    guild_id, today = 1 << 40, Path(__file__).parents[2]
    with release() as source:
        with closing(sqlite3.connect(path)) as database:
            for number, script in enumerate(sorted(source.glob("bot/store/migrations/*")), 1):
                database.executescript(f"{script.read_text()}; PRAGMA user_version = {number}")
        write_log(path, guild_id, "tarneeb", results)
        released = first_leaderboard(source, path, guild_id)
    upgraded = first_leaderboard(today, path, guild_id)
    write_log(path, guild_id, "tarneeb", RESULTS_BETWEEN_SNAPSHOTS - 1, players=4)
    restarted = first_leaderboard(today, path, guild_id)
    report.heading(f"The first /leaderboard after a start, with {results:,} results")
    report.figure(f"at {COMMIT}", released * 1000, "ms")
    report.figure("after the upgrade, with no snapshot yet", upgraded * 1000, "ms")
    report.figure(f"that, as a share of {COMMIT}'s", upgraded / released)
    report.figure("after a restart, with the snapshot at its oldest", restarted * 1000, "ms")
    share = f"after a restart, as a share of {COMMIT}'s", restarted / released
    if results < FULL_LOG:  # Drawing a process's first picture is then most of the cost.
        report.figure(*share)
    else:
        report.target(*share, "<=", 0.1)


async def main(quick):
    report, results = Report(), 20_000 if quick else FULL_LOG
    with TemporaryDirectory() as folder:
        async with running(Path(folder) / "pairing.db") as world:
            await pairing(report, world, rounds=2 if quick else 6)
        async with running(Path(folder) / "check-in.db") as world:
            await checking_in(report, world, teams=48 if quick else 128)
        async with running(Path(folder) / "ratings.db") as world:
            await ratings(report, world, results)
        starting(report, Path(folder) / "starting.db", results)
    return report


if __name__ == "__main__":
    asyncio.run(main(parser(__doc__).parse_args().quick)).finish()
