"""The computers' levels, hints and reviews."""

import re

import pytest

from bot.services import reviews
from engine import computer
from engine.computer import expert

SPADES = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | | |"


@pytest.fixture
def asked(monkeypatch):
    """The seat and level of each choice that a computer is asked for."""
    calls, choose = [], computer.choose

    def noting(view, level, rng):
        calls.append((view.seat, level))
        return choose(view, level, rng)

    monkeypatch.setattr(computer, "choose", noting)
    return calls


async def test_the_host_picks_the_level_but_a_stand_in_is_always_club(world, four, asked):
    amal, bilal, *_ = four
    await world.table(amal, bilal, settings={"level": "expert"})
    await bilal.leave()
    await amal.move("bid 7")
    assert asked[:3] == [(1, "club"), (2, "expert"), (3, "expert")]


async def test_the_first_hint_and_the_first_expert_need_no_preparing(world, four, asked):
    expert.network.cache_clear()
    await four[0].command("play", "dm", game="klabor", players=2, level="expert")
    await four[0].press("hint")
    assert "💡 **Bid " in four[0].screen.text
    await four[0].move("bid 2")
    assert {level for _, level in asked} == {"expert"}


@pytest.mark.settings(expert=False)
async def test_a_small_host_can_turn_the_expert_and_the_coach_off(world, four, asked):
    amal = four[0]
    await amal.command("play", "dm", game="klabor", players=2, level="expert")
    assert "hint" not in amal.screen.verbs
    assert "without the coach" in (await amal.tap_id("1:hint:1:1:")).text
    await amal.move("bid 2")
    await amal.propose("concede")
    assert {level for _, level in asked} == {"club"}
    assert amal.screen.verbs == ["rematch", "replay", "record"]


async def test_a_hint_is_private_and_the_table_is_told_that_it_was_used(world, four):
    amal, bilal, *_ = four
    world.dealer.stack(SPADES)
    await world.table(amal, bilal)
    assert "hint" not in bilal.screen.verbs
    assert "not your turn" in (await bilal.tap_id(amal.screen.id_for("hint"))).text
    await amal.press("hint")
    assert re.search(
        r"💡 \*\*Bid \d+\*\*\. About .* with spades as trump, and the bid makes", amal.screen.text
    )
    for other in (bilal.screen, world.room_table):
        assert re.findall("💡.*", other.text) == ["💡 Amal asked for a hint."]
    await amal.move("bid 7")
    assert "💡 **" not in bilal.screen.text + amal.screen.text


async def test_there_are_no_hints_in_a_rated_match(world, four):
    await world.table(*four)
    assert "hint" not in four[0].screen.verbs
    assert "no hints in a rated" in (await four[0].tap_id("1:hint:1:1:")).text


async def blunder(world, amal, bilal):
    """Amal names diamonds with seven top spades in her hand, and then concedes."""
    world.dealer.stack("AS KS QS JS TS 9S 8S AH 2H 2D 3D 2C 3C | | |")
    await world.table(amal, bilal)
    await amal.press("consider", argument="bid 13")
    await amal.move("bid 13")
    assert "until the match is over" in (await amal.tap_id("1:review:1:0:")).text
    await amal.move("trump D")
    await amal.propose("concede")


async def test_a_review_shows_a_mistake_on_the_table_as_it_stood_with_the_better_play_and_why(
    world, four
):
    amal, bilal, *_ = four
    await blunder(world, amal, bilal)
    review = (await amal.press("review")).said
    assert review.stored.is_ephemeral
    await amal.tap_id("1:decision:1:0:2", review)
    assert "You chose **♦ Diamonds**, and **♠ Spades** was better" in review.text
    assert re.search(r"💡 About \d+½? tricks with spades as trump", review.text)
    assert "spades A K Q J 10 9 8" in review.alt
    assert "Hand 1, before play" in (await amal.press("mistake", review)).text


def place(text):
    return re.search(r"Hand (\d+), (?:trick (\d+)|before play)", text).groups("0")


async def test_a_review_steps_through_every_decision_and_through_the_mistakes(world, four):
    amal = four[0]
    await amal.command("play", "dm", game="klabor", players=2)
    await world.play([amal])
    review = (await amal.press("review")).said
    sound, decisions = map(int, re.search(r"decisions: (\d+) of (\d+)", review.text).groups())
    gains = []
    while True:
        if "⚠️" in review.text:
            gains.append(float(re.search(r"in points: ([\d.]+)", review.text)[1]))
            assert place((await amal.press("mistake", review)).text) == place(review.text)
        if not (label := {"Worst mistake", "Next mistake"}.intersection(review.labels)):
            break
        await world.wait(10)
        await amal.tap(*label, review)
    assert len(gains) == decisions - sound > 0
    assert gains == sorted(gains, reverse=True)
    await amal.tap_id("1:decision:1:0:1", review)
    places = [place(review.text)]
    for _ in range(decisions - 1):
        await world.wait(10)
        await amal.tap("▶", review)
        places.append(place(review.text))
    assert len(set(places)) == decisions


async def test_a_review_opens_with_praise_for_the_best_play(world, four):
    amal = four[0]
    await amal.command("play", "dm", game="klabor", players=2)
    while not world.match().over:
        await amal.move(str(expert.choose(world.match().view(world.match().to_act))))
        await world.wait(10)
    review = (await amal.press("review")).said
    assert "Accuracy **100%**" in review.text
    assert "⭐ Your best play of the match" in review.text


async def test_stats_follow_accuracy_whether_or_not_the_match_was_reviewed(world, four):
    amal, bilal, *_ = four
    await blunder(world, amal, bilal)
    accuracy = re.search(r"Accuracy \*\*\d+%\*\*", (await amal.command("stats")).text)[0]
    assert accuracy != "Accuracy **100%**"
    assert accuracy in (await amal.press("review")).text


async def test_a_match_that_was_not_judged_as_it_ended_is_counted_once_it_is_reviewed(
    world, four, monkeypatch
):
    monkeypatch.setattr(reviews, "_MOST_ENDED", 0)
    amal, bilal, *_ = four
    await blunder(world, amal, bilal)
    assert "Accuracy" not in (await amal.command("stats")).text
    await amal.press("review")
    assert "Accuracy" in (await amal.command("stats")).text


async def test_on_a_shared_phone_a_review_names_the_seat_and_only_the_owner_is_counted(world, four):
    amal = four[0]
    world.draw_once()
    lobby = await world.lobby(amal, game="klabor", players=2)
    await amal.set_option(lobby, "circuits", "1")
    await amal.share_phone(lobby, "Nani")
    await world.start(amal, lobby)
    await world.play([amal])
    review, accuracies = (await amal.press("review")).said, {}
    for move in range(1, 3):
        await amal.tap_id(f"1:decision:1:0:{move}", review)
        whose = re.search(r"before play\*\* · (\w+)", review.text)[1]
        accuracies[whose] = re.search(r"Sound decisions: (\d+) of (\d+)", review.text).groups()
    assert set(accuracies) == {"Amal", "Nani"}
    kept = world.sql("SELECT sound, decisions FROM parties")
    assert kept == [tuple(map(int, accuracies["Amal"]))]


async def test_someone_who_left_a_match_is_still_named_in_its_statistics(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal, game="klabor", players=3)
    await amal.leave()
    await world.play([bilal])
    assert "Against Amal:" in (await bilal.command("stats")).text


async def test_someone_who_made_no_decision_has_nothing_to_review(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    await amal.propose("concede")
    assert "no decision to make" in (await amal.press("review")).text
