"""The result, and what leads on from it."""

import re

import pytest

from bot.locales import catalogue
from bot.screens.direction import directed
from tests.releases import readings

pytestmark = pytest.mark.usefixtures("few_pictures")


@pytest.fixture
async def won(world, four):
    """Amal and Chandni have won a rated match, in its second hand."""
    world.dealer.stack("")
    world.dealer.stack("AKQJT98765432.S")
    await world.table(*four, settings={"target": "31"})
    for person in four:
        await person.move("pass")
    await world.play(four, until=lambda: "play-out" in four[0].screen.verbs)
    await four[0].press("play-out")
    await four[1].propose("concede")
    await four[3].press("answer", argument="concede yes")


@pytest.mark.usefixtures("won")
async def test_the_result_names_everyone_with_the_ratings_that_stats_gives(world, four):
    announcement = next(m for m in world.messages(world.channel) if "call-me" in m.verbs)
    ratings = [await readings.rating(person, "tarneeb") for person in four]
    for message in (announcement, four[1].screen):
        assert "Bilal and Dmytro: **0**" in message.text
        shown = re.findall(r"(\d+) \(([+−]\d+)\)", message.text)
        assert [(int(n), int(by.replace("−", "-"))) for n, by in shown] == [
            (n, n - 1000) for n in ratings
        ]


@pytest.mark.usefixtures("won")
async def test_the_result_leads_to_a_replay_that_has_the_auction_and_jumps_to_a_hand(four):
    amal = four[0]
    replay = (await amal.press("replay")).said
    assert "Dmytro: passed" in replay.text
    await amal.choose(replay, "step", "Hand 2")
    assert "Amal: bid 7" in replay.text
    assert "Amal: spades A K Q J 10 9 8 7 6 5 4 3 2" in replay.alt


@pytest.mark.usefixtures("won")
async def test_history_names_partners_and_stats_has_head_to_head_and_can_be_shared(world, four):
    amal, bilal, *_ = four
    assert (await amal.command("history")).says(
        "history-with", partners="Chandni", against="Bilal, Dmytro"
    )
    theirs = await amal.command("stats", member=bilal.member)
    assert theirs.says("stats-against", name="Amal", won=0, played=1)
    await amal.press("share-stats", (await amal.command("stats")).said)
    assert world.messages(world.channel)[-1].says("stats-against", name="Bilal", won=1, played=1)


@pytest.mark.parametrize("language", ["en", "hi", "ru"])
@pytest.mark.parametrize(
    ("key", "values"),
    [("also-called", {"names": "Tarnib, طرنيب"}), ("button-uncover", {"name": "سلمى"})],
)
def test_an_arabic_word_does_not_turn_a_line_of_another_language_round(language, key, values):
    line = catalogue(language)(key, **values)
    assert directed(line) == line
    assert re.search("\u2068[\u0600-\u06ff]+\u2069", line)
