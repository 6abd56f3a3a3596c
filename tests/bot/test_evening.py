"""One evening, from two people and two computers to a fifth who is waiting for a seat."""

import re

import pytest

from bot.locales import LANGUAGES, catalogue
from tests.bot.world import code_in

pytestmark = pytest.mark.usefixtures("few_pictures")


def with_verb(world, channel, verb):
    return [message for message in world.messages(channel) if verb in message.verbs]


async def evening(world, people, *, is_conceded=False):
    """Returns all that the people were shown on the way."""
    amal, bilal, chandni, dmytro, esha = people
    seen = []

    def look():
        shown = [*world.messages(world.channel), *world.messages(world.room)]
        shown += [message for person in people for message in person.dms]
        seen.extend((m.stored.channel_id, f"{m.text} {m.alt} {m.labels}", m.files) for m in shown)

    await chandni.pick((await chandni.command("call-me")).said, "call-games", "court-piece")

    # Two start with computers.
    lobby = await world.lobby(amal, game="court-piece", partner=bilal.member)
    code = code_in(lobby)
    (invitation,) = with_verb(world, world.channel, "decline")
    assert bilal.user.mention in invitation.stored.content
    look()
    await bilal.press("come", invitation)
    await amal.press("start", lobby)
    room = world.room
    assert not with_verb(world, world.channel, "decline")
    assert not chandni.dms

    # A third is called, and drops in at the next deal. A fourth comes by the code.
    await amal.press("call", lobby)
    (call,) = with_verb(world, world.channel, "stop-calls")
    assert chandni.user.mention in call.stored.content
    look()
    await chandni.press("come", call)
    await dmytro.command("join", code=code)
    assert not chandni.dms
    await world.play([amal, bilal], until=lambda: chandni.dms)
    assert len(world.match().sheet) == 1
    assert world.seating() == [amal.name, chandni.name, bilal.name, dmytro.name]
    assert not with_verb(world, world.channel, "stop-calls")

    # One is called back to a turn.
    four = people[:4]
    await world.play(four, until=lambda: bilal.screen.moves)
    game = bilal.screen
    await world.wait(10.5)
    assert bilal.dms[0].id == game.id
    assert bilal.dms[1].stored.content
    look()
    await bilal.take_turn()
    assert len(bilal.dms) == 1

    # A fifth waits, and a loser makes way.
    await esha.press("come", world.room_table)
    await bilal.pick(bilal.screen, "react", "oops")
    await next(person for person in four if person.screen.moves).take_turn()
    look()
    if not is_conceded:
        await world.play(four)
    else:
        await chandni.propose("concede")
        await dmytro.press("answer", argument="concede yes")
    look()
    winners = [world.seating()[seat] for seat in world.match().winners]
    offering = next(person for person in four if person.name not in winners)
    await offering.press("rematch", argument="make-way")
    staying = [person for person in people if person is not offering]
    look()
    for person in staying:
        await person.press("ready")
    assert set(world.seating()) == {person.name for person in staying}
    assert all(person.screen.moves or "menu" in person.screen.verbs for person in staying)
    assert "stop-waiting" in offering.screen.verbs
    assert [each.id for each in world.rooms] == [room.id]
    assert world.sql("SELECT code FROM tables WHERE id = 2") == [(code.replace(" ", ""),)]
    assert world.sql("SELECT is_rated FROM results") == [(0,)]
    assert "timeout" not in {mover for _, mover in world.moves()}
    look()
    return seen, winners


async def test_an_evening_from_two_people_to_five(world):
    people = world.people("Amal", "Bilal", "Chandni", "Dmytro", "Esha")
    seen, winners = await evening(world, people)
    tallies = [text for _, text, _ in seen if "Wins tonight" in text]
    assert f"{winners[0]} 1, {winners[1]} 1" in tallies[-1]


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_the_evening_leaves_no_english_in_any_other_language(world, language):
    await world.with_permissions("Boss", manage_guild=True).command("setup", language=language)
    people = world.people(*"12345")
    for person in people:
        await person.press("language", await person.language_offer(), language)
    seen, _ = await evening(world, people, is_conceded=True)
    said = re.sub(r"`.*?`|https\S+", "", " ".join(text for _, text, _ in seen))
    assert catalogue(language)("button-stop-waiting") in said
    assert set(re.findall(r"(?<![\\\w])[A-Za-z]{3,}", said)) == set()


async def test_the_evening_can_be_played_in_text_only(world):
    people = world.people(*"12345")
    for person in people:
        await person.press("prefer", (await person.command("settings")).said, "text_only on")
    seen, _ = await evening(world, people, is_conceded=True)
    dms = {person.user.dm_channel.id for person in people}
    assert not any(files for channel, _, files in seen if channel in dms)
    assert any("2 says: Oops" in text for channel, text, _ in seen if channel in dms)
