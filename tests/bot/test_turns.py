"""Taking a turn: the buttons, the clock, and what happens when it runs out."""

import re

import pytest

from tests.bot.wording import wording
from tests.engine.notation import seat_0_takes

pytestmark = pytest.mark.usefixtures("few_pictures")

HEARTS_LED = "AH | 2H 3H AKQJT987654.S"


def shown_seconds_left(world, message):
    (stamp,) = re.findall(r"⏱ <t:(\d+):R>", message.text)
    return int(stamp) - int(world.env.now().timestamp())


def movers(world):
    return [mover for _, mover in world.moves()[1:]]


async def to_play(world, four, hands=HEARTS_LED, **table):
    """Amal is declarer in spades, and is to lead."""
    world.dealer.stack(hands)
    await world.table(*four, **table)
    lines = ["bid 7", "pass", "pass", "pass", "trump S"]
    for person, line in zip([*four, four[0]], lines, strict=True):
        await person.move(line)


async def test_there_is_a_button_for_each_legal_action_and_only_for_the_player_to_act(world, four):
    amal, bilal, *_ = four
    await to_play(world, four)
    await amal.move("play AH")
    assert [button["label"] for button in bilal.screen.moves] == ["3♥", "2♥"]
    assert bilal.screen.shows("alt-playable", cards="hearts 3 2.")
    assert not amal.screen.moves
    assert amal.screen.says("wait-turn", name="Bilal")
    assert world.room_link in amal.screen.text
    assert [len(person.dms) for person in four] == [1] * 4


async def test_a_bad_tap_gets_a_clear_answer_and_changes_nothing(world, four):
    amal, bilal, chandni, _ = four
    (spectator,) = world.people("Esha")
    await to_play(world, four)
    doubled = amal.screen.id_for("move", "play AH")
    await amal.move("play AH")
    before, bilals = world.moves(), bilal.screen.id_for("move", "play 2H")
    for person, custom_id, message, refusal in [
        (amal, doubled, None, "stale"),
        (chandni, bilals, None, "not-your-turn"),
        (spectator, bilals, world.room_table, "not-seated"),
        (bilal, bilals.replace("2H", "AS"), None, "duty-follow"),
        (bilal, bilals.replace("play 2H", "award 1"), None, "illegal"),
        (bilal, "1:record:1:0:", None, "still-playing"),
        (bilal, "1:move:99:0:pass", None, "unknown-button"),
        (bilal, "2:move:1:7:pass", None, "unknown-button"),
        (bilal, "1:sit:1:0:x", None, "unknown-button"),
    ]:
        answer = await person.tap_id(custom_id, message)
        assert answer.refusal == refusal
        assert answer.said.stored.is_ephemeral
        await world.env.settle()
        assert world.moves() == before


async def test_a_spectator_who_taps_for_a_hand_is_shown_the_scores_instead(world, four):
    (spectator,) = world.people("Esha")
    await world.table(*four)
    panel = (await spectator.press("hand", world.room_table)).said
    assert panel.says("no-scores-yet")
    assert not panel.files


async def test_a_very_high_bid_asks_to_be_confirmed(world, four):
    amal = four[0]
    await world.table(*four)
    await amal.press("consider", argument="bid 13")
    assert amal.screen.says("ask-high-bid", action=13)
    assert not movers(world)
    await amal.press("consider", argument="")
    await amal.press("consider", argument="bid 11")
    await amal.move("bid 11")
    assert world.moves()[-1] == ("bid 11", "player")


async def test_the_clock_then_the_reserve_run_out_and_the_table_says_so(world, four):
    amal, bilal, *_ = four
    await to_play(world, four, speed="60")
    assert shown_seconds_left(world, amal.screen) == 60
    assert amal.screen.says("reserve", n=20)
    await world.wait(60 + 19)
    assert "timeout" not in movers(world)
    await world.wait(2)
    assert movers(world)[-1] == "timeout"
    assert amal.screen.says("you-timed-out-card")
    for message in (bilal.screen, world.room_table):
        assert message.says("timed-out-card", name="Amal")


