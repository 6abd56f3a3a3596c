"""Keeping a hand moving, and keeping the game in view."""

import pytest

from bot.locales import catalogue
from renderers.phrases import Phrases

pytestmark = pytest.mark.usefixtures("few_pictures")

REAL_PAUSES = {"computer_seconds": 1.5, "trick_seconds": 3, "sheet_seconds": 7}


def panels(world, person):
    seen = world.messages(person.user.dm_channel, person)
    return [message for message in seen if message.stored.is_ephemeral and "close" in message.verbs]


@pytest.mark.settings(**REAL_PAUSES)
async def test_a_fast_table_waits_a_third_as_long_for_a_computer(world, four):
    waits = []
    for person, pace in zip(four, ("normal", "fast"), strict=False):
        await person.command("play", "dm", game="400", pace=pace)
        await person.move("bid 3")
        waits += world.sql("SELECT due - changed_at FROM tables WHERE id = ?", world.last_table)
    assert waits == [(1.5,), (0.5,)]


@pytest.mark.settings(**REAL_PAUSES)
async def test_the_next_hand_begins_when_everyone_has_read_the_score(world, four):
    await world.table(*four)
    for person in four:
        await person.move("pass")
    for person in four:
        assert not any(each.screen.moves for each in four)
        await person.press("move-on")
    assert four[0].screen.moves


async def test_a_claim_is_played_out_as_ordinary_moves_and_costs_nobody_their_rating(world, four):
    amal, *others = four
    world.dealer.stack("AKQJT98765432.S")
    await world.table(*four, game="court-piece", settings={"call-from": "all"})
    await amal.move("trump S")
    assert not any("play-out" in person.screen.verbs for person in others)
    await amal.press("play-out")
    assert [mover for _, mover in world.moves()[2:]] == ["auto"] * 52
    assert world.match().winners == (0, 2)
    assert world.sql("SELECT DISTINCT stake FROM parties") == [("full",)]


async def test_the_last_trick_takes_no_tap_and_then_every_hand_can_be_seen(world, four):
    amal = four[0]
    await amal.command("play", "dm", game="klabor")
    dealt = [world.match().view(seat).hand for seat in range(4)]
    assert (await amal.tap_id("1:last-hand:1:0:")).says("no-scores-yet")
    await world.play([amal], until=lambda: world.match().sheet)
    own = world.sql("SELECT mover FROM moves WHERE seat = 0 AND number < 37 ORDER BY number")
    assert own == [("player",)] * 8 + [("auto",)]
    panel = (await amal.press("this-hand")).said
    await amal.press("last-hand", panel)
    phrases = Phrases(catalogue("en"), world.match().rules, ())
    assert all(phrases.by_suit(hand) in panel.alt for hand in dealt)


async def test_undo_goes_back_past_the_computers_and_the_record_has_only_what_stands(world, four):
    amal = four[0]
    await amal.command("play", "dm", game="klabor")
    await amal.move("bid 1")
    undo = amal.screen.id_for("undo")
    await amal.press("undo")
    assert (await amal.tap_id(undo)).refusal == "too-late-to-undo"
    await world.restart()
    await amal.move("bid 2")
    await amal.propose("abandon")
    (record,) = (await amal.press("record")).said.files
    lines = [line for line in record.decode().splitlines() if line.startswith(("bid", "undo"))]
    assert (lines[0], len(lines)) == ("bid 2", 4)


async def test_the_table_is_told_of_an_undo_and_a_rated_one_has_none(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    await amal.move("bid 8")
    await amal.press("undo")
    assert bilal.screen.says("undone", name="Amal")
    await world.table(*four)
    await amal.move("bid 8")
    assert "undo" not in amal.screen.verbs
    assert (await amal.tap_id("1:undo:2:0:1")).refusal == "no-undo-here"


async def test_there_is_one_panel_at_most_and_it_closes(world, four):
    amal = four[0]
    await world.table(*four)
    for verb in ("scores", "menu", "menu"):
        await amal.press(verb)
    (panel,) = panels(world, amal)
    await amal.press("close", panel)
    assert not panels(world, amal)


async def test_a_tall_panel_makes_way_for_a_turn(world, four):
    amal, bilal, *_ = four
    await world.table(*four)
    await bilal.press("scores")
    assert bilal.screen.says("wait-bid", name="Amal")
    await amal.move("bid 7")
    assert not panels(world, bilal)


async def test_this_hand_has_the_auction_and_the_last_trick_by_seat(world, four):
    amal = four[0]
    world.dealer.stack("A.H AKQJT9876543.S | KQJT98765432.H")
    await world.table(*four)
    await world.play(four, until=lambda: world.match().view(0).tricks)
    lines = (await four[2].press("this-hand")).text.splitlines()
    assert lines[1:3] == ["Amal: bid 7, ♠ Spades", "Bilal: passed"]
    assert lines[6] == "Amal: A♠ (led, won)"
    assert amal.screen.says("trick-yours")
    assert four[1].screen.says("trick-won", name="Amal")


async def test_a_spectators_tap_on_the_rooms_main_button_shows_the_scores(world, four):
    await world.table(four[0])
    assert (await four[1].press("hand", world.room_table)).says("no-scores-yet")


@pytest.mark.parametrize(("four_colours", "looks"), [(False, "2♠ 4♥ 2♧ 4♢"), (True, "2♠ 4♥ 3♣ 1♦")])
async def test_no_two_suits_buttons_look_alike(world, four, four_colours, looks):
    amal = four[0]
    if four_colours:
        await amal.press("prefer", (await amal.command("settings")).said, "four_colours on")
    await amal.command("play", "dm", game="court-piece")
    assert [f"{b['style']}{b['label'][0]}" for b in amal.screen.moves] == looks.split()


async def test_a_hand_whose_score_is_settled_can_be_finished_in_one_tap(world, four):
    world.dealer.stack("AKQJT98765432.S", "dehla-pakad")
    await world.table(*four, game="dehla-pakad")

    def offered():
        label = catalogue("en")("button-finish")
        return next((person for person in four if label in person.screen.labels), None)

    await world.play(four, until=offered, turns=48)
    made = len(world.moves())
    await offered().press("play-out")
    assert {mover for _, mover in world.moves()[made:53]} == {"auto"}
    assert len(world.match().sheet) == 1
