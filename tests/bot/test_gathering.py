"""Getting four people to a table: invitations, calls, the lobby's own start, and latecomers."""

import json

import pytest

from bot.locales import catalogue
from tests.bot.world import code_in

pytestmark = pytest.mark.usefixtures("few_pictures")


def posted(world, verb):
    return [message for message in world.messages(world.channel) if verb in message.verbs]


def stage(world):
    return world.sql("SELECT stage FROM tables ORDER BY id DESC")[0][0]


async def subscribe(person, *games):
    await person.pick((await person.command("call-me")).said, "call-games", *games)


async def test_a_partners_seat_is_kept_and_they_are_mentioned_in_words(world, four):
    amal, bilal, chandni, dmytro = four
    lobby = await world.lobby(amal, chandni, dmytro, partner=bilal.member)
    (invitation,), (esha,) = posted(world, "decline"), world.people("Esha")
    assert invitation.stored.content.startswith(bilal.user.mention)
    assert not bilal.dms
    assert (await esha.press("join", lobby)).refusal == "seat-kept"
    assert (await esha.press("come", invitation)).refusal == "not-invited"
    await world.restart()
    await bilal.press("come", invitation)
    assert world.seating() == ["Amal", "Chandni", "Bilal", "Dmytro"]
    assert not posted(world, "decline")


async def test_an_invitation_cannot_be_used_to_pester(world, four):
    amal, bilal, chandni, _ = four
    await chandni.press("prefer", (await chandni.command("settings")).said, "no_invitations on")
    lobby = await world.lobby(amal)
    assert (await amal.invite(lobby, bilal, chandni)).says("refused-invitee-unavailable")
    await bilal.press("decline", *posted(world, "decline"))
    assert (await amal.invite(lobby, bilal)).says("refused-invitee-asked")
    assert not posted(world, "decline")
    answers = [await amal.command("play", game="400", partner=bilal.member) for _ in range(2)]
    assert [answer.refusal for answer in answers] == [None, "too-fast"]


async def test_a_call_mentions_those_who_asked_for_that_game_and_then_cools_down(world, four):
    amal, bilal, chandni, dmytro = four
    lobby = await world.lobby(amal)
    assert (await amal.press("call", lobby)).refusal == "nobody-to-call"
    for person, game in ((bilal, "tarneeb"), (chandni, "400"), (dmytro, "tarneeb")):
        await subscribe(person, game)
    await amal.press("call", lobby)
    (call,) = posted(world, "stop-calls")
    assert [p.user.mention in call.stored.content for p in four] == [False, True, False, True]
    await dmytro.press("stop-calls", call)
    await world.restart()
    assert (await amal.press("call", await world.lobby(amal))).refusal == "called-lately"
    await world.wait(601)
    await amal.press("call", lobby)
    (call,) = posted(world, "stop-calls")
    assert [p.user.mention in call.stored.content for p in four] == [False, True, False, False]


async def test_being_forgotten_leaves_no_invitation_call_or_place_in_a_queue(world, four):
    amal, bilal, *_ = four
    await subscribe(bilal, "tarneeb")
    lobby = await world.table(amal, partner=bilal.member)
    await amal.press("call", lobby)
    await bilal.command("join", code=world.sql("SELECT code FROM tables")[0][0])
    await bilal.press("forget-me", (await bilal.command("forget-me")).said)
    ((pending,),) = world.sql("SELECT pending FROM tables")
    assert "Bilal" not in pending
    assert str(bilal.user.id) not in pending
    assert world.sql("SELECT * FROM call_list") == []


async def test_a_full_lobby_starts_by_itself(world, four):
    lobby = await world.lobby(*four)
    assert "join" not in lobby.verbs
    await world.wait(19)
    assert stage(world) == "lobby"
    await world.wait(2)
    assert four[0].screen.moves


async def test_the_host_can_hold_a_full_lobby(world, four):
    lobby = await world.lobby(*four)
    assert (await four[1].press("hold", lobby)).refusal == "not-host"
    await four[0].press("hold", lobby)
    await world.wait(60)
    assert lobby.says("lobby-held")


@pytest.mark.parametrize("has_dms", [True, False])
async def test_whoever_joined_long_ago_is_called_and_taps_ready(world, four, has_dms):
    amal, *others = four
    if not has_dms:
        amal.close_dms()
    lobby = await world.lobby(amal)
    await world.wait(121)
    for person in others:
        await person.press("join", lobby)
    await world.wait(60)
    assert stage(world) == "lobby"
    assert not any(person.dms for person in others)
    call = amal.screen if has_dms else posted(world, "ready")[-1]
    assert has_dms or amal.user.mention in call.stored.content
    await amal.press("ready", call)
    assert stage(world) == "playing"


async def test_sitting_with_someone_and_swapping_seats(world, four):
    amal, bilal, chandni, _ = four
    lobby = await world.lobby(amal)
    await bilal.tap("Sit with Amal", lobby)
    await chandni.press("join", lobby)
    assert world.seating() == ["Amal", "Chandni", "Bilal", None]
    await amal.pick((await amal.press("seats", lobby)).said, "swap", "1", "2")
    assert world.seating() == ["Amal", "Bilal", "Chandni", None]


async def test_names_on_a_phone_may_have_commas_between_them(world, four):
    await four[0].share_phone(await world.lobby(four[0]), "Nani, Abbu، Sara")
    assert world.seating() == ["Amal", "Nani", "Abbu", "Sara"]