@pytest.mark.parametrize(("auto_play", "sensible"), [("random", False), ("club", True)])
async def test_a_late_card_is_random_or_the_computers_but_a_call_is_always_the_computers(
    world, four, auto_play, sensible
):
    (amal, *others), leads = four, set()
    moderator = world.with_permissions("Mona", manage_messages=True)
    for table in range(1, 5):
        world.dealer.stack("AKQJT9.S 234.H 23.C 23.D")
        await world.table(*four, settings={"auto-play": auto_play})
        await world.wait(51)
        assert world.moves(table)[1] == ("bid 7", "timeout")
        for person in others:
            await person.move("pass")
        await amal.move("trump S")
        await world.wait(31)
        leads.add(next(line for line, _ in world.moves(table) if line.startswith("play")))
        await moderator.command("moderate end", table=table)
    assert (leads == {"play AS"}) == sensible


async def test_after_a_timeout_the_turn_comes_as_a_new_message_and_after_two_the_seat_is_away(
    world, four
):
    amal, *others = four
    await to_play(world, four, seat_0_takes(13))
    first = amal.screen.id
    await world.wait(51)
    await world.play(others, until=lambda: amal.screen.moves)
    assert (amal.screen.id != first, len(amal.dms)) == (True, 1)
    await world.wait(31)
    assert amal.screen.says("you-are-away")
    for person in others:
        await person.take_turn()
    assert movers(world)[-1] == "stand-in"
    await amal.press("back")
    for person in others:
        await person.take_turn()
    assert amal.screen.moves


async def test_a_table_with_everyone_away_pauses_and_later_closes(world):
    (amal,) = world.people("Amal")
    await world.table(amal)
    await world.wait(82)
    assert amal.screen.says("wait-return")
    paused = world.moves()
    await world.wait(590)
    assert world.moves() == paused
    await amal.press("back")
    assert amal.screen.moves
    await world.wait(61 + 600)
    assert amal.screen.says("ending-deserted")
    assert world.moves()[-1][0] == "abandon"
    await world.wait(300)
    assert not world.rooms


@pytest.mark.settings(computer_seconds=1.5, trick_seconds=3, sheet_seconds=7)
async def test_computers_move_at_a_readable_pace_and_tricks_and_sheets_stay_in_view(world):
    (amal,) = world.people("Amal")
    world.dealer.stack("AKQJT98765432.H | 2.S 23456789TJQK.C | AKQJT98765432.D")
    await world.table(amal)
    await amal.press("consider", argument="bid 13")
    await amal.move("bid 13")
    await amal.move("trump S")
    await amal.move("play AH")
    for played in (1, 2, 3, 4):
        assert sum(line.startswith("play") for line, _ in world.moves()) == played
        await world.wait(1.501)
    assert amal.screen.says("trick-won")
    await world.wait(1.501)
    assert not amal.screen.says("trick-won")
    assert amal.screen.shows("alt-last-trick", plays="Amal: ace of hearts")

    while not world.match().sheet:
        await (amal.take_turn() if amal.screen.moves else world.wait(1))
    assert amal.screen.says("note-bid-failed", seat="Amal", bid=13, took=0)
    assert re.search(r"−16, .* \+26", amal.screen.text)
    assert len(amal.screen.files) == 2
    assert amal.screen.shows("alt-last-trick")
    await world.wait(5)
    assert amal.screen.says("wait-sheet")
    await world.wait(2)
    assert amal.screen.shows("alt-hand")


@pytest.mark.settings(sheet_seconds=7)
async def test_a_deal_that_is_thrown_in_says_why(world, four):
    await world.table(*four)
    for person in four:
        await person.move("pass")
    assert four[0].screen.says("note-all-passed")
    await world.wait(7)
    assert four[0].screen.says("note-all-passed")
    assert world.messages(world.room)[0].says("note-all-passed")


