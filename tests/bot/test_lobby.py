import pytest

from tests.bot.world import Person, code_in


async def test_the_defaults_start_a_game_in_two_taps(world):
    (amal,) = world.people("Amal")
    lobby = await world.lobby(amal)
    assert "Target: 41 · Turn: 30 s · Auto-play: random card" in lobby.text
    assert "Some seats are empty" in (await amal.tap("Start", lobby)).text
    await amal.tap("Add computers", lobby)
    await amal.tap("Start", lobby)
    assert "Your bid" in amal.screen.text
    assert (world.room.name, lobby.labels) == ("tarneeb-1", [])


async def test_choosing_a_seat_chooses_a_partner(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal)
    seat_three = lobby.id_of("● 3")
    await bilal.tap("● 3", lobby)
    assert "● `1` **Amal** (host)  +  `3` **Bilal**" in lobby.text
    assert "Someone has that seat" in (await chandni.tap_id(seat_three, lobby)).text
    await bilal.tap("■ 4", lobby)
    await chandni.tap("● 3", lobby)
    await world.start(amal, lobby)
    assert "You play with Chandni" in amal.screen.alt


async def test_a_person_takes_a_computers_seat_but_not_a_fifth(world, four):
    amal, *others = four
    lobby = await world.lobby(amal)
    await amal.tap("Add computers", lobby)
    for person in others:
        await person.tap("Join", lobby)
    assert "Computer " not in lobby.text
    assert "full" in (await Person(world, "Esha").tap("Join", lobby)).text
    assert "already have a seat" in (await amal.tap("Join", lobby)).text


async def test_only_the_host_sets_and_starts_and_the_role_is_handed_over(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal, bilal)
    for label in ("Add computers", "Start"):
        assert "Only the host" in (await bilal.tap(label, lobby)).text
    assert "Rules in force" in (await bilal.tap("Options", lobby)).text
    panel = (await amal.tap("Options", lobby)).said
    await amal.tap("Leave", lobby)
    assert "**Bilal** (host)" in lobby.text
    assert "Only the host" in (await amal.choose(panel, "set", "61")).text
    await bilal.tap("Leave", lobby)
    assert "Everyone left" in lobby.text


async def test_the_host_kicks_and_locks(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal, bilal)
    panel = (await amal.tap("Options", lobby)).said
    await amal.choose(panel, "kick", "Bilal")
    assert "Bilal" not in lobby.text
    assert "removed you" in (await bilal.tap("Join", lobby)).text
    await amal.tap("Lock", panel)
    assert "locked" in (await chandni.tap("■ 2", lobby)).text
    await amal.tap("Unlock", panel)
    await chandni.tap("Join", lobby)
    assert "Chandni" in lobby.text
    assert not bilal.dms


async def test_a_lobby_that_nobody_starts_expires_with_its_code(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal)
    code, join = code_in(lobby), lobby.id_of("Join")
    await world.wait(15 * 60 - 1)
    assert "Join" in lobby.labels
    await world.wait(2)
    assert ("Nobody started" in lobby.text, lobby.labels) == (True, [])
    assert "has closed" in (await bilal.tap_id(join, lobby)).text
    assert "No table has that code" in (await bilal.command("join", code=code)).text


async def test_a_lobby_survives_a_restart(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal)
    await world.restart(down_for=3600)
    await bilal.tap("Join", lobby)
    assert "Bilal" in lobby.text
    assert len(world.messages(world.channel)) == 1


async def test_every_one_of_debercs_options_can_be_set_and_impossible_ones_are_not_offered(world):
    (amal,) = world.people("Amal")
    lobby = await world.lobby(amal, game="deberc")
    panel, changed = (await amal.tap("Options", lobby)).said, set()
    for players in ("4", "3"):
        await amal.choose(panel, "pick", "Players")
        await amal.choose(panel, "set", players)
        for choice in reversed(panel.select("pick")["options"][1:]):
            name = choice["label"].split(":")[0]
            await amal.choose(panel, "pick", name)
            assert choice["description"] in panel.text
            value = next(o["label"] for o in panel.select("set")["options"] if not o.get("default"))
            await amal.choose(panel, "set", value)
            assert f"{name}: {value}" in panel.choices("pick")
            assert f"{name}: {value}" in lobby.text or players == "3"  # Most are back to standard.
            changed.add(choice["value"])
    assert len(changed) == 17 + 4
    assert not any(choice.startswith("Teams") for choice in panel.choices("pick"))
    assert "moved on" in (await amal.tap_id("1:set:1:0:teams", panel)).text


