import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as NotInTime
from playwright.sync_api import expect, sync_playwright

from tests.outside import launch_browser

TURN = re.compile(r"^(Pass|Keep|[♠♥♣♦]\ufe0e \w+|(\d+|[JQKA])[♠♥♣♦]\ufe0e)$")


@contextmanager
def demo(folder, *arguments):
    quick = {"BAITHAK_COMPUTER_SECONDS": "0.1", "BAITHAK_TRICK_SECONDS": "0.1"}
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser", *arguments],
        cwd=folder,
        env=os.environ | quick | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
            process.send_signal(signal.SIGINT)
            assert (process.wait(20), process.stderr.read()) == (0, "")
        finally:
            process.kill()


def test_a_browser_plays_a_hand_of_the_demo_against_the_clock(tmp_path):
    with sync_playwright() as playwright, demo(tmp_path) as address:
        page = launch_browser(playwright).new_page(viewport={"width": 390, "height": 900})
        page.goto(address)
        expect(page.get_by_text(re.compile(r"in 5[0-6] seconds")).first).to_be_visible(
            timeout=30_000
        )
        for _ in range(6):  # No tap is lost to the ticking of the clock.
            panels = (
                page.locator("main").get_by_text("No hand has been scored").locator("visible=true")
            )
            before = panels.count()
            page.get_by_role("button", name="Scores").click()
            expect(panels).to_have_count(before + 1)
            page.wait_for_timeout(370)
        scored = (
            page.locator("main")
            .get_by_text(re.compile(r"Hand \d+: .* bid \d+ and"))
            .locator("visible=true")
        )
        buttons = page.locator("button.component-button:enabled", has_text=TURN)
        for _ in range(200):
            if scored.count():
                break
            with suppress(NotInTime):
                buttons.first.click(timeout=500)
                page.wait_for_timeout(300)
        expect(scored.first).to_be_visible()
        expect(page.get_by_text("ran out of time")).to_have_count(0)
    assert list(tmp_path.iterdir()) == []


def test_the_demo_plays_the_game_that_is_asked_for(tmp_path):
    with sync_playwright() as playwright, demo(tmp_path, "--game", "klabber") as address:
        page = launch_browser(playwright).new_page()
        page.goto(address)
        expect(page.get_by_text("Klabber · table 1").last).to_be_visible(timeout=30_000)