async def test_after_a_restart_the_same_seat_has_a_whole_turn_again(world, four):
    amal, bilal, *_ = four
    await to_play(world, four)
    await amal.move("play AH")
    await world.wait(29)
    screen, dealer = bilal.screen.id, world.match().dealer
    await world.restart(down_for=60)
    assert (bilal.screen.id, world.match().dealer) == (screen, dealer)
    assert shown_seconds_left(world, bilal.screen) == 30
    await world.wait(49)
    assert "timeout" not in movers(world)
    await world.wait(2)
    assert movers(world)[-1] == "timeout"


async def test_after_a_long_gap_the_turn_comes_as_a_new_message(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    screens = [amal.screen.id]
    await world.restart(down_for=1800)
    screens.append(amal.screen.id)
    await amal.propose("pause")
    await bilal.press("answer", argument="pause yes")
    await world.wait(601)
    assert (len({*screens, amal.screen.id}), len(amal.dms)) == (3, 1)


async def test_no_clock_runs_while_the_gateway_is_down(world, four):
    await world.table(*four)
    await world.dispatch("shard_disconnect", 0)
    await world.wait(900)
    await world.dispatch("shard_resumed", 0)
    assert (movers(world), shown_seconds_left(world, four[0].screen)) == ([], 30)
    await world.wait(51)
    assert movers(world) == ["unreached"]  # After so long, they may well have gone.


async def test_a_prompt_is_delivered_however_long_discord_is_failing(world, four):
    amal, bilal, *_ = four
    await world.table(*four, speed="24h")
    path = f"/channels/{bilal.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503, times=15)
    await amal.move("bid 7")
    await world.wait(3600)
    assert bilal.screen.moves


async def test_on_a_slow_table_each_turn_is_a_new_message_and_downtime_costs_nothing(world, four):
    amal, bilal, *_ = four
    await world.table(*four, speed="12h")
    before = bilal.screen.id
    await amal.move("bid 7")
    assert (bilal.screen.id != before, len(bilal.dms)) == (True, 1)
    await world.wait(2 * 3600 + 1)
    await world.restart(down_for=24 * 3600)
    assert 10 * 3600 - 1 <= shown_seconds_left(world, bilal.screen) <= 10 * 3600 + 300
    await world.wait(10 * 3600 + 330)
    assert movers(world) == ["player", "timeout"]


BELLA = "KS QS 7H 9H JH 7C | 8H TH QH 8C TC QC | TS 9C JC KC 7S 8D QD"


async def test_bella_is_the_obvious_button_and_a_forced_keep_needs_no_tap(world, four):
    amal, bilal, *_ = four
    world.dealer.stack(BELLA, "deberc", "players 2")
    await world.table(amal, bilal, game="deberc", players=2)
    await amal.move("trump S")
    assert amal.screen.says("ask-keep")
    waiting_on_a_forced_keep = world.room_table.text
    await world.wait(1.4)
    assert movers(world) == ["player"]
    await world.wait(3.7)
    assert world.moves()[-1] == ("keep", "player")
    assert [b["custom_id"].split(":")[-1] for b in bilal.screen.moves] == ["swap", "keep"]
    alike = [
        re.sub(r"Amal|Bilal|\d{10}", "", t)
        for t in (waiting_on_a_forced_keep, world.room_table.text)
    ]
    assert alike[0] == alike[1]
    await bilal.move("swap")
    first = amal.screen.moves[0]
    assert wording("action-bella", card="K♠").fullmatch(first["label"])
    assert first["style"] == 3
    await amal.move("play KS bella")
    assert bilal.screen.says("note-bella", seat="Amal")


async def test_auto_play_always_calls_bella(world, four):
    amal, bilal, *_ = four
    for table in range(1, 5):
        world.dealer.stack(
            "8D 7H 9H JH 7C 9C | KS QS 8H TH QH 8C | 7S JC KC AH TC QC AC", "deberc", "players 2"
        )
        await world.table(amal, bilal, game="deberc", players=2)
        await amal.move("trump S")
        await amal.move("play 8D")
        await world.wait(51)
        assert world.moves(table)[-1] in {
            ("play KS bella", "timeout"),
            ("play QS bella", "timeout"),
        }
        await amal.propose("concede")
