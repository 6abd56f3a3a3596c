"""Reactions."""

import pytest

pytestmark = pytest.mark.usefixtures("few_pictures")

SAYS = "Bilal says: Well played!"


async def test_a_reaction_rides_on_the_next_update_to_every_screen(world, four):
    amal, bilal, chandni, _ = four
    await chandni.press("prefer", (await chandni.command("settings")).said, "mute_talk on")
    await world.table(amal, bilal, chandni)
    before = len(world.env.http_requests)
    await bilal.pick(bilal.screen, "react", "well-played")
    assert len(world.env.http_requests) == before + 1  # The tap's own answer.
    assert SAYS in bilal.screen.alt
    await amal.move("bid 7")
    assert [SAYS in each.alt for each in (amal.screen, world.room_table)] == [True, True]
    assert SAYS not in chandni.screen.alt
    await world.play([amal, bilal, chandni], until=lambda: len(world.moves()) > 6)
    assert SAYS not in amal.screen.alt


async def test_reactions_have_a_rate(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    answers = [await bilal.pick(bilal.screen, "react", "hurry") for _ in range(7)]
    assert [answer.refusal for answer in answers] == [*[None] * 6, "too-fast"]


@pytest.mark.settings(sheet_seconds=7)
async def test_in_a_rated_match_a_reaction_waits_for_the_hand_to_end(world, four):
    amal, bilal, *_ = four
    await world.table(*four)
    await bilal.pick(bilal.screen, "react", "well-played")
    assert bilal.screen.says("talk-held")
    for person in four:
        assert not any(SAYS in each.screen.alt for each in four)
        await person.move("pass")
    assert SAYS in amal.screen.alt
