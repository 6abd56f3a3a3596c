"""Install Baithak in a clean environment outside the checkout, and play it there.

`python -m tests.install wheel` builds a wheel from the working tree, and `git` installs the last
commit by its URL.
"""

import argparse
import asyncio
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.demo.process import demo
from tests.demo.tab import Tab
from tests.loopback.players import Crowd, Party
from tests.loopback.rig import ROOT, loopback, until
from tests.outside import launch_browser

QUICK = {"computer_seconds": 0, "trick_seconds": 0}


def install(source, python, folder):
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    pip = [folder / "venv/bin/pip", "--quiet", "--disable-pip-version-check"]
    if source == "wheel":
        copy = shutil.copytree(
            ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info")
        )
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, copy], check=True)
        shutil.rmtree(copy)
    by_git = f"git+file://localhost{ROOT}"  # An older pip takes no URL without a host.
    address = next(folder.glob("*.whl")).as_uri() if source == "wheel" else by_git
    pinned = ["--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*pip, "install", *pinned, f"baithak @ {address}"], check=True)
    return str(folder / "venv/bin/baithak")


async def play_a_hand(baithak, folder):
    async with loopback(folder, command=[baithak], is_limited=False, **QUICK) as rig:
        status, findings = await rig.run("doctor")
        assert status == 0, findings
        party = Party(Crowd(rig), rig.discord.add_guild("Card Club"), 2, game="deberc")
        assert await rig.start(), rig.log
        await party.sit_down()
        played = "SELECT 1 FROM moves WHERE line LIKE 'play%'"
        assert await until(lambda: len(rig.sql(played)) >= 32, 90), rig.log
        assert [line for line in rig.log if " INFO " not in line] == []


def play_the_demo(tab):
    tab.button("Play").click()
    tab.button("Hint").click()  # A hint takes the weights.
    tab.text("💡").wait_for()
    tab.play_until(tab.text("Your lead|Your turn"))
    assert tab.errors == []


def data_files(root):
    """The page, the weights, the words and the migrations."""
    found = (
        each for package in ("bot", "engine", "renderers") for each in (root / package).rglob("*.*")
    )
    return {each.relative_to(root) for each in found if each.suffix not in (".py", ".pyc")}


def main(source, python):
    with TemporaryDirectory() as name:
        baithak = install(source, python, folder := Path(name))
        (packages,) = folder.glob("venv/lib/*/site-packages")
        # A checkout in which the tests have run has numba's cache too.
        wanted = {each for each in data_files(ROOT) if "__pycache__" not in each.parts}
        assert data_files(packages) == wanted, data_files(packages) ^ wanted
        asyncio.run(play_a_hand(baithak, folder))
        with (
            sync_playwright() as playwright,
            demo(folder, installed=baithak) as address,
        ):
            play_the_demo(Tab(launch_browser(playwright), address))
    print(f"Installed from {source}: `baithak run` and `baithak demo` both play.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "git"])
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    main(given.source, given.python)
