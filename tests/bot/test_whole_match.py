"""Whole matches, through the command tree and the buttons that people were sent."""

import pytest

import engine
from bot.locales import catalogue
from tests.bot.wording import wording
from tests.bot.world import code_in

pytestmark = pytest.mark.usefixtures("few_pictures")


async def test_four_people_play_tarneeb_with_closed_dms_a_timeout_and_a_restart(world, four):
    amal, bilal, chandni, dmytro = four
    chandni.close_dms()
    lobby = await world.table(*four, settings={"target": "31"})
    assert world.room_link in lobby.text
    assert not chandni.dms
    (ping,) = (m for m in world.messages(world.room) if chandni.user.mention in m.text)
    await chandni.press("hand", ping)
    await world.play(four, until=lambda: len(world.moves()) > 12)

    # Dmytro lets the clock run out twice, is marked away, and comes back.
    for _ in range(2):
        await world.play([amal, bilal, chandni], until=lambda: dmytro.screen.moves)
        await world.wait(51)
    assert dmytro.screen.says("you-are-away")
    await world.play(
        [amal, bilal, chandni], until=lambda: "stand-in" in dict(world.moves()).values()
    )
    await dmytro.press("back")

    await world.play(four, until=lambda: bilal.screen.moves and world.match().sheet)
    old_button, before = bilal.screen.moves[0]["custom_id"], world.match()
    await world.restart(down_for=3600)
    assert world.match() == before
    await bilal.tap_id(old_button)
    assert world.match().record().startswith(before.apply(old_button.split(":")[-1]).record())
    await chandni.press("hand", world.room_table)

    await world.play(four)
    match = world.match()
    assert max(match.scores) >= 31
    first, last = (four[seat].name for seat in match.winners)
    winners = catalogue("en")("list", first=first, last=last)
    results = [person.screen for person in four] + [
        world.room_table,
        world.messages(world.channel)[-1],
    ]
    assert all(message.says("winners", names=winners) for message in results)
    sheets = [m for m in world.messages(world.room) if wording("sheet-row").match(m.text)]
    assert len(sheets) == len(match.sheet) - 1  # The last is on the result itself.
    assert [mover for _, mover in world.moves()].count("timeout") == 2

    (record,) = (await amal.press("record")).said.files
    assert engine.replay(record) == match.named(person.name for person in four)
    await world.wait(5 * 60)
    assert not world.rooms
    assert "rematch" not in amal.screen.verbs


SHORT = {
    "tarneeb": {"target": "31"},
    "deberc": {"target": "101"},
    "klabber": {"target": "101"},
    "klabor": {"circuits": "1"},
    "400": {"partner": "any"},
}
OTHER_TABLES = [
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


@pytest.mark.parametrize("game", engine.GAMES)
async def test_every_game_is_played_to_the_end(world, game):
    (amal,) = world.people("Amal")
    await world.table(amal, game=game, players=4, settings=SHORT.get(game, {}))
    await world.play([amal])
    assert world.match().over
    assert amal.screen.says("winners")
    assert world.messages(world.channel)[-1].says("winners")


@pytest.mark.parametrize(("game", "players", "teams"), OTHER_TABLES)
async def test_every_other_table_shows_a_hand_and_a_result(world, game, players, teams):
    (amal,) = world.people("Amal")
    await world.table(amal, game=game, players=players, settings={"teams": teams} if teams else {})
    await world.play([amal], until=lambda: any(not row.thrown_in for row in world.match().sheet))
    if not world.match().over:
        await amal.propose("concede")
    assert world.match().seats == players
    assert amal.screen.says("winners")
    assert world.messages(world.channel)[-1].says("winners")


async def test_a_match_against_the_computer_is_dealt_at_once_in_the_dm_with_no_room(world):
    (amal,) = world.people("Amal")
    answer = await amal.command("play", game="klabor", mode="computer", players=2)
    assert answer.says("see-dms")
    assert amal.screen.shows("alt-hand")
    await world.wait(3600)
    assert "timeout" not in dict(world.moves()).values()
    await world.play([amal])
    assert (world.match().over, len(amal.dms), list(world.guild.channels)) == (True, 1, ["cards"])


async def test_a_family_passes_one_phone_round_and_no_hand_shows_until_its_owner_taps(world):
    (amal,) = world.people("Amal")
    await amal.command("play", "dm", game="klabor", mode="pass-and-play", players=3)
    await amal.share_phone(amal.screen, "Nani\n")
    await amal.set_option(amal.screen, "circuits", "1")
    lobby = amal.dms[0]
    await world.start(amal, lobby)
    covers = set()
    while "rematch" not in lobby.verbs:
        seat = world.match().to_act
        if lobby.says("hand-phone-to"):
            assert not lobby.shows("alt-hand")
            assert lobby.says("hand-phone-to", name=("Amal", "Nani")[seat])
            covers.add(seat)
            await amal.press("uncover", lobby)
        assert {line for b in lobby.moves if (line := b["custom_id"].split(":")[-1])} == set(
            map(str, world.match().legal_actions())
        )
        await amal.tap_id(lobby.moves[0]["custom_id"], lobby)
        assert not lobby.shows("alt-hand") or world.match().to_act == seat
    assert covers == {0, 1}


async def test_eight_relatives_play_online_on_three_phones_one_of_them_a_guest(world):
    amal, bilal = world.people("Amal", "Bilal")
    cousin, _ = world.outsider("Cousin")
    lobby = await world.lobby(amal, bilal, game="dehla-pakad", players=8)
    await cousin.command("join", "dm", code=code_in(lobby))
    await amal.share_phone(lobby, "Nani\nNana")
    await bilal.share_phone(lobby, "Chachi\r\nChacha")
    await cousin.share_phone(cousin.screen, "Mami")
    assert "join" not in lobby.verbs
    await world.start(amal, lobby)
    await world.play([amal, bilal, cousin], until=lambda: world.match().sheet)
    assert {mover for _, mover in world.moves()} == {"table", "player", "auto"}
    for person in (amal, bilal, cousin):
        await person.propose("abandon")
    assert cousin.screen.says("ending-abandoned")
