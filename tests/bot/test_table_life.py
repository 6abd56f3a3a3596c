"""Leaving, substitutes, votes and moderation."""

import pytest

from tests.bot.world import code_in

pytestmark = pytest.mark.usefixtures("few_pictures")


async def test_leaving_is_confirmed_and_the_computer_takes_over(world, four):
    amal, bilal, *_ = four
    await world.table(*four)
    await amal.through_menu("Leave", "Back")
    assert amal.screen.moves
    await amal.through_menu("Leave", "Yes, leave")
    assert world.moves()[1][1] == "stand-in"
    await bilal.take_turn()
    assert (amal.screen.files, "no seat" in amal.screen.text) == ([], True)


async def test_the_match_ends_when_the_last_person_leaves(world):
    (amal,) = world.people("Amal")
    await world.table(amal)
    await amal.through_menu("Leave", "Yes, leave")
    assert world.moves()[-1][0] == "abandon"


async def test_a_substitute_whom_the_host_approves_takes_a_left_seat(world, four):
    amal, bilal, chandni, _ = four
    esha, farid = world.people("Esha", "Farid")
    await world.table(amal, bilal, chandni, settings={"Room": "open to spectators"})
    assert "Take a seat" not in world.room_table.labels
    await amal.through_menu("Leave", "Yes, leave")

    for asker, verdict in ((farid, "Decline"), (esha, "Approve")):
        panel = (await asker.tap("Take a seat", world.room_table)).said
        await asker.tap("Amal’s seat", panel)
        assert ("Waiting for the host" in panel.text, panel.files) == (True, [])
        assert "Only the host" in (await chandni.tap_id(bilal.screen.id_of(verdict))).text
        await bilal.tap(verdict)
        assert ("Your hand" in panel.alt) == (verdict == "Approve")
        assert "host said no" in (await farid.tap_id("1:substitute:1:0:", world.room_table)).text
    assert "You play with Chandni" in esha.screen.alt


async def test_in_a_rated_match_only_a_seats_own_side_can_give_it_away(world, four):
    amal, bilal, _, dmytro = four
    (friend,) = world.people("Friend")
    await world.table(*four)
    await bilal.through_menu("Leave", "Yes, leave")
    await friend.tap("Bilal’s seat", (await friend.tap("Take a seat", world.room_table)).said)
    assert "for the other side" in (await amal.tap_id(dmytro.screen.id_of("Approve"))).text
    await dmytro.through_menu("Leave", "Yes, leave")
    assert "Take a seat" not in world.room_table.labels


async def test_a_guest_takes_an_away_seat_and_its_owner_sees_no_more_cards(world, four):
    amal, bilal, *_ = four
    cousin, _ = world.outsider("Cousin")
    lobby = await world.lobby(amal, bilal)
    code = code_in(lobby)
    await world.start(amal, lobby)
    assert "no seat is free" in (await cousin.command("join", "dm", code=code)).text
    while "away" not in bilal.screen.text:
        await (amal.take_turn() if amal.screen.moves else world.wait(10))
    await cousin.tap("Bilal’s seat", (await cousin.command("join", "dm", code=code)).said)
    come_back = bilal.screen.id_of("I’m back")
    await amal.tap("Approve")
    assert "Your hand" in cousin.screen.alt
    assert bilal.screen.files == []
    assert "no seat" in (await bilal.tap_id(come_back)).text


async def test_nobody_takes_a_second_seat_in_a_hand_of_which_they_have_seen_cards(world, four):
    amal, bilal, chandni, dmytro = four
    await world.table(*four)
    for person in (chandni, dmytro):
        await person.through_menu("Leave", "Yes, leave")
    panel = (await chandni.tap("Take a seat", world.room_table)).said
    assert panel.labels == ["Chandni’s seat"]
    assert "seen another seat" in (await chandni.tap_id("1:ask:1:0:3", panel)).text
    await world.play([amal, bilal], until=lambda: world.match().sheet)
    assert "Dmytro’s seat" in (await chandni.tap("Take a seat", world.room_table)).said.labels


async def test_a_substitute_is_let_into_a_closed_room(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal, bilal, private=False)
    code = code_in(lobby)
    await amal.set_option(lobby, "Room", "players only")
    await world.start(amal, lobby)
    await bilal.through_menu("Leave", "Yes, leave")
    await chandni.tap("Bilal’s seat", (await chandni.command("join", code=code)).said)
    await amal.tap("Approve")
    assert [world.can_see(person, world.room) for person in (bilal, chandni)] == [False, True]


