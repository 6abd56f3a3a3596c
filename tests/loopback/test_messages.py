"""What reaches people: notifications, DMs that fail, and messages that are old or purged."""

import time

import pytest

from bot.demo.loopback.basics import age_of
from tests.loopback.limiter import OLD_SECONDS
from tests.loopback.players import Person, is_reminder, table_of
from tests.loopback.rest import Fault
from tests.loopback.server import TURN_SECONDS, soon

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_deal_a_slow_turn_and_a_leagues_call_all_notify_with_words(server):
    entrants = await server.call_a_round()
    players = await server.deal(speed="24h")
    assert await server.plays_on(4)
    pushed = [server.pushed_to(person.user) for person in (*entrants, *players)]
    assert all(pushed)
    assert [n.message.content.text for each in pushed for n in each if not n.words] == []


@pytest.mark.parametrize("code", [40003, 50007])
async def test_someone_whose_dm_cannot_be_opened_is_mentioned_in_the_room_and_plays(server, code):
    people = server.members(2)
    people[1].user.opening_dm_fails_with = code
    await server.deal(people)
    assert await soon(lambda: server.pushed_to(people[1].user))
    assert server.pushed_to(people[1].user)[0].message.channel in server.rooms
    assert await server.plays_on(4)
    people[1].user.opening_dm_fails_with = None  # Or each retry would hold up other tests' DMs.


async def test_a_quick_tables_old_messages_are_sent_afresh_in_silence_and_not_edited(server):
    discord, people = server.discord, server.members(2)
    lobby = await server.gather(people)
    discord.age_of_new_messages = OLD_SECONDS + 60
    try:
        await server.start(people[0], lobby)
        assert await soon(lambda: all(each.user.dm.messages for each in people))
        await server.falls_quiet()
    finally:
        discord.age_of_new_messages = 0
    since = time.time()
    assert await server.plays_on(6)
    await server.falls_quiet()
    requests = [each for each in server.rig.rest.requests if each.at > since]
    edits = [each for each in requests if each.method == "PATCH" and not each.is_by_token]
    assert [each for each in edits if age_of(each.ids["message"]) > OLD_SECONDS] == []
    pushed = [each for each in discord.notifications if each.at > since and each.to]
    assert [each for each in pushed if not is_reminder(each.message)] == []
    # If DMs were slow to open, someone may have opened their hand in the room, for their eyes only.
    in_room = server.rooms[0].messages.values()
    assert await soon(lambda: sum(not each.only_for for each in in_room) == 1)


async def test_a_reminder_notifies_an_idle_player_and_is_deleted_once_they_move(server):
    users = {person.user for person in await server.deal(speed=str(TURN_SECONDS))}

    def reminders():
        pushed = (each.message for each in server.discord.notifications if each.to & users)
        return list(filter(is_reminder, pushed))

    assert await soon(reminders)
    reminder = reminders()[0]
    assert reminder.exists
    assert await server.plays_on(1)
    assert await soon(lambda: not reminder.exists)


async def test_a_newcomer_is_offered_languages_and_a_second_panel_replaces_the_first(server):
    (host,) = server.members(1)
    lobby = await host.command(server.channel, "play", game="tarneeb")
    assert await soon(lambda: any(m.content.button("language") for m in host.inbox.values()))
    seats, options = await host.tap(lobby, "seats"), await host.tap(lobby, "options")
    assert await soon(lambda: not seats.exists)
    await host.fill_in(options, {"target": "31"})
    assert await soon(lambda: ": 31" in lobby.content.text)
    await host.tap(options, "close")
    assert await soon(lambda: not options.exists)


async def test_the_board_the_call_and_a_rooms_table_come_back_after_a_purge(server):
    entrants = await server.call_a_round()
    await server.deal()
    await server.falls_quiet()
    (room,) = server.rooms
    for channel in (server.channel, room):
        assert server.discord.purge(channel)
    assert await soon(lambda: server.offering("enter") and server.offering("check-in"))
    assert await soon(lambda: any(table_of(each.content) for each in room.messages.values()))
    assert await server.check_in(entrants)


async def test_a_command_that_names_someone_who_has_left_is_answered(server):
    asker, gone = Person(server, server.guild.owner), server.discord.add_user("Gone")
    answer = await asker.command(server.channel, "league enter", partner=gone)
    assert answer
    assert await soon(lambda: answer.content.text)


async def test_a_command_that_the_bot_no_longer_has_is_answered(server):
    answer = await Person(server, server.guild.owner).command(server.channel, "shuffle")
    assert answer
    assert await soon(lambda: answer.content.text)


async def test_commands_are_registered_beside_an_activitys_entry_point(shared):
    assert await soon(lambda: shared.discord.commands.registered.keys() >= {"play", "launch"})


async def test_commands_are_offered_only_where_the_bot_is(shared):
    registered = shared.discord.commands.registered
    assert await soon(lambda: "play" in registered)
    ours = [command for name, command in registered.items() if name != "launch"]
    assert {tuple(command["integration_types"]) for command in ours} == {(0,)}
    assert {tuple(sorted(command["contexts"])) for command in ours} == {(0,), (0, 1)}


async def test_a_lobby_that_seemed_not_to_be_sent_is_not_overwritten_by_the_language_offer(server):
    def answering(method, path):
        return path.endswith("callback")

    faults = [Fault(502, takes_effect=True, matches=answering), Fault(503, matches=answering)]
    server.rig.rest.faults += faults
    (newcomer,) = server.members(1)
    lobby = await newcomer.command(server.channel, "play", game="deberc")
    await faults[-1].struck.wait()
    await server.falls_quiet()
    assert lobby.content.button("join")