async def test_one_form_changes_several_options(world, four):
    amal = four[0]
    panel = (await amal.press("options", await world.lobby(amal, game="klabor"))).said
    form = (await amal.press("form", panel, "0")).result
    await amal.member.submit_modal(form, {"players": ["3"], "circuits": ["1"], "teams": ["solo"]})
    ((setup,),) = world.sql("SELECT setup FROM tables")
    assert {"players": "3", "circuits": "1"}.items() <= json.loads(setup).items()


async def test_a_stranger_asks_the_host_from_the_list_and_is_dealt_in_next_hand(world, four):
    amal, bilal, *_ = four
    await world.table(amal, game="court-piece")
    listing = (await bilal.command("tables")).said
    assert "Amal + Dot: 0" in listing.text
    assert "/join" not in listing.text
    assert listing.labels == ["Join", "Watch"]
    waiting = (await bilal.press("come", listing)).said
    await amal.press("decide", argument="2 yes")
    assert waiting.says("queued-for-deal")
    await world.play([amal], until=lambda: bilal.dms)
    assert len(world.match().sheet) == 1


async def test_a_locked_table_takes_no_latecomer(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal)
    code = code_in(lobby)
    await world.start(amal, lobby)
    await amal.press("lock", (await amal.press("menu")).said)
    assert (await bilal.command("join", code=code)).refusal == "locked"


async def test_a_rematch_calls_the_others_and_a_tap_on_the_old_result_agrees(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    await amal.propose("concede")
    result, rematch = bilal.screen, bilal.screen.id_for("rematch")
    await amal.press("rematch")
    assert bilal.screen.id != result.id
    assert "ready" in bilal.screen.verbs
    await bilal.tap_id(rematch, result)
    assert (world.last_table, stage(world)) == (2, "playing")


async def test_another_game_is_played_in_the_same_room(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal, speed="60")
    room = world.room
    await amal.propose("concede")
    await amal.pick(amal.screen, "other-game", "deberc")
    await bilal.press("ready")
    await world.wait(21)
    assert world.match(2).rules.game.id == "deberc"
    assert [each.id for each in world.rooms] == [room.id]
    assert not any("stand" in message.verbs for message in world.messages(room))


async def test_a_newcomer_is_offered_languages_once(world, four):
    amal = four[0]
    offer = await amal.language_offer()
    assert (await amal.language_offer()).says("tables-none")
    await amal.press("language", offer, "ur")
    assert (await amal.command("tables")).text == catalogue("ur")("tables-none")


async def test_the_last_to_leave_a_lobby_may_be_someone_whom_it_had_called(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal)
    await amal.propose("concede")
    await amal.press("rematch")
    for person in (amal, bilal):
        await person.press("stand")
    assert bilal.screen.says("farewell")


async def test_the_next_matchs_room_follows_its_options(world, four):
    amal, bilal, chandni, _ = four
    await world.table(amal, bilal)
    await amal.propose("concede")
    await amal.press("rematch")
    await amal.set_option(amal.screen, "room", "players")
    assert [world.can_see(person, world.room) for person in (bilal, chandni)] == [True, False]


async def test_the_others_can_start_without_a_host_who_does_not_answer(world, four):
    amal, *others = four
    lobby = await world.lobby(amal)
    await world.wait(121)
    for person in others:
        await person.press("join", lobby)
    assert (await others[0].press("start", lobby)).refusal == "not-host"
    await world.wait(20)
    await others[0].press("start", lobby)
    assert world.seating() == [None, "Bilal", "Chandni", "Dmytro"]
    await amal.press("come")
    assert amal.screen.says("queued-for-deal")


async def test_someone_who_was_away_can_join_the_next_match_from_the_result(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal, game="court-piece")
    await world.play([amal], until=lambda: "back" in bilal.screen.verbs)
    await amal.propose("concede")
    await amal.press("rematch")
    assert (await bilal.press("come")).says("queued-for-deal")


async def test_someone_who_left_and_comes_again_has_their_own_seat(world, four):
    amal, bilal, *_ = four
    await world.table(amal, bilal, game="court-piece")
    await bilal.leave()
    await bilal.command("join", code=world.sql("SELECT code FROM tables")[0][0])
    await world.play([amal], until=lambda: world.match().sheet)
    assert world.seating() == ["Amal", "Bilal", None, None]
    assert "menu" in bilal.screen.verbs


async def test_a_lock_lets_in_an_invited_partner(world, four):
    amal, bilal, *_ = four
    lobby = await world.lobby(amal, partner=bilal.member)
    await amal.press("lock", (await amal.press("seats", lobby)).said)
    await bilal.press("come", *posted(world, "decline"))
    assert world.seating() == ["Amal", None, "Bilal", None]


async def test_an_invitation_goes_with_its_inviter(world, four):
    amal, bilal, chandni, _ = four
    await amal.press("stand", await world.lobby(amal, chandni, partner=bilal.member))
    assert not posted(world, "decline")


async def test_new_partners_are_seated_for_the_next_match(world, four):
    amal, *others = four
    await world.table(*four)
    await amal.propose("concede")
    await four[2].press("answer", argument="concede yes")
    await amal.press("rematch", argument="new-partners")
    for person in others:
        await person.press("ready")
    assert stage(world) == "playing"
    assert world.seating() == ["Amal", "Dmytro", "Bilal", "Chandni"]


async def test_the_host_draws_for_partners(world, four):
    amal = four[0]
    panel = (await amal.press("seats", await world.lobby(*four))).said
    seatings = set()
    for _ in range(4):
        await amal.press("draw", panel)
        seatings.add(tuple(world.seating()))
    assert len(seatings) > 1
    assert all(set(each) == {person.name for person in four} for each in seatings)
