"""The demo in Chromium. The tests share one little server, and each works alone too."""

import re
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.demo.process import demo
from tests.demo.tab import DESKTOP, PHONE, Tab
from tests.outside import launch_browser

COUNT_BLANK_FRAMES = """() => {
    window.blanks = 0;
    (function look() {
        const pictures = [...document.querySelectorAll(".gallery img")];
        blanks += !(pictures.length && pictures.every(each => each.complete && each.naturalWidth));
        requestAnimationFrame(look);
    })();
}"""
OTHER_SCROLLERS = """() => [...document.querySelectorAll("body *")].filter(
    each => /auto|scroll/.test(getComputedStyle(each).overflow)
).length + (document.documentElement.scrollWidth > innerWidth)"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    with demo(folder, computer_seconds=0.25, sheet_seconds=60, expert=False) as started:
        yield started
    assert list(folder.iterdir()) == []


@pytest.fixture
def open_tab(browser, address):
    tabs = []

    def opened(at="", size=PHONE):
        tabs.append(Tab(browser.new_context(viewport=size), address + at))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.page.context.close()
        assert tab.errors == []
        assert [url for url in tab.fetched if not url.startswith(address)] == []


def test_a_hand_is_played_while_tapping_during_the_computers_moves(open_tab):
    tab, rng, taps = open_tab(), Random(1), []
    tab.main.get_by_label("Court Piece").check()
    tab.button("Play").click()
    expect(tab.moves.first).to_be_in_viewport()
    expect(tab.main.locator("time")).to_have_count(0)
    tab.page.evaluate(COUNT_BLANK_FRAMES)

    def open_and_close_the_menu():
        if tab.verb("move-on").count():
            return
        # Each press lasts long enough for a computer to move, and so to replace the button.
        tab.button("Menu").click(delay=rng.randint(250, 400))
        expect(tab.button("Close")).to_be_in_viewport()
        tab.button("Close").click()
        expect(tab.button("Close")).to_have_count(0)
        taps.append("Menu")

    tab.play_until(tab.verb("move-on"), open_and_close_the_menu)
    assert len(taps) > 4
    assert tab.page.evaluate("blanks") == 0
    assert tab.page.evaluate(OTHER_SCROLLERS) == 0


def test_two_members_in_two_tabs_take_a_lobby_to_its_deal(open_tab):
    omar, priya = open_tab("#Omar/cards"), open_tab("#Priya/dms", DESKTOP)
    omar.command("/play game:Deberc players:2 speed:120")
    omar.button("Invite").click()
    omar.verb("invitees").click()
    omar.sheet.get_by_label("Priya").check()
    omar.sheet.get_by_role("button", name="Done").click()

    priya.page.get_by_role("button", name="Baithak in #cards").click()
    priya.verb("come").click()
    expect(omar.text("Rated")).to_be_visible()
    omar.button("Start").click()

    for tab in (omar, priya):
        expect(tab.page.get_by_role("link", name="#deberc-")).to_be_visible()
        tab.go("DMs")
        expect(tab.main.get_by_alt_text("Your hand")).to_be_visible()
    countdown = omar.main.locator("time").last
    expect(countdown).to_have_text(re.compile(r"in 1\d\d seconds"))
    expect(countdown).not_to_have_text(countdown.text_content())


def test_the_welcomes_lobby_can_be_joined_by_a_member_who_has_a_turn_elsewhere(open_tab):
    tab = open_tab("#Oksana/welcome")
    tab.main.get_by_role("button", name="Play today").click()
    expect(tab.moves.first).to_be_visible()
    tab.go("New game")
    tab.go("Priya")
    tab.main.get_by_role("button", name="Open a lobby").click()
    code = tab.main.locator("code", has_text="/join").last.text_content()
    tab.go("Oksana")
    expect(tab.verb("join")).to_be_in_viewport()
    tab.command(code)
    expect(tab.sheet.locator("[name=code]")).to_have_value(code.removeprefix("/join "))
    tab.page.go_back()
    expect(tab.sheet).to_have_count(0)


def test_a_members_text_stays_text_through_a_form(open_tab):
    tab, name = open_tab("#Oksana/dms"), "<img src=x>**a** <@1> `b`"
    tab.command("/play game:Tarneeb mode:Pass-and-play")
    tab.verb("share").click()
    tab.sheet.get_by_role("textbox").fill(name)
    tab.sheet.get_by_role("button", name="Send").click()
    shown = tab.main.locator("strong", has_text="<img")
    assert shown.text_content().replace("\u200b", "") == name
    assert shown.locator("*").count() == 0


def test_an_organiser_starts_a_league_and_imports_a_file(open_tab):
    tab = open_tab("#Layla/cards")
    tab.go("New game")
    tab.main.get_by_label("Klabor").check()
    tab.main.get_by_role("button", name="Start a league").click()
    expect(tab.page.get_by_text("Tap Enter as each member")).to_be_visible()
    expect(tab.button("Enter")).to_be_in_viewport()
    tab.command("/league import", send=False)
    roster = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Team,Player 1\nAces,oksana\n"}
    tab.sheet.locator("[name=file]").set_input_files(roster)
    tab.sheet.locator("[name=league]").fill("clu")
    tab.sheet.get_by_role("button", name="Club Cup").click()
    tab.sheet.get_by_role("button", name="Send").click()
    expect(tab.text("Aces")).to_be_attached()


def test_the_welcome_teaches_a_game_and_starts_a_clock_once_one_is_picked(open_tab):
    tab = open_tab("#Oksana/dms")
    tab.go("New game")
    tab.main.get_by_label("Tarneeb").check()
    tab.button("Learn it").click()
    expect(tab.text("Also called")).to_be_in_viewport()
    expect(tab.main.locator("time", has_text="seconds")).to_have_count(0)
    tab.go("New game")
    tab.main.get_by_label("Clock").select_option("60")
    tab.button("Play").click()
    expect(tab.main.locator("time", has_text=re.compile(r"in [45]\d seconds"))).to_be_visible()


def test_a_game_that_is_asked_for_is_dealt_and_can_be_played_by_keyboard(browser, tmp_path):
    with demo(tmp_path, "--game", "klabor", expert=False) as address:
        tab = Tab(browser.new_context(viewport=PHONE), address)
        expect(tab.text("Klabor · table 1")).to_be_visible()
        expect(tab.moves.first).to_be_visible()
        for page in ("help", "rules game:Tarneeb"):
            tab.command(page)
        expect(tab.text("Also called")).to_be_in_viewport()
        expect(tab.page.get_by_role("button", name="Your turn")).to_be_visible()

        tab.go("New game")
        tab.page.reload()
        expect(tab.moves.last).to_be_in_viewport(ratio=1)

        first = tab.moves.first.element_handle()
        tab.page.keyboard.press("ArrowRight")
        tab.page.keyboard.press("Enter")
        first.wait_for_element_state("hidden")
        tab.page.keyboard.press("/")
        expect(tab.sheet.get_by_label("Command")).to_be_focused()
