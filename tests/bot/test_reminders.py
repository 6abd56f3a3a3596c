"""Calling a player back to a turn that they have not noticed."""

import pytest

pytestmark = pytest.mark.usefixtures("few_pictures")

HOUR = 3600


@pytest.mark.parametrize(("speed", "after"), [("15", 5), ("30", 10), ("120", 10)])
async def test_one_reminder_comes_in_words_and_is_cleared_away(world, four, speed, after):
    amal = four[0]
    await world.table(*four, speed=speed)
    await world.wait(after - 0.5)
    assert len(amal.dms) == 1
    await world.wait(1)
    _, reminder = amal.dms
    assert reminder.stored.content
    assert reminder.says("reminder-quick", n=int(speed) - after)
    await world.wait(5)
    assert amal.dms[1].id == reminder.id
    await amal.take_turn()
    assert len(amal.dms) == 1


async def test_a_reminder_costs_nobody_else_a_request(world, four):
    await world.table(*four)
    before = len(world.env.http_requests)
    await world.wait(11)
    assert len(world.env.http_requests) == before + 1


async def test_reminders_can_be_turned_off(world, four):
    amal = four[0]
    await amal.press("prefer", (await amal.command("settings")).said, "no_reminders on")
    await world.table(*four)
    await world.wait(25)
    assert len(amal.dms) == 1


async def test_a_slow_table_reminds_once_across_a_restart_and_says_what_happened(world, four):
    amal, bilal, *_ = four
    await world.table(*four, speed="24h")
    await amal.move("bid 8")
    assert bilal.screen.says("since-your-turn")
    assert "Amal: bid 8" in bilal.screen.text
    await world.wait(21 * HOUR)
    _, reminder = bilal.dms
    assert reminder.says("reminder-slow", n=4)
    await world.restart()
    await world.wait(60)
    assert [message.id for message in bilal.dms[1:]] == [reminder.id]


async def test_the_clock_goes_on_to_count_the_reserve(world, four):
    await world.table(*four)
    await world.wait(31)
    ends = int(world.env.now().timestamp()) + 19
    assert all(person.screen.says("in-reserve", when=f"<t:{ends}:R>") for person in four)


async def test_a_player_is_told_what_was_called_for_them_until_they_act(world, four):
    amal = four[0]
    world.dealer.stack("AKQJT98765432.S")
    await world.table(amal, game="400")
    await world.wait(51)
    assert len(world.moves()) >= 5
    assert amal.screen.says("you-timed-out-call", action=world.moves()[1][0])


async def test_an_absent_player_is_not_told_that_a_stopped_table_plays_on(world, four):
    amal = four[0]
    await world.table(amal, game="court-piece")
    await world.wait(90)
    assert amal.screen.says("you-are-away-stopped")
    assert not amal.screen.says("you-are-away")
