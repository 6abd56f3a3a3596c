"""Which backups are kept, and for how long."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.settings import Settings
from bot.store import Store
from bot.store.database import migrations


def named(days_ago, ending=".db"):
    return f"baithak-{datetime.now(UTC) - timedelta(days=days_ago):%Y-%m-%d}{ending}"


async def left_after_an_upgrade(folder, kept, *present):
    with closing(sqlite3.connect(folder / "baithak.db")) as old:
        old.executescript(f"{migrations()[0]}; PRAGMA user_version = 1")
    (folder / "backups").mkdir()
    for name in present:
        (folder / "backups" / name).touch()
    store = Store(Settings(database=folder / "baithak.db", backups_kept=kept))
    await store.database.open()
    await store.database.close()
    store.backups.daily()
    return {file.name for file in (folder / "backups").iterdir()}


async def test_daily_backups_do_not_push_out_the_one_from_before_an_upgrade(tmp_path):
    left = await left_after_an_upgrade(tmp_path, 1, named(1))
    assert left == {named(0), named(0, "-format-1.db")}


async def test_a_backup_from_before_an_upgrade_takes_no_daily_ones_place(tmp_path):
    assert named(1) in await left_after_an_upgrade(tmp_path, 2, named(1))


@pytest.mark.parametrize("kept", [0, 7])
async def test_a_backup_from_before_an_upgrade_goes_after_thirty_days(tmp_path, kept):
    young, old = named(29, "-format-1.db"), named(30, "-format-1.db")
    assert {young, old} & await left_after_an_upgrade(tmp_path, kept, young, old) == {young}


async def test_a_copy_that_a_crash_left_unfinished_is_deleted_and_the_hosts_own_are_not(tmp_path):
    unfinished, own = named(3, ".db.part"), named(400, "-mine.db")
    assert {unfinished, own} & await left_after_an_upgrade(tmp_path, 1, unfinished, own) == {own}
