"""Taking a turn: the buttons, the clock, and what happens when it runs out."""

import re

import pytest

from tests.engine.notation import seat_0_takes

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
    for person, label in zip(
        [*four, four[0]], ["7", "Pass", "Pass", "Pass", "♠ Spades"], strict=True
    ):
        await person.tap(label)


async def test_there_is_a_button_for_each_legal_action_and_only_for_the_player_to_act(world, four):
    amal, bilal, *_ = four
    await to_play(world, four)
    await amal.tap("A♥")
    assert [button["label"] for button in bilal.screen.moves] == ["3♥", "2♥"]
    assert "You may play: hearts 3 2." in bilal.screen.alt
    assert not amal.screen.moves
    assert "**Bilal** to play" in amal.screen.text
    assert world.room_link in amal.screen.text
    assert [len(person.dms) for person in four] == [1] * 4


async def test_a_bad_tap_gets_a_clear_answer_and_changes_nothing(world, four):
    amal, bilal, chandni, _ = four
    (spectator,) = world.people("Esha")
    await to_play(world, four)
    doubled = amal.screen.id_of("A♥")
    await amal.tap("A♥")
    before, bilals = world.moves(), bilal.screen.id_of("2♥")
    for person, custom_id, message, refusal in [
        (amal, doubled, None, "The table has moved on"),
        (chandni, bilals, None, "not your turn"),
        (spectator, bilals, world.room_table, "no seat at this table"),
        (spectator, "1:hand:1:0:", world.room_table, "no seat at this table"),
        (bilal, bilals.replace("2H", "AS"), None, "must follow suit"),
        (bilal, bilals.replace("2H", "KH"), None, "not in your hand"),
        (bilal, bilals.replace("play 2H", "award 1"), None, "not allowed"),
        (bilal, "1:record:1:0:", None, "until the match is over"),
        (bilal, "1:move:99:0:pass", None, "no longer works"),
        (bilal, "2:move:1:7:pass", None, "no longer works"),
        (bilal, "1:sit:1:0:x", None, "no longer works"),
    ]:
        answer = await person.tap_id(custom_id, message)
        assert refusal in answer.text
        assert answer.said.stored.is_ephemeral
        await world.env.settle()
        assert world.moves() == before


async def test_a_very_high_bid_asks_to_be_confirmed(world, four):
    amal = four[0]
    await world.table(*four)
    await amal.tap("13")
    assert ("Bid 13?" in amal.screen.text, movers(world)) == (True, [])
    await amal.tap("Back")
    await amal.tap("11")
    await amal.tap("Yes, bid 11")
    assert world.moves()[-1] == ("bid 11", "player")


@pytest.mark.parametrize("speed", [15, 30, 60, 120])
async def test_the_clock_then_the_reserve_run_out_and_the_table_says_so(world, four, speed):
    amal, bilal, *_ = four
    await to_play(world, four, speed=str(speed))
    assert shown_seconds_left(world, amal.screen) == speed
    await world.wait(speed + 19)
    assert "timeout" not in movers(world)
    await world.wait(2)
    assert movers(world)[-1] == "timeout"
    for message in (amal.screen, bilal.screen, world.room_table):
        assert "Amal ran out of time" in message.text


async def test_the_reserve_is_for_the_whole_match(world, four):
    amal, *others = four
    await world.table(*four)
    await world.wait(45)
    await amal.tap("7")
    for person in others:
        await person.tap("Pass")
    assert "5 s in reserve" in amal.screen.text
    await world.wait(36)
    assert movers(world)[-1] == "timeout"


@pytest.mark.parametrize(
    ("auto_play", "sensible"), [("random card", False), ("computer’s card", True)]
)
async def test_a_late_card_is_random_or_the_computers_but_a_call_is_always_the_computers(
    world, four, auto_play, sensible
):
    (amal, *others), leads = four, set()
    moderator = world.with_permissions("Mona", manage_messages=True)
    for table in range(1, 5):
        world.dealer.stack("AKQJT9.S 234.H 23.C 23.D")
        await world.table(*four, settings={"Auto-play": auto_play})
        await world.wait(51)
        assert world.moves(table)[1] == ("bid 7", "timeout")
        for person in others:
            await person.tap("Pass")
        await amal.tap("♠ Spades")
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
    assert "You are marked away" in amal.screen.text
    for person in others:
        await person.take_turn()
    assert movers(world)[-1] == "stand-in"
    await amal.tap("I’m back")
    for person in others:
        await person.take_turn()
    assert amal.screen.moves


async def test_a_move_between_two_timeouts_keeps_the_seat(world):
    (amal,) = world.people("Amal")
    await world.table(amal)
    await world.wait(51)
    await amal.take_turn()
    await world.wait(31)
    assert (movers(world).count("timeout"), "away" in amal.screen.text) == (2, False)


