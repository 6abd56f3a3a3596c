"""How soon a quick table plays on after a restart among many slow ones, and what is rewritten."""

import asyncio
import time
from statistics import median

from tests.benchmarks.load import process
from tests.benchmarks.load.club import PATIENCE_SECONDS, Club, Timing

_UNLIMITED = {"requests_per_second": 1e5, "sheet_seconds": 0}
"""While the tables are being made."""


async def measure(run):
    report, size = run.report, run.size
    club = await run.open(Club, **_UNLIMITED)
    await club.seat_the_quick_table()
    alone = _median([await _restart(club) for _ in range(size.restarts)])
    _tell(report, "A restart among no other tables", alone)

    club = await run.open(Club, **_UNLIMITED)
    await club.copy_until(await club.play_slow_tables(size.slow_moves), size.slow_tables)
    await club.bring_up_to_date()
    await club.seat_the_quick_table()
    began = time.time()
    timings = [await _restart(club) for _ in range(size.restarts - 1)]
    await process.stop(club.rig)
    spoilt = _spoil_a_message(club.rig)
    among = _median([*timings, await club.time_a_start()])
    _tell(report, f"A restart among {size.slow_tables} slow tables", among)
    report.target("that prompt, over one among none", among.prompt / alone.prompt, "<=", 2, "times")
    await _count_writes(run, club, began, spoilt)

    club = await run.open(Club, root=run.release, **_UNLIMITED)
    originals = await club.play_slow_tables(size.slow_moves)
    await club.seat_the_quick_table()
    await club.copy_until(originals, size.slow_tables)
    before = await club.time_a_start()
    _tell(report, f"The release's restart among {size.slow_tables} slow tables", before)
    bound = "" if before.prompt < PATIENCE_SECONDS else ", at most"
    ratio = among.prompt / min(before.prompt, PATIENCE_SECONDS)
    report.figure(f"today's time to the prompt over the release's{bound}", ratio, "times")


async def _restart(club):
    await process.stop(club.rig)
    return await club.time_a_start()


def _median(timings):
    return Timing(*map(median, zip(*timings, strict=True)))


def _tell(report, title, timing):
    report.heading(f"{title}, from starting the process")
    for name, seconds in (
        ("a click is answered", timing.answer),
        ("the next prompt", timing.prompt),
    ):
        if seconds < PATIENCE_SECONDS:
            report.figure(name, seconds, "s")
        else:
            print(f"  {name}: not within {PATIENCE_SECONDS} s")


def _spoil_a_message(rig):
    """The id of a room's message, now stored as out of date, at the table that is picked up last.

    Once that is rewritten, we know that the bot has looked at the others and left them alone.
    """
    with process.database(rig) as database:
        (message_id,) = database.execute(
            """SELECT message_id FROM messages JOIN tables ON subject = 'Table ' || id
               WHERE slot = 'room' ORDER BY json_extract(pending, '$.since'), id DESC"""
        ).fetchone()
        database.execute("UPDATE messages SET digest = '' WHERE message_id = ?", [message_id])
    return message_id


async def _count_writes(run, club, began, spoilt):
    report, gateway, unchanged = run.report, club.discord.gateway, "writes to unchanged messages"

    def mends():
        return [each for each in club.writes_since(began) if each.ids.get("message") == spoilt]

    deadline = time.time() + 300
    while not mends() and time.time() < deadline:
        await asyncio.sleep(0.5)
    await process.until_idle(club.rig, run.size.idle_seconds)
    report.target("writes to the one message that was out of date", len(mends()), "==", 1)
    others = len(club.writes_since(began)) - len(mends())
    report.target(f"{unchanged}, after the restart", others, "==", 0)
    for session, is_resumable in (("the same", True), ("a new", False)):
        dropped = time.time()
        await gateway.drop(2, is_resumable=is_resumable)
        await asyncio.wait_for(gateway.is_connected.wait(), 60)
        # discord.py waits 2 s for more servers before it says that a new session is ready.
        await asyncio.sleep(0 if is_resumable else 2.5)
        await process.until_idle(club.rig, run.size.idle_seconds)
        writes = len(club.writes_since(dropped))
        report.target(f"{unchanged}, after a 2 s reconnect to {session} session", writes, "==", 0)
