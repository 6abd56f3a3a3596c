"""One browser tab of the demo, used as a person would."""

import re

from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 390, "height": 750}, {"width": 1280, "height": 800}
expect.set_options(timeout=20_000)


class Tab:
    def __init__(self, context, address):
        self.page, self.errors, self.fetched = context.new_page(), [], []
        self.page.on("pageerror", self.errors.append)
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.goto(address)
        self.main, self.sheet = self.page.locator("main"), self.page.get_by_role("dialog")
        self.moves = self.main.locator('button[data-key^="1:move:"]:enabled')

    def button(self, label):
        return self.main.get_by_role("button", name=label, exact=True).last

    def text(self, pattern):
        return self.main.get_by_text(re.compile(pattern)).last

    def go(self, name):
        """To a place, or to another member."""
        link = self.page.locator("header").get_by_role("link", name=name)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def command(self, typed, *, send=True):
        self.page.get_by_role("button", name="Commands").click()
        self.page.keyboard.insert_text(typed)
        self.page.keyboard.press("Enter")
        if send and ":" in typed:
            self.sheet.get_by_role("button", name="Send").click()

    def move(self):
        """Pass, or else take the first thing on offer; and wait until the bot has taken it."""
        expect(self.moves.first).to_be_visible()
        passes = self.moves.filter(has_text="Pass")
        button = (passes if passes.count() else self.moves).first.element_handle()
        button.click()
        button.wait_for_element_state("hidden")

    def verb(self, verb):
        return self.main.locator(f'[data-key^="1:{verb}:"]').last

    def play_until(self, awaited, between_moves=lambda: None):
        while True:
            expect(awaited.or_(self.moves).first).to_be_visible()
            if awaited.count():
                return
            self.move()
            between_moves()
