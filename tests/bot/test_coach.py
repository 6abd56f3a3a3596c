"""The computers' levels, hints and reviews."""

import re

import pytest

from engine import computer
from engine.computer import expert

SPADES = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | | |"


@pytest.fixture(autouse=True, scope="module")
def compiled():
    expert.prepare()


@pytest.fixture
def asked(monkeypatch):
    """The seat, level and budget of each choice that a computer is asked for."""
    calls, choose = [], computer.choose

    def noting(view, level, rng, playouts):
        calls.append((view.seat, level, playouts))
        return choose(view, level, rng, playouts)

    monkeypatch.setattr(computer, "choose", noting)
    return calls


async def test_the_host_picks_the_level_but_a_stand_in_is_always_club(world, four, asked):
    amal, bilal, *_ = four
    await world.table(amal, bilal, settings={"level": "expert"})
    await bilal.leave()
    await amal.move("bid 7")
    assert [call[:2] for call in asked[:3]] == [(1, "club"), (2, "expert"), (3, "expert")]


async def test_experts_play_as_club_until_they_are_compiled(world, four, asked, monkeypatch):
    monkeypatch.setattr(expert, "is_ready", lambda: False)
    await four[0].command("play", "dm", game="klabor", players=2, level="expert")
    assert "coach is busy" in (await four[0].press("hint")).text
    await four[0].move("bid 2")
    assert {level for _, level, _ in asked} == {"club"}


@pytest.mark.settings(expert=False)
async def test_a_small_host_can_turn_the_expert_and_the_coach_off(world, four, asked):
    amal = four[0]
    await amal.command("play", "dm", game="klabor", players=2, level="expert")
    assert "hint" not in amal.screen.verbs
    assert "without the coach" in (await amal.tap_id("1:hint:1:1:")).text
    await amal.move("bid 2")
    await amal.propose("concede")
    assert {level for _, level, _ in asked} == {"club"}
    assert amal.screen.verbs == ["rematch", "replay", "record"]


@pytest.mark.settings(computer_seconds=10)
async def test_experts_that_must_think_at_once_share_the_budget(world, asked):
    for person in world.people(*"ABCDEF"):
        await person.command("play", "dm", game="klabor", players=2, level="expert")
        await person.move("bid 2")
    await world.wait(10)
    budgets = [playouts for _, _, playouts in asked]
    assert (len(budgets), min(budgets) * 3 <= max(budgets)) == (6, True)


async def test_a_hint_is_private_and_the_table_is_told_that_it_was_used(world, four):
    amal, bilal, *_ = four
    world.dealer.stack(SPADES)
    await world.table(amal, bilal)
    assert "hint" not in bilal.screen.verbs
    assert "not your turn" in (await bilal.tap_id(amal.screen.id_for("hint"))).text
    await amal.press("hint")
    assert re.search(r"💡 \*\*13\*\*\. .*longest suit has 13", amal.screen.text)
    for other in (bilal.screen, world.room_table):
        assert re.findall("💡.*", other.text) == ["💡 Amal asked for a hint."]
    await amal.move("bid 7")
    assert "💡 **" not in bilal.screen.text + amal.screen.text


async def test_there_are_no_hints_in_a_rated_match(world, four):
    await world.table(*four)
    assert "hint" not in four[0].screen.verbs
    assert "no hints in a rated" in (await four[0].tap_id("1:hint:1:1:")).text


async def test_a_review_shows_a_clear_mistake_and_opens_the_replay_there(world, four):
    amal, bilal, *_ = four
    world.dealer.stack(SPADES)
    await world.table(amal, bilal)
    assert "until the match is over" in (await amal.tap_id("1:review:1:0:")).text
    await amal.press("consider", argument="bid 13")
    await amal.move("bid 13")
    await amal.move("trump H")
    await world.play([amal, bilal], until=lambda: world.match().sheet)
    await amal.propose("concede")
    review = (await amal.press("review")).said
    assert review.stored.is_ephemeral
    assert (
        "**Hand 1, before play**\nYou chose **♥ Hearts**, and **♠ Spades** was better"
        in review.text
    )
    assert "Hand 1, before play" in (await amal.press("mistake", review)).text


async def test_a_review_opens_a_later_mistake_at_its_own_trick(world, four):
    amal = four[0]
    await amal.command("play", "dm", game="klabor", players=2)
    await world.play([amal])
    review = (await amal.press("review")).said
    where = r"Hand (\d+), (?:trick (\d+)|before play)"
    places = re.findall(where, review.text)
    mistakes = [b["custom_id"] for b in review.buttons if ":mistake:" in b["custom_id"]]
    opened = [(await amal.tap_id(each, review)).text for each in mistakes]
    assert any(trick for _, trick in places)
    assert [re.search(where, text).groups("") for text in opened] == places
