"""Whole matches, through the command tree and the buttons that people were sent."""

import pytest

import engine
from tests.bot.world import code_in

pytestmark = pytest.mark.usefixtures("few_pictures")


async def test_four_people_play_tarneeb_with_closed_dms_a_timeout_and_a_restart(world, four):
    amal, bilal, chandni, dmytro = four
    chandni.close_dms()
    lobby = await world.table(*four, settings={"Target": "31"})
    assert world.room_link in lobby.text
    assert not chandni.dms
    (ping,) = (m for m in world.messages(world.room) if chandni.user.mention in m.text)
    await chandni.tap("My hand", ping)
    await world.play(four, until=lambda: len(world.moves()) > 12)

    # Dmytro lets the clock run out twice, is marked away, and comes back.
    for _ in range(2):
        await world.play([amal, bilal, chandni], until=lambda: dmytro.screen.moves)
        await world.wait(51)
    assert "You are marked away" in dmytro.screen.text
    await world.play(
        [amal, bilal, chandni], until=lambda: "stand-in" in dict(world.moves()).values()
    )
    await dmytro.tap("I’m back")

    await world.play(four, until=lambda: bilal.screen.moves and world.match().sheet)
    old_button, before = bilal.screen.moves[0]["custom_id"], world.match()
    await world.restart(down_for=3600)
    assert world.match() == before
    await bilal.tap_id(old_button)
    assert world.match().record().startswith(before.apply(old_button.split(":")[-1]).record())
    await chandni.tap("My hand", world.room_table)

    await world.play(four)
    match = world.match()
    assert max(match.scores) >= 31
    winners = " and ".join(four[seat].name for seat in match.winners)
    results = [person.screen for person in four] + [
        world.room_table,
        world.messages(world.channel)[-1],
    ]
    assert all(f"{winners} win" in message.text for message in results)
    sheets = [m for m in world.messages(world.room) if m.text.startswith("Hand ")]
    assert len(sheets) == len(match.sheet) - 1  # The last is on the result itself.
    assert [mover for _, mover in world.moves()].count("timeout") == 2

    (record,) = (await amal.tap("Record")).said.files
    assert engine.replay(record) == match.named(person.name for person in four)
    await world.wait(5 * 60)
    assert not world.rooms
    assert "Rematch" not in amal.screen.labels


SHORT = {
    "tarneeb": {"Target": "31"},
    "deberc": {"Target": "101"},
    "klabber": {"Target": "101"},
    "klabor": {"Circuits": "1"},
    "400": {"Partner’s score": "anything"},
}
TABLES = [
    *((game, 4, None) for game in engine.GAMES),
    *((game, n, None) for game in ("deberc", "klabber", "klabor") for n in (2, 3)),
    *(
        (game, n, t)
        for game in ("dehla-pakad", "court-piece")
        for n in (6, 8)
        for t in (None, "pairs")
    ),
    ("deberc", 4, "solo"),
    ("klabber", 4, "solo"),
    ("klabor", 4, "pairs"),
]


@pytest.mark.parametrize(("game", "players", "teams"), TABLES)
async def test_every_game_at_every_table_size_is_played_to_the_end(world, game, players, teams):
    (amal,) = world.people("Amal")
    settings = SHORT.get(game, {}) | ({"Teams": teams} if teams else {})
    await world.table(amal, game=game, players=players, settings=settings)
    await world.play([amal])
    match = world.match()
    assert (match.over, match.seats) == (True, players)
    assert "🏆" in amal.screen.text
    assert "🏆" in world.messages(world.channel)[-1].text


async def test_a_match_against_the_computer_is_dealt_at_once_in_the_dm_with_no_room(world):
    (amal,) = world.people("Amal")
    answer = await amal.command("play", game="klabor", mode="computer", players=2)
    assert "in your DMs" in answer.text
    assert "Your hand" in amal.screen.alt
    await world.wait(3600)
    assert "timeout" not in dict(world.moves()).values()
    await world.play([amal])
    assert (world.match().over, len(amal.dms), list(world.guild.channels)) == (True, 1, ["cards"])


async def test_a_family_passes_one_phone_round_and_no_hand_shows_until_its_owner_taps(world):
    (amal,) = world.people("Amal")
    await amal.command("play", "dm", game="klabor", mode="pass-and-play", players=3)
    await amal.fill_in("Share my phone", amal.screen, "Nani\n")
    await amal.set_option(amal.screen, "Circuits", "1")
    lobby = amal.dms[0]
    await world.start(amal, lobby)
    covers = set()
    while "Rematch" not in lobby.labels:
        seat = world.match().to_act
        if "Hand the phone to" in lobby.text:
            assert "Your hand" not in lobby.alt
            covers.add((seat, lobby.labels[0]))
            await amal.tap(lobby.labels[0], lobby)
        assert {line for b in lobby.moves if (line := b["custom_id"].split(":")[-1])} == set(
            map(str, world.match().legal_actions())
        )
        await amal.tap(lobby.labels[0], lobby)
        assert "Your hand" not in lobby.alt or world.match().to_act == seat
    assert covers == {(0, "I’m Amal: show my cards"), (1, "I’m Nani: show my cards")}


async def test_eight_relatives_play_online_on_three_phones_one_of_them_a_guest(world):
    amal, bilal = world.people("Amal", "Bilal")
    cousin, _ = world.outsider("Cousin")
    lobby = await world.lobby(amal, bilal, game="dehla-pakad", players=8)
    await cousin.command("join", "dm", code=code_in(lobby))
    await amal.fill_in("Share my phone", lobby, "Nani\nNana")
    await bilal.fill_in("Share my phone", lobby, "Chachi\r\nChacha")
    await cousin.fill_in("Share my phone", cousin.screen, "Mami")
    assert "Add computers" not in lobby.labels
    await world.start(amal, lobby)
    await world.play([amal, bilal, cousin])
    assert {mover for _, mover in world.moves()} == {"table", "player"}
    assert "🏆" in cousin.screen.text
