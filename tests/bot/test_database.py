"""Transactions on a real database file."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from bot.settings import Settings
from bot.store import Store


@pytest.fixture
async def database(tmp_path):
    database = Store(Settings(database=tmp_path / "baithak.db")).database
    await database.open()
    yield database
    await database.close()


def adding(*user_ids):
    return [("INSERT INTO players (user_id) VALUES (?)", [each]) for each in user_ids]


def committed(folder):
    with closing(sqlite3.connect(folder / "baithak.db")) as outside:
        return [each for (each,) in outside.execute("SELECT user_id FROM players ORDER BY id")]


def block_the_loop_until(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.005)


async def test_a_transaction_commits_without_coming_back_to_the_event_loop(database, tmp_path):
    writing = asyncio.create_task(database.write_all(adding(1, 2, 3)))
    await asyncio.sleep(0)
    block_the_loop_until(lambda: committed(tmp_path))
    assert committed(tmp_path) == [1, 2, 3]
    await writing


async def test_a_transaction_that_fails_leaves_nothing_and_spoils_no_other(database, tmp_path):
    reports = []
    database.when_failing = lambda: reports.append("failing")
    writes = (database.write_all(adding(*each)) for each in [(1, 2), (3, 1), (4, 5)])
    _, failure, _ = await asyncio.gather(*writes, return_exceptions=True)
    assert isinstance(failure, sqlite3.IntegrityError)
    assert committed(tmp_path) == [1, 2, 4, 5]
    assert reports == []  # The fault was in that write, so it is no outage.


async def test_a_commit_that_fails_is_rolled_back(database, tmp_path):
    orphan = [("PRAGMA defer_foreign_keys = ON", []), ("INSERT INTO bans VALUES (1, 99, '')", [])]
    with pytest.raises(sqlite3.IntegrityError):
        await database.write_all([*adding(1), *orphan])
    await database.write_all(adding(2, 3))
    assert committed(tmp_path) == [2, 3]


async def test_a_cancelled_caller_leaves_no_transaction_half_done(database, tmp_path):
    writing = asyncio.create_task(database.write_all(adding(1, 2)))
    await asyncio.sleep(0)
    writing.cancel()
    await database.write_all(adding(3, 4))
    assert committed(tmp_path) == [1, 2, 3, 4]
