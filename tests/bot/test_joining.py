"""Room codes, private tables, guests and the list of tables."""

import pytest

from bot.tables import codes
from tests.bot.world import code_in


async def test_a_private_table_shows_nothing_to_the_server(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal, private=True)
    assert "No table is open" in (await chandni.command("tables")).text
    bilals = (await bilal.command("join", code=code_in(lobby))).said
    assert "Bilal" in lobby.text
    await world.start(amal, lobby)
    assert "Your hand" in bilals.alt
    assert [world.can_see(p, world.room) for p in (amal, bilal, chandni)] == [True, True, False]
    await amal.through_menu("Concede", "Yes, concede")
    assert world.messages(world.channel) == []


async def test_a_guest_from_another_server_plays_entirely_by_dm(world):
    (amal,), (cousin, elsewhere) = world.people("Amal"), world.outsider("Cousin")
    lobby = await world.lobby(amal)
    assert (
        "in your DMs" in (await cousin.command("join", elsewhere, code=code_in(lobby).lower())).text
    )
    await cousin.tap("● 3")
    assert "`3` **Cousin**" in lobby.text
    await world.start(amal, lobby)
    await world.play([amal, cousin], until=lambda: world.match().sheet)
    assert len(cousin.dms) == 1
    assert "No table is open" in (await cousin.command("tables", elsewhere)).text


@pytest.mark.parametrize(
    "typed", ["0K1 8P5", "okl-bps", " O K I B P S ", "ОК1 ВР5", "٠k١٨p٥", "０Ｋ１８Ｐ５"]
)
def test_a_code_ignores_case_spaces_and_look_alikes(typed):
    assert codes.as_meant(typed) == "0K18P5"


async def test_codes_cannot_be_found_by_rapid_guessing(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal)
    for guess in range(5):
        assert "No table has" in (await bilal.command("join", code=f"AAAAA{guess}")).text
    assert "Too many wrong codes" in (await bilal.command("join", code=code_in(lobby))).text
    await chandni.command("join", code=code_in(lobby))
    await world.wait(600)
    await bilal.command("join", code=code_in(lobby))
    assert "Bilal" in lobby.text
    assert "Chandni" in lobby.text


async def test_tables_lists_what_is_open_and_what_is_being_played(world, four):
    amal, bilal, chandni, _ = four
    await world.table(amal)
    lobby = await world.lobby(bilal, game="klabber")
    await chandni.command("play", game="400", mode="computer")
    listed = (await chandni.command("tables")).text
    assert f"### Open\n**Klabber · table 2** · `/join {code_in(lobby)}`" in listed
    assert f"### Being played\n**Tarneeb · table 1** · {world.room_link}" in listed
    assert "400" not in listed.replace(world.room_link, "")