async def test_a_table_cannot_shrink_below_its_people_and_moves_those_it_displaces(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal, bilal, game="klabor")
    await chandni.tap("✚ 4", lobby)
    assert "Someone must leave" in (await amal.set_option(lobby, "Players", "2")).text
    await amal.set_option(lobby, "Players", "3")
    assert "`3` **Chandni**" in lobby.text


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"game": "tarneeb", "players": 6}, "Players can be: 4."),
        ({"game": "dehla-pakad", "players": 5}, "Players can be: 4, 6, 8."),
        ({"game": "400", "speed": "off"}, "Turn can be: 15 s, 30 s"),
        ({"game": "400", "favourite": "*x*"}, "no favourite called **\\*x\\***"),
    ],
)
async def test_a_table_that_cannot_be_is_refused_with_what_can(world, options, refusal):
    (amal,) = world.people("Amal")
    assert refusal in (await amal.command("play", **options)).text
    assert not world.sql("SELECT * FROM tables")


async def test_favourites_are_saved_used_and_deleted(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal, game="deberc")
    await amal.set_option(lobby, "Target", "1001")
    await amal.set_option(lobby, "Turn", "60 s")
    panel = (await amal.tap("Options", lobby)).said
    await amal.fill_in("Save as favourite", panel, "Friday'); --")
    await amal.choose(panel, "load", "Standard rules")
    assert "Target: 501" in lobby.text
    await amal.choose(panel, "load", "★ Friday'); --")
    assert "Target: 1001" in lobby.text

    offered = await amal.member.autocomplete(
        world.channel, "play", "favourite", "fri", game="deberc"
    )
    await amal.command("play", game="deberc", mode="computer", favourite=offered[0]["value"])
    assert "Target: 1001" in amal.screen.text
    assert "60 s" not in amal.screen.text
    assert "no favourites" in (await bilal.command("favourites")).text
    listed = (await amal.command("favourites")).said
    await amal.choose(listed, "forget", "Friday'); --")
    assert "no favourites" in listed.text


async def test_house_rules_are_set_by_a_manager_and_stay_in_their_server(world):
    (amal,), manager = world.people("Amal"), world.with_permissions("Mona", manage_guild=True)
    panel = (await amal.tap("Options", await world.lobby(amal))).said
    assert "Make house rules" not in panel.labels
    assert "Manage Server" in (await amal.tap_id("1:house:1:0:", panel)).text
    lobby = await world.lobby(manager)
    await manager.set_option(lobby, "Target", "61")
    await manager.tap("Make house rules", (await manager.tap("Options", lobby)).said)
    assert "Target: 61" in (await world.lobby(amal)).text
    cousin, elsewhere = world.outsider("Cousin")
    assert "Target: 41" in (await cousin.command("play", elsewhere, game="tarneeb")).text


async def test_names_on_a_shared_phone_are_limited_and_can_be_taken_back(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal, bilal)
    assert "only 2 more" in (await amal.fill_in("Share my phone", lobby, "A\nB\nC")).text
    assert "32 characters" in (await amal.fill_in("Share my phone", lobby, "x" * 33)).text
    await amal.fill_in("Share my phone", lobby, "Nani\nNana")
    await amal.tap("■ 4", lobby)
    assert "`1` **Nana** 📱  +  `3` **Nani** 📱" in lobby.text
    await amal.fill_in("Share my phone", lobby, "")
    assert "📱" not in lobby.text


@pytest.mark.settings(tables_per_person=2)
async def test_a_person_may_sit_at_several_tables_up_to_a_limit(world):
    (amal,) = world.people("Amal")
    for game in ("tarneeb", "klabor"):
        await amal.command("play", "dm", game=game)
    assert [bool(message.moves) for message in amal.dms] == [True, True]
    assert "at 2 tables already" in (await amal.command("play", game="400")).text
    which = (await amal.command("hand")).said
    assert "Your hand" in (await amal.tap("Klabor · table 2", which)).said.alt


async def test_a_name_stays_text(world):
    mallory = Person(world, "Mallory", nick="@everyone **[x](http://a.bc) <@1>")
    lobby = await world.table(mallory)
    for message in (lobby, world.room_table):
        assert not any(
            live in message.text for live in ("@everyone", "**[", "http://", "a.bc", "<@1>")
        )
        assert not message.stored.allowed_mentions.everyone