async def test_a_table_with_everyone_away_pauses_and_later_closes(world):
    (amal,) = world.people("Amal")
    await world.table(amal)
    await world.wait(82)
    assert "Everyone is away" in amal.screen.text
    paused = world.moves()
    await world.wait(590)
    assert world.moves() == paused
    await amal.tap("I’m back")
    assert amal.screen.moves
    await world.wait(61 + 600)
    assert ("nobody at the table" in amal.screen.text, world.moves()[-1][0]) == (True, "abandon")
    await world.wait(300)
    assert not world.rooms


@pytest.mark.settings(computer_seconds=1.5, trick_seconds=3, sheet_seconds=7)
async def test_computers_move_at_a_readable_pace_and_tricks_and_sheets_stay_in_view(world):
    (amal,) = world.people("Amal")
    world.dealer.stack("AKQJT98765432.H | 2.S 23456789TJQK.C | AKQJT98765432.D")
    await world.table(amal)
    await amal.tap("13")
    await amal.tap("Yes, bid 13")
    await amal.tap("♠ Spades")
    await amal.tap("A♥")
    for played in (1, 2, 3, 4):
        assert sum(line.startswith("play") for line, _ in world.moves()) == played
        await world.wait(1.501)
    assert re.search(r"Computer \d won the trick", amal.screen.text)
    await world.wait(1.501)
    assert "won the trick" not in amal.screen.text
    assert "won the last trick: Amal ace of hearts" in amal.screen.alt

    while not world.match().sheet:
        await (amal.take_turn() if amal.screen.moves else world.wait(1))
    assert "Amal bid 13 and went down with 0. Us −16, Them +26" in amal.screen.text
    assert (len(amal.screen.files), "won the last trick" in amal.screen.alt) == (2, True)
    await world.wait(5)
    assert "Next deal" in amal.screen.text
    await world.wait(2)
    assert "Your hand" in amal.screen.alt


@pytest.mark.settings(sheet_seconds=7)
async def test_a_deal_that_is_thrown_in_says_why(world, four):
    await world.table(*four)
    for person in four:
        await person.tap("Pass")
    assert "Thrown in: all four passed" in four[0].screen.text
    await world.wait(7)
    assert "Thrown in: all four passed" in four[0].screen.text
    assert "Thrown in" in world.messages(world.room)[0].text


async def test_after_a_restart_the_same_seat_has_a_whole_turn_again(world, four):
    amal, bilal, *_ = four
    await to_play(world, four)
    await amal.tap("A♥")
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
    await amal.through_menu("Pause")
    await bilal.tap("Agree")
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
    await amal.tap("7")
    await world.wait(3600)
    assert bilal.screen.moves


async def test_on_a_shared_phone_a_forced_keep_is_handed_round_like_any_turn(world):
    (amal,) = world.people("Amal")
    world.dealer.stack(BELLA, "deberc", "players 2")
    await amal.command("play", "dm", game="deberc", mode="pass-and-play", players=2)
    await amal.fill_in("Share my phone", amal.screen, "Nani")
    await amal.tap("Start")
    await amal.tap("I’m Amal: show my cards")
    await amal.tap("♠ Spades")
    await world.wait(60)
    assert (movers(world), "Hand the phone to Nani" in amal.screen.text) == (["player"] * 2, True)


async def test_on_a_slow_table_each_turn_is_a_new_message_and_downtime_costs_nothing(world, four):
    amal, bilal, *_ = four
    await world.table(*four, speed="12h")
    before = bilal.screen.id
    await amal.tap("7")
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
    await amal.tap("♠ Spades")
    assert "no need to tap" in amal.screen.text
    waiting_on_a_forced_keep = world.room_table.text
    await world.wait(1.4)
    assert movers(world) == ["player"]
    await world.wait(3.7)
    assert world.moves()[-1] == ("keep", "player")
    assert bilal.screen.labels[:2] == ["Swap", "Keep"]
    alike = [
        re.sub(r"Amal|Bilal|\d{10}", "", t)
        for t in (waiting_on_a_forced_keep, world.room_table.text)
    ]
    assert alike[0] == alike[1]
    await bilal.tap("Swap")
    first = amal.screen.moves[0]
    assert (first["label"], first["style"]) == ("K♠ Bella!", 3)
    await amal.tap("K♠ Bella!")
    assert "Amal called Bella" in bilal.screen.text


async def test_auto_play_always_calls_bella(world, four):
    amal, bilal, *_ = four
    for table in range(1, 5):
        world.dealer.stack(
            "8D 7H 9H JH 7C 9C | KS QS 8H TH QH 8C | 7S JC KC AH TC QC AC", "deberc", "players 2"
        )
        await world.table(amal, bilal, game="deberc", players=2)
        await amal.tap("♠ Spades")
        await amal.tap("8♦")
        await world.wait(51)
        assert world.moves(table)[-1] in {
            ("play KS bella", "timeout"),
            ("play QS bella", "timeout"),
        }
        await amal.through_menu("Concede", "Yes, concede")
