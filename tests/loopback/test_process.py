"""The bot as a real process: starting, stopping, and the operator's commands beside it."""

import shutil
import signal

import pytest

from tests.loopback.players import Crowd, Party
from tests.loopback.rest import TOKEN
from tests.loopback.rig import loopback, until

QUICK = {"computer_seconds": 0, "trick_seconds": 0, "sheet_seconds": 0, "expert": False}


@pytest.fixture
async def rig(tmp_path):
    async with loopback(tmp_path, **QUICK) as made:
        yield made


async def playing(rig):
    party = Party(Crowd(rig), rig.discord.add_guild("Card Club"), 2, game="tarneeb")
    assert await rig.start(), rig.log
    await party.sit_down()
    assert await plays_on(rig)


async def plays_on(rig):
    def played():
        return rig.sql("SELECT count(*) FROM moves WHERE mover = 'player'")[0][0]

    before = played()
    return await until(lambda: played() >= before + 3, 60)


async def test_sigterm_stops_it_cleanly_and_a_second_process_is_refused(rig):
    await playing(rig)
    status, said = await rig.run("run")
    assert (status, "Another Baithak is using" in said) == (1, True)
    assert await rig.run("health") == (0, "The bot is connected, and writing to its database.\n")

    rig.process.send_signal(signal.SIGTERM)
    assert await rig.process.wait() == 0
    assert [line for line in rig.log if " INFO " not in line] == []
    assert TOKEN not in "".join(rig.log)
    assert not rig.database.with_name("baithak.db-wal").exists()
    assert await rig.start()
    assert await plays_on(rig)


async def test_a_backup_taken_during_play_is_restored_and_its_table_plays_on(rig):
    await playing(rig)
    assert (await rig.run("backup", "copy.db"))[0] == 0
    assert len(list((rig.folder / "backups").iterdir())) == 1
    rig.kill()
    await rig.process.wait()
    for lost in rig.folder.glob("baithak.db*"):
        lost.unlink()
    shutil.copy(rig.folder / "copy.db", rig.database)
    assert await rig.start()
    assert rig.sql("SELECT id, stage FROM tables") == [(1, "playing")]
    assert await plays_on(rig)
