"""`baithak setup`, against the loopback Discord."""

import asyncio
import io
import os
import stat
from pathlib import Path

import discord
import pytest

from bot import cli
from bot.delivery.permissions import NEEDED
from bot.hosting.env_file import with_token
from bot.settings import Settings
from tests.loopback.rest import TOKEN, Fault
from tests.loopback.rig import ROOT, loopback

ENV = Path(".env")


class Operator:
    def __init__(self, rig, monkeypatch, capsys):
        self.rig, self._monkeypatch, self._capsys = rig, monkeypatch, capsys

    async def pastes(self, *lines, at_a_terminal=False):
        """The exit status, and all that was printed."""
        typed = io.StringIO("".join(f"{each}\n" for each in lines))
        typed.isatty = lambda: at_a_terminal
        self._monkeypatch.setattr("sys.stdin", typed)
        self._monkeypatch.setattr("getpass.getpass", input)
        status = await asyncio.to_thread(cli.main, ["setup"])
        printed = "".join(self._capsys.readouterr())
        assert TOKEN not in printed
        return status, printed


@pytest.fixture
async def operator(tmp_path, monkeypatch, capsys):
    async with loopback(tmp_path, is_limited=False) as rig:
        monkeypatch.chdir(tmp_path)
        monkeypatch.delenv("DISCORD_TOKEN", raising=False)
        monkeypatch.setattr(discord.http.Route, "BASE", rig.environment["BAITHAK_API_URL"])
        yield Operator(rig, monkeypatch, capsys)


def saved_token():
    return Settings.load().token.get_secret_value()


async def test_after_setup_the_bot_runs_with_no_other_step(tmp_path):
    async with loopback(tmp_path, is_limited=False, expert=False) as rig:
        del rig.environment["DISCORD_TOKEN"]
        process = await rig.launch("setup")
        printed = (await process.communicate(f"{TOKEN}\n".encode()))[0].decode()
        assert process.returncode == 0, printed
        assert f"client_id={rig.discord.bot.id}&scope=bot+applications.commands" in printed
        assert f"permissions={NEEDED.value}" in printed
        assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
        assert await rig.start(), rig.log
        assert [line for line in rig.log if " discord." in line] == []


@pytest.mark.parametrize(
    "pasted",
    [
        "  {} ",
        '"{}"',
        "Bot {}.",
        "{0}{0}",
        "\x1b[200~{}\x1b[201~",
        "DISCORD_TOKEN={}",
        "export DISCORD_TOKEN='{}'",
        "\u200b{}\r",
    ],
)
async def test_what_is_copied_along_with_a_token_is_left_out(operator, pasted):
    assert (await operator.pastes(pasted.format(TOKEN)))[0] == 0
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("1234567890123456789", "the Application ID"),
        ("ab" * 32, "the Public Key"),
        ("Ab-_" * 8, "the Client Secret"),
        ("half.token", "not one whole token"),
        ("جهاز", "not one whole token"),
        ("some.other.token", "Discord rejected"),
        ("", "No token was given"),
    ],
)
async def test_a_wrong_paste_is_named_and_nothing_is_written(operator, pasted, said):
    status, printed = await operator.pastes(pasted)
    assert (status, said in printed, ENV.exists()) == (1, True, False)


async def test_at_a_terminal_it_asks_again(operator):
    status, _ = await operator.pastes("oops", "some.other.token", TOKEN, at_a_terminal=True)
    assert (status, saved_token()) == (0, TOKEN)


async def test_giving_up_at_a_terminal_is_a_failure(operator):
    status, _ = await operator.pastes("oops", at_a_terminal=True)
    assert (status, ENV.exists()) == (1, False)


async def test_nothing_is_written_while_discord_cannot_be_reached(operator):
    operator.rig.rest.faults.append(Fault(503))
    status, printed = await operator.pastes(TOKEN)
    assert (status, "could not be reached" in printed, ENV.exists()) == (1, True, False)


async def test_enter_keeps_the_token_that_is_there(operator):
    ENV.write_text(text := f"DISCORD_TOKEN='{TOKEN}'  # ours")
    assert ((await operator.pastes(""))[0], ENV.read_text()) == (0, text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_the_rest_of_the_file_is_kept_however_it_was_saved(operator, encoding):
    example = (ROOT / ".env.example").read_text() + "# Café du théâtre\nBAITHAK_ROOM_MINUTES=9"
    example = example.replace("\n", "\r\n")
    ENV.write_bytes(example.encode(encoding))
    assert (await operator.pastes(TOKEN))[0] == 0
    expected = example.replace("DISCORD_TOKEN=", f"DISCORD_TOKEN={TOKEN}")
    assert ENV.read_bytes() == expected.encode(encoding.removesuffix("-sig"))
    assert (saved_token(), Settings.load().room_minutes) == (TOKEN, 9)


async def test_a_linked_file_is_changed_where_it_is_and_is_closed_to_others(operator):
    (real := Path("shared.env")).touch()
    real.chmod(0o644)
    ENV.symlink_to(real)
    await operator.pastes(TOKEN)
    assert (ENV.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    assert (saved_token(), sorted(os.listdir())) == (TOKEN, [".env", "shared.env"])  # noqa: PTH208


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("A=1", "A=1\nDISCORD_TOKEN=new\n"),
        ("A=1\n\nDISCORD_TOKEN=\nB=2\n", "A=1\n\nDISCORD_TOKEN=new\nB=2\n"),
        ("DISCORD_TOKEN=old # live\nB=2", "#DISCORD_TOKEN=old # live\nDISCORD_TOKEN=new\nB=2"),
        ("export discord_token = old", "#export discord_token = old\nDISCORD_TOKEN=new\n"),
        ("DISCORD_TOKEN=new\nDISCORD_TOKEN=\n", "#DISCORD_TOKEN=new\nDISCORD_TOKEN=new\n"),
        ("#DISCORD_TOKEN=old\n", "#DISCORD_TOKEN=old\nDISCORD_TOKEN=new\n"),
        ('A="x\nDISCORD_TOKEN=y"\n', 'A="x\nDISCORD_TOKEN=y"\nDISCORD_TOKEN=new\n'),
        ("not a setting\n", "not a setting\nDISCORD_TOKEN=new\n"),
    ],
)
def test_setting_the_token_loses_no_line(before, after):
    assert with_token(before, "new") == after


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"bot_require_code_grant": True}, "Turn off Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.com"}, "Clear the Interactions Endpoint"),
        ({"integration_types_config": {"1": {}}}, "Turn on Guild Install"),
    ],
)
async def test_a_setting_that_is_in_the_way_is_named_and_the_token_is_still_saved(
    operator, setting, said
):
    operator.rig.discord.application |= setting
    status, printed = await operator.pastes(TOKEN)
    assert (status, said in printed, saved_token()) == (1, True, TOKEN)


async def test_a_private_bot_with_both_installs_has_nothing_in_its_way(operator):
    both = {"integration_types_config": {"0": {}, "1": {}}}
    operator.rig.discord.application |= both | {"bot_public": False}
    status, printed = await operator.pastes(TOKEN)
    assert (status, "only the application's owner" in printed) == (0, True)


async def test_it_says_when_the_environment_would_override_the_file(operator, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "some.other.token")
    status, printed = await operator.pastes(TOKEN)
    assert (status, "Unset DISCORD_TOKEN" in printed) == (1, True)
