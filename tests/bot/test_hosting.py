"""The operator's commands, backups and limits."""

import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot import cli
from bot.hosting import service
from bot.settings import Settings
from bot.store import Store
from bot.store.database import DatabaseUnusable, migrations
from tests.bot.world import code_in


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


def database_of_format(version, path="baithak.db"):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            f"{';'.join(migrations()[:version])}; PRAGMA user_version = {version}"
        )
        database.executescript("INSERT INTO players (user_id) VALUES (42)")


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(
            "SELECT user_version, user_id FROM pragma_user_version, players"
        ).fetchall()


def test_the_doctor_passes_a_sound_installation(capsys, monkeypatch):
    monkeypatch.setattr("PIL.features.check", lambda feature: True)  # FriBiDi is optional.
    Path(".env").write_text("DISCORD_TOKEN=very.secret.token")
    database_of_format(1)
    assert cli.main(["doctor"]) == 0
    said = capsys.readouterr().out
    assert [line[:4] for line in said.splitlines()] == ["ok  "] * 5
    assert ("will be upgraded" in said, "secret" in said) == (True, False)
    assert contents("baithak.db") == [(1, 42)]


@pytest.mark.parametrize(
    ("env", "finding"),
    [
        ("BAITHAK_DATABSE=x.db", "Did you mean BAITHAK_DATABASE?"),
        ("BAITHAK_SERVERS=1,two", "BAITHAK_SERVERS: "),
        ("DISCORD_TOKEN=clientsecret", "does not look like"),
        ("BAITHAK_DATABASE=.env", "not a database"),
        ("BAITHAK_DATABASE=newer.db", "newer version"),
    ],
)
def test_the_doctor_names_what_is_wrong(capsys, env, finding):
    database_of_format(99, "newer.db")
    Path(".env").write_text(env)
    assert cli.main(["doctor"]) == 1
    assert any(
        line.startswith("FAIL") and finding in line for line in capsys.readouterr().out.splitlines()
    )


def test_the_doctor_notices_that_text_cannot_be_shaped(capsys, monkeypatch):
    monkeypatch.setattr("PIL.features.check", lambda feature: False)
    assert cli.main(["doctor"]) == 1
    assert "FAIL Text shaping: FriBiDi is not installed" in capsys.readouterr().out


def test_a_bot_that_is_not_running_is_not_healthy():
    assert cli.main(["health"]) == 1
    assert not Path("baithak.db").exists()
    database_of_format(1)
    assert cli.main(["health"]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="systemd")
def test_systemd_is_told_that_the_bot_is_alive(monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        monkeypatch.setenv("NOTIFY_SOCKET", "notify")
        service._tell_systemd("WATCHDOG=1")
        assert systemd.recv(64) == b"WATCHDOG=1"


@pytest.mark.parametrize("target", ["baithak.db", "./baithak.db-wal", ".env", ".", "no/folder.db"])
def test_a_backup_overwrites_nothing_but_an_earlier_backup(target):
    Path(".env").write_text("# mine")
    database_of_format(1)
    assert [cli.main(["backup", name]) for name in (target, "copy.db", "copy.db")] == [1, 0, 0]
    assert contents("copy.db") == contents("baithak.db") == [(1, 42)]
    assert Path(".env").read_text() == "# mine"


def test_one_backup_is_taken_a_day_and_the_oldest_go():
    database_of_format(1)
    Path("backups").mkdir()
    for name in ("baithak-2020-01-01-format-1.db", "baithak-2020-01-02.db", "mine.db"):
        Path("backups", name).touch()
    for _ in range(2):
        Store(Settings(backups_kept=2)).backups.daily()
    older, today, other = sorted(Path("backups").iterdir())
    assert (older.name, other.name) == ("baithak-2020-01-02.db", "mine.db")
    assert contents(today) == [(1, 42)]


async def test_a_database_is_backed_up_before_it_is_upgraded_and_not_upgraded_if_it_cannot_be():
    database_of_format(1)
    with pytest.raises(DatabaseUnusable):
        await Store(Settings(backup_folder="baithak.db")).database.open()
    assert contents("baithak.db") == [(1, 42)]
    database = Store(Settings()).database
    await database.open()
    await database.close()
    assert contents("baithak.db") == [(len(migrations()), 42)]
    assert list(map(contents, Path("backups").iterdir())) == [[(1, 42)]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_env_is_read_as_windows_editors_save_it(encoding):
    lines = 'DISCORD_TOKEN = "a.b.c" ', "BAITHAK_DATABASE=C:\\new\\café.db", "BAITHAK_SERVERS=1; 2"
    Path(".env").write_bytes("\r\n".join(lines).encode(encoding))
    read = Settings.load()
    assert read.token.get_secret_value() == "a.b.c"
    assert (str(read.database), read.servers) == ("C:\\new\\café.db", {1, 2})


@pytest.mark.settings(servers="1")
async def test_a_server_that_is_not_on_the_list_is_refused(world, four):
    assert "kept for other servers" in (await four[0].command("play", game="tarneeb")).text
    assert not world.sql("SELECT * FROM tables")


@pytest.mark.settings(tables_per_server=1, tables_in_all=2)
async def test_past_the_limit_for_a_server_or_the_bot_a_table_is_politely_refused(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal)
    assert "which is its limit" in (await bilal.command("play", game="400")).text
    await bilal.command("play", "dm", game="400")
    assert "every table that I can run" in (await chandni.command("play", "dm", game="400")).text
    assert "Chandni" in (await chandni.command("join", code=code_in(lobby))).text
    await world.wait(181)
    await chandni.command("play", "dm", game="400")
    assert world.last_table == 3


async def test_a_turn_during_which_moves_could_not_be_stored_is_given_afresh(world, four):
    await world.table(*four)
    await world.wait(1)
    world.sql("CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT raise(FAIL, 'full'); END")
    await four[0].move("bid 7")
    world.sql("DROP TRIGGER full")
    await world.wait(51)
    assert len(world.moves()) == 1
    await world.wait(51)
    assert world.moves()[-1][1] == "timeout"
    world.expected_errors = 1


async def test_when_the_bot_is_removed_a_servers_matches_end_and_cost_nobody_anything(world, four):
    await world.table(*four)
    await world.remove_bot()
    assert world.sql("SELECT DISTINCT stake FROM parties") == [("nothing",)]


async def test_a_deleted_table_message_comes_straight_back(world, four):
    await world.table(*four)
    world.env.backend.delete_message(world.room.id, (deleted := world.room_table).id)
    await world.env.settle()
    assert (world.room_table.id != deleted.id, "hand" in world.room_table.verbs) == (True, True)