async def test_a_pause_needs_everyone_stops_the_clock_and_does_not_last_for_ever(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    await bilal.through_menu("Pause")
    await amal.tap("Play on")
    assert "pause" not in bilal.screen.text
    bid = amal.screen.id_of("7")
    await bilal.through_menu("Pause")
    await amal.tap("Agree")
    await world.wait(599)
    assert "Paused" in world.room_table.text
    assert "paused" in (await amal.tap_id(bid)).text
    await world.wait(2)
    assert (len(world.moves()), bool(amal.screen.moves)) == (1, True)
    for _ in range(2):
        await amal.through_menu("Pause")
        await bilal.tap("Agree")
        await bilal.tap("Resume")
    assert "paused 3 times" in (await amal.through_menu("Pause")).text


async def test_a_vote_is_carried_when_the_last_person_needed_goes_away(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    await bilal.through_menu("Pause")
    while "away" not in amal.screen.text:
        await (bilal.take_turn() if bilal.screen.moves else world.wait(10))
    assert "Paused" in bilal.screen.text


async def test_someone_who_is_away_does_not_hold_up_a_rematch(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    while "away" not in amal.screen.text:
        await (bilal.take_turn() if bilal.screen.moves else world.wait(10))
    await bilal.through_menu("Concede", "Yes, concede")
    await bilal.tap("Rematch")
    assert ("table 2" in bilal.screen.text, "table 1" in amal.screen.text) == (True, True)


async def test_abandoning_needs_every_side_even_one_that_is_away(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    while "away" not in bilal.screen.text:
        await (amal.take_turn() if amal.screen.moves else world.wait(10))
    await amal.through_menu("Abandon", "Yes, abandon")
    await world.restart()
    assert not world.match().over
    await bilal.tap("Agree")
    assert (world.match().over, world.match().winners) == (True, ())
    assert "abandoned" in world.messages(world.channel)[-1].text


async def test_a_side_concedes_when_its_partners_agree(world, four):
    amal, bilal, chandni, _ = four
    await world.table(*four)
    await amal.through_menu("Concede", "Yes, concede")
    assert "concede" not in bilal.screen.text
    assert "other side" in (await bilal.tap_id(chandni.screen.id_of("Agree"))).text
    await chandni.tap("Agree")
    assert world.moves()[-1][0] == "award 1"
    assert "Bilal and Dmytro win" in amal.screen.text


async def test_one_of_three_sides_cannot_end_the_match_for_the_other_two(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal, game="klabor", players=3)
    panel = (await amal.tap("Menu")).said
    assert "Concede" not in panel.labels
    assert "leave instead" in (await amal.tap_id("1:propose:1:0:concede 0", panel)).text


async def test_a_moderator_ends_a_table_in_their_own_server_only(world, four):
    moderator = world.with_permissions("Mona", manage_messages=True)
    await world.table(*four)
    assert "moderate end" not in four[0].member.available_commands(world.channel)
    other = world.env.create_guild("Other", owner=four[0].user)
    channel = other.create_text_channel("general")
    owner = type(four[0].member)(world.env, other, four[0].user)
    await owner.slash(channel, "moderate end", table=1)
    assert "Pick one" in (await moderator.command("moderate end")).text
    assert not world.match().over
    await moderator.command("moderate end", world.room)
    assert "A moderator ended" in four[0].screen.text
    assert "Rematch" not in four[0].screen.labels


async def test_a_moderator_bans_members_and_guests_from_the_servers_tables(world, four):
    amal, bilal, *_ = four
    moderator = world.with_permissions("Mona", manage_messages=True)
    cousin, elsewhere = world.outsider("Cousin")
    lobby = await world.lobby(amal, bilal)
    await cousin.command("join", "dm", code=code_in(lobby))
    await world.start(amal, lobby)

    await moderator.command("moderate ban", member=bilal.member)
    (offered,) = await moderator.member.autocomplete(world.channel, "moderate ban", "guest", "cou")
    await moderator.command("moderate ban", guest=offered["value"])
    assert all("no seat" in person.screen.text for person in (bilal, cousin))
    lobby = await world.lobby(amal)
    assert "banned" in (await bilal.tap("Join", lobby)).text
    assert "banned" in (await bilal.command("play", game="400")).text
    assert "banned" in (await cousin.command("join", "dm", code=code_in(lobby))).text
    assert "Join" in (await cousin.command("play", elsewhere, game="400")).said.labels

    await moderator.command("moderate unban", person="bilal")
    await bilal.tap("Join", lobby)
    assert "Bilal" in lobby.text
