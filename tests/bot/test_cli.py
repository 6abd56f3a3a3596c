import io
import re
import sqlite3
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import discord
import pytest

from bot import cli
from bot.settings import Settings
from bot.store import Store
from bot.store.database import DatabaseUnusable
from tests.engine.games.test_tarneeb import played

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


def test_replay_prints_the_score_sheet(capsys):
    match = played(9, 7).named(["Amal", "Bilal\x1b[2J", None, "Dmytro"]).apply("award 1")
    Path("match.txt").write_text(match.record(), encoding="utf-16")
    assert cli.main(["replay", "match.txt"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Tarneeb",
        "Blue: Amal and Seat 2",
        "Orange: Bilal [2J and Dmytro",
        "Hand 1: Amal bid 9 and went down with 7. Blue −9, Orange +6",
        "Score: Blue −9, Orange 6",
        "Won by Bilal [2J and Dmytro.",
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("arguments", "code", "expected"),
    [
        (["replay", "match.txt"], 0, "Hand 1: أمل bid 9 and went down with 7. Blue −9"),
        (["replay", "партия.txt"], 1, "партия.txt: "),
        (["doctor"], 0, "данные.db is sound"),
        (["backup", "копия.db"], 0, "backed up in копия.db"),
        (["backup", "\udcff.db"], 0, "backed up in \\udcff.db"),
    ],
)
def test_output_is_utf_8_whatever_the_code_page(monkeypatch, encoding, arguments, code, expected):
    Path("match.txt").write_text(played(9, 7).named(["أمل", None, None, None]).record(), "utf-8")
    sqlite3.connect("данные.db").execute("PRAGMA user_version = 1").connection.close()
    monkeypatch.setenv("BAITHAK_DATABASE", "данные.db")
    monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
    monkeypatch.setattr("PIL.features.check", lambda feature: True)  # FriBiDi is optional.
    output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(sys, "stderr", output)
    assert cli.main(arguments) == code
    assert expected in output.buffer.getvalue().decode()


@pytest.fixture
def home(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    return home


@pytest.mark.parametrize("setting", ["database", "backup_folder"])
def test_a_tilde_in_a_setting_is_the_home_directory(home, setting):
    Path(".env").write_text(f"BAITHAK_{setting.upper()}=~/cards")
    assert getattr(Settings.load(), setting) == home / "cards"


def test_a_tilde_in_an_argument_is_the_home_directory(home):
    (home / "match.txt").write_text(played(9, 7).record())
    sqlite3.connect("baithak.db").execute("PRAGMA user_version = 1").connection.close()
    assert cli.main(["replay", "~/match.txt"]) == 0
    assert cli.main(["backup", "~/copy.db"]) == 0
    assert (home / "copy.db").exists()


def test_a_file_whose_name_only_begins_with_a_tilde_is_read():
    Path("~match.txt").write_text(played(9, 7).record())
    assert cli.main(["replay", "~match.txt"]) == 0


def test_a_database_that_is_already_in_a_folder_named_tilde_stays_in_use(home, caplog):
    Path("~").mkdir()
    Path("~/baithak.db").touch()
    Path(".env").write_text("BAITHAK_DATABASE=~/baithak.db")
    assert Settings.load().database == Path.cwd() / "~" / "baithak.db"
    assert f"move it to {home / 'baithak.db'}" in caplog.text


def test_replay_names_the_line_that_is_wrong(capsys):
    Path("match.txt").write_text("game tarneeb\ndealer 0\n\nbid 7\n")
    assert cli.main(["replay", "match.txt"]) == 1
    assert capsys.readouterr().err == "match.txt: line 4: nobody can bid 7: a deal is due\n"
    assert cli.main(["replay", "missing.txt"]) == 1
    assert "No such file" in capsys.readouterr().err


def test_with_no_token_it_says_how_to_get_one(capsys, monkeypatch):
    Path(".env").write_text((ROOT / ".env.example").read_text())
    assert cli.main(["run"]) == 1
    assert "baithak setup" in capsys.readouterr().err
    assert not Path("baithak.db").exists()

    started = []
    monkeypatch.setattr(cli, "_demo", lambda _, game, open_browser: started.append(game))
    assert cli.main(["run", "--or-demo"]) == 0
    assert ("make setup" in capsys.readouterr().out, started) == (True, [None])


class Unauthorised(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(401)
        self.send_header("Content-Length", "0")
        self.end_headers()


def test_a_rejected_token_gets_a_clear_message_that_does_not_repeat_it(capsys, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Unauthorised) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
        assert cli.main(["run"]) == 1
        server.shutdown()
    said = capsys.readouterr().err
    assert ("Discord rejected DISCORD_TOKEN" in said, "not.a.token" in said) == (True, False)
    assert not Path("baithak.db").exists()


def test_a_bad_setting_is_named(capsys, monkeypatch):
    monkeypatch.setenv("BAITHAK_LOBBY_MINUTES", "soon")
    assert cli.main(["run"]) == 1
    assert capsys.readouterr().err.startswith("BAITHAK_LOBBY_MINUTES: ")


def test_the_example_file_lists_every_setting_with_its_default():
    example = (ROOT / ".env.example").read_text()
    listed = {name.lower() for name in re.findall(r"^#BAITHAK_(\w+)=", example, re.MULTILINE)}
    assert listed == set(Settings.model_fields) - {"token"}
    defaults = Settings()
    Path(".env").write_text(example.replace("#BAITHAK", "BAITHAK"))
    assert Settings.load().model_dump() == defaults.model_dump()


async def test_a_database_from_a_newer_version_is_refused_untouched():
    path = Path("newer.db")
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(DatabaseUnusable, match="newer version"):
        await Store(Settings(database=path)).database.open()
    assert path.read_bytes() == before
