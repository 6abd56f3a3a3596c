"""Film a hand of Tarneeb in the demo, for the README. The player follows the coach's hints."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.demo.process import demo
from tests.demo.tab import Tab
from tests.loopback.rig import ROOT
from tests.outside import launch_browser

SIZE = {"width": 390, "height": 750}
OTHERS_MS, OWN_MS, LAST_MS = 420, 900, 4000
_SOLID = str.maketrans("♧♢", "♣♦", "\ufe0e")
_PICTURE = "document.querySelector('.gallery img')?.src"


def film(tab):
    """Each screen of the hand, and how long to show it; or None once the player has passed."""
    tab.button("Play").click()
    shots, shown = [], None
    while True:
        shown = tab.page.wait_for_function(f"old => {_PICTURE} != old && {_PICTURE}", arg=shown)
        shown = shown.json_value()
        is_turn, is_over = tab.moves.count(), tab.verb("move-on").count()
        shots.append((photograph(tab), LAST_MS if is_over else OWN_MS if is_turn else OTHERS_MS))
        if is_over:
            return shots
        if is_turn and follow_the_hint(tab) == "Pass":
            return None


def photograph(tab):
    tab.page.mouse.move(0, 0)
    top = tab.page.locator("header").bounding_box()["height"]
    clip = {"x": 0, "y": top, "width": SIZE["width"], "height": SIZE["height"] - top}
    return Image.open(BytesIO(tab.page.screenshot(clip=clip))).convert("RGB")


def follow_the_hint(tab):
    labels, advised = tab.moves.all_text_contents(), ""
    if len(labels) > 1:
        tab.button("Hint").click()
        advised = tab.text("💡.*\\. ").locator("strong").first.text_content().split()[-1]
    solid = [each.translate(_SOLID).split()[-1] for each in labels]
    tab.moves.nth(solid.index(advised.translate(_SOLID)) if advised else 0).click()
    return advised


def save(frames, durations):
    """All the frames share a palette, so that only what changes is stored."""
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(frames)))
    for at, frame in enumerate(frames):
        strip.paste(frame, (0, at * frame.height))
    palette = strip.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    path = ROOT / "docs/pictures/hand.gif"
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def take(browser):
    with TemporaryDirectory() as folder, demo(folder, computer_seconds=1, trick_seconds=1) as at:
        return film(Tab(browser.new_context(viewport=SIZE), at))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = launch_browser(playwright)
        while not (shots := take(chromium)):
            print("The player did not win the bidding, so the hand is dealt again.")
    save(*map(list, zip(*shots, strict=True)))
