"""Purges, backups, /forget-me and long reads hold up no move."""

import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager
from functools import partial
from unittest.mock import patch

import pytest

from bot.store.backups import read_only
from bot.store.database import Database
from tests.bot.leagues.club import DAY
from tests.bot.past import FIRST_PLAYER, add_matches

GONE = 77
"""A server that the bot has left."""


def matches_of(world, guild_id):
    return world.sql("SELECT count(*) FROM tables WHERE guild_id = ?", guild_id)[0][0]


def left_long_ago(world, matches):
    add_matches(world, matches, guild_id=GONE)
    world.sql("INSERT INTO departed VALUES (?, ?)", GONE, world.env.now().timestamp() - 31 * DAY)


def on_disk(world):
    return b"".join(file.read_bytes() for file in world.settings.database.parent.iterdir())


@contextmanager
def backup_under_way(world):
    """A backup is one long read transaction."""
    with read_only(world.settings.database) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        yield


async def test_a_move_commits_in_the_middle_of_a_purge(world, four):
    await world.table(*four)
    left_long_ago(world, 2000)
    world.sql("CREATE TABLE seen (left_to_purge)")
    world.sql(
        f"""CREATE TRIGGER seeing AFTER INSERT ON moves BEGIN
            INSERT INTO seen SELECT count(*) FROM tables WHERE guild_id = {GONE}; END"""
    )
    app = world.bot.app
    save = world.bot.store.tables.save

    async def save_once_the_purge_has_begun(*given):
        app.scheduler.spawn(partial(app.privacy.note_servers, [world.guild.id]))
        while matches_of(world, GONE) == 2000:
            await asyncio.sleep(0)
        await save(*given)

    world.bot.store.tables.save = save_once_the_purge_has_begun
    await four[0].take_turn()
    ((left_to_purge,),) = world.sql("SELECT * FROM seen")
    assert 0 < left_to_purge < 2000
    assert matches_of(world, GONE) == 0


async def interrupt_a_purge(world):
    left_long_ago(world, 100)
    write = Database.write

    async def write_until_halfway(*given):
        if matches_of(world, GONE) <= 50:
            raise asyncio.CancelledError
        await write(*given)

    with patch.object(Database, "write", write_until_halfway):
        await world.restart()
    await world.stop()
    assert 0 < matches_of(world, GONE) < 100


async def test_a_purge_that_was_interrupted_is_finished_at_the_next_start(world):
    await interrupt_a_purge(world)
    await world.start_again()
    names = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    kept = {name for name in names if world.sql(f"SELECT * FROM {name}")}
    assert kept - {"outages"} == {"players", "heartbeat", "sqlite_sequence"}
    assert b"Player 1000" not in on_disk(world)


async def test_a_server_that_comes_back_in_mid_purge_keeps_only_its_new_matches(world):
    await interrupt_a_purge(world)
    world.env.create_guild("Back again", id=GONE)
    add_matches(world, 3, guild_id=GONE)
    await world.start_again()
    assert world.sql("SELECT id FROM tables") == [(1101,), (1102,), (1103,)]


async def test_forget_me_during_a_backup_stops_no_move_and_leaves_no_trace_after_it(world, four):
    (gone,) = world.people("Zubaida")
    await world.table(gone, game="deberc", players=2)
    await gone.propose("concede")
    await world.table(*four)
    # So that anything which waits for the backup outlasts the test's patience.
    await world.bot.store.database.write("PRAGMA busy_timeout = 60000")
    with backup_under_way(world):
        await gone.press("forget-me", (await gone.command("forget-me")).said)
        await four[0].take_turn()
        assert world.moves(2)[-1][1] == "player"
        assert b"Zubaida" in on_disk(world)
    await world.wait(6)
    assert b"Zubaida" not in on_disk(world)


async def test_a_trace_that_outlives_the_process_is_erased_at_the_next_start(world):
    (gone,) = world.people("Zubaida")
    await world.lobby(gone)
    with closing(sqlite3.connect(world.settings.database)) as keeping_the_log_open:
        keeping_the_log_open.execute("SELECT * FROM players").fetchall()
        with backup_under_way(world):
            await gone.press("forget-me", (await gone.command("forget-me")).said)
            await world.stop()
        assert b"Zubaida" in on_disk(world)
        await world.start_again()
        assert b"Zubaida" not in on_disk(world)


async def largest_transaction(world, job):
    """In steps of SQLite's virtual machine, which do not depend on the machine's speed."""
    database, steps = world.bot.store.database, []
    write_all = database.write_all

    def count():
        steps[-1] += 1

    async def counted(statements):
        steps.append(0)
        await write_all(statements)

    await database._writer.set_progress_handler(count, 1)
    database.write_all = counted
    await job()
    await database._writer.set_progress_handler(None, 1)
    return max(steps)


@pytest.mark.parametrize("job", ["purge", "forget"])
async def test_erasing_takes_no_larger_transactions_in_a_larger_database(make_world, job):
    async def erase(store):
        if job == "forget":
            return await store.privacy.forget(FIRST_PLAYER, ["Player 1000"], [])
        await store.purges.note_departures([], 0)
        await store.purges.begin(GONE)
        return await store.purges.finish(GONE)

    largest = []
    for matches in (500, 2000):
        async with make_world(f"{matches}") as world:
            add_matches(world, matches, guild_id=GONE)
            largest.append(await largest_transaction(world, partial(erase, world.bot.store)))
            assert not world.sql("SELECT * FROM seats WHERE name = 'Player 1000'")
    assert largest[1] < 2 * largest[0]


LONG_READS = {
    "career": lambda store: store.results.career(FIRST_PLAYER, GONE),
    "history": lambda store: store.results.of_player(1, None, reader=None, most=9, skip=0),
    "ratings": lambda store: store.results.rated_after(GONE, "deberc", 0, since=0),
    "voidings": lambda store: store.results.voidings(GONE),
    "names": lambda store: store.privacy.names_of(FIRST_PLAYER),
}


@pytest.mark.parametrize("read", LONG_READS)
async def test_a_move_is_made_while_a_long_read_is_under_way(world, four, read):
    await world.table(*four)
    store, is_free = world.bot.store, threading.Event()
    await store.database._long_reader.set_trace_callback(lambda _: is_free.wait(20))
    reading = asyncio.create_task(LONG_READS[read](store))
    await four[0].take_turn()
    was_under_way = not reading.done()
    is_free.set()
    await reading
    assert world.moves()[-1][1] == "player"
    assert was_under_way
