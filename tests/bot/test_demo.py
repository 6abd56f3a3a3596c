import re

from playwright.sync_api import expect, sync_playwright

from tests.demo import demo, play_until
from tests.outside import launch_browser


def test_a_browser_plays_a_hand_of_the_demo_against_the_clock(tmp_path):
    with sync_playwright() as playwright, demo(tmp_path, BAITHAK_EXPERT="false") as address:
        page = launch_browser(playwright).new_page(viewport={"width": 390, "height": 900})
        page.goto(address)
        expect(page.get_by_text(re.compile(r"in 5[0-6] seconds")).first).to_be_visible(
            timeout=30_000
        )
        main = page.locator("main")
        panels = main.get_by_text("No hand has been scored").locator("visible=true")
        for _ in range(3):  # No tap is lost to the ticking of the clock.
            for label, count in (("Scores", 1), ("Close", 0)):
                main.get_by_role("button", name=label, exact=True).click()
                expect(panels).to_have_count(count)
                page.wait_for_timeout(370)
        play_until(page, r"Hand \d+: .* bid \d+ and")
        expect(page.get_by_text("ran out of time")).to_have_count(0)
    assert list(tmp_path.iterdir()) == []


def test_the_demo_plays_the_game_that_is_asked_for(tmp_path):
    with sync_playwright() as playwright, demo(tmp_path, "--game", "klabber") as address:
        page = launch_browser(playwright).new_page()
        page.goto(address)
        expect(page.get_by_text("Klabber · table 1").last).to_be_visible(timeout=30_000)
