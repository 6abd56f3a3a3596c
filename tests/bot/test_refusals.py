"""When Discord refuses a room, a DM or a picture, play goes on, and whoever can mend it is told."""

import discord
import pytest

from bot.delivery.permissions import NEEDED
from tests.bot.leagues.club import DAY, HOUR, MINUTE, Club
from tests.bot.test_rooms import limit_bot_to
from tests.bot.test_turns import movers, shown_seconds_left
from tests.bot.world import code_in
from tests.releases.readings import rating

pytestmark = pytest.mark.usefixtures("few_pictures")


def notices(world, containing, channel=None):
    return [each for each in world.messages(channel or world.channel) if containing in each.text]


def refuse_sends(world, *channels):
    for channel in channels:
        path = f"/channels/{channel.id}/messages"
        world.env.inject_error("POST", path, status=403, code=50013, times=None)


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [(403, 60003, "two-factor"), (400, 30013, "500 channels"), (403, 40333, "error 40333")],
)
async def test_with_no_room_a_match_is_played_by_dm_and_the_cause_is_named_once(
    world, four, status, code, cause
):
    world.env.inject_error("POST", "/guilds/*/channels", status=status, code=code, times=None)
    lobby = await world.table(*four[:2])
    await world.restart()
    await world.table(*four[2:])
    assert ("played by DM" in lobby.text, bool(four[2].screen.moves)) == (True, True)
    (notice,) = notices(world, cause)
    assert notice.stored.ping_user_ids == [world.bot.get_guild(world.guild.id).owner_id]


async def test_a_problem_that_was_mended_and_comes_back_later_is_told_again(world, four):
    for person, may_make_rooms in zip(four, (False, True, False), strict=False):
        lacking = discord.Permissions(manage_channels=not may_make_rooms)
        limit_bot_to(world, NEEDED & ~lacking)
        await world.table(person)
        await world.wait(8 * DAY)
    assert len(notices(world, "without **Manage Channels**")) == 2


async def test_without_attach_files_the_room_shows_the_table_in_words(world, four):
    limit_bot_to(world, NEEDED & ~discord.Permissions(attach_files=True))
    await world.table(*four)
    world.env.inject_error("PATCH", f"/channels/{world.room.id}/*", status=403, code=50013)
    await four[0].move("bid 7")
    assert (world.room_table.files, "Bilal’s turn" in world.room_table.text) == ([], True)
    assert len(notices(world, "missing **Attach Files**")) == 1


async def test_a_permission_that_is_given_back_and_later_taken_again_is_named_again(world, four):
    for person in four[:2]:
        limit_bot_to(world, NEEDED & ~discord.Permissions(attach_files=True))
        await world.table(person)
        world.env.inject_error("PATCH", f"/channels/{world.room.id}/*", status=403, code=50013)
        await world.wait(MINUTE)
        limit_bot_to(world, NEEDED)
        await world.wait(8 * DAY)
    assert len(notices(world, "missing **Attach Files**")) == 2


async def test_a_dm_that_fails_for_any_reason_brings_a_mention_which_starts_the_clock(world, four):
    amal, bilal, *_ = four
    await world.table(*four)
    world.env.inject_error("PATCH", f"/channels/{bilal.user.dm_channel.id}/*", status=500, times=3)
    await amal.move("bid 7")
    (mention,) = notices(world, bilal.user.mention, world.room)
    assert shown_seconds_left(world, mention) == 30
    await world.wait(8)
    assert (notices(world, bilal.user.mention, world.room), bool(bilal.screen.moves)) == ([], True)


async def test_no_clock_runs_while_no_message_can_be_written_though_discord_is_up(world, four):
    await world.table(*four)
    await world.wait(1)
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await four[0].move("bid 7")
    await world.wait(20 * MINUTE)
    assert movers(world) == ["player"]
    world.mend_discord()
    await world.wait(5 * MINUTE)
    assert movers(world)[1] == "timeout"


async def test_at_a_slow_table_a_turn_that_cannot_come_as_a_dm_comes_as_a_mention(world, four):
    amal, bilal, *_ = four
    await world.table(*four, speed="24h")
    bilal.close_dms()
    await amal.move("bid 7")
    assert len(notices(world, f"{bilal.user.mention} it is your turn", world.room)) == 1


async def test_someone_who_plays_in_a_room_that_refuses_us_is_sent_a_dm(world, four):
    amal, bilal, *_ = four
    await bilal.prefer("in_room")
    await world.table(*four)
    refuse_sends(world, world.room)
    await amal.move("bid 7")
    assert bilal.dms[-1].moves


async def test_someone_who_cannot_be_reached_is_played_for_and_is_no_deserter(world, four):
    amal, bilal, *_ = four
    world.dealer.stack(
        "7H 8H 7D 8D 7C 9C | JS 9S AS TS AH AD | 8S 8C TD QH AC KS TH", "deberc", "players 2"
    )
    lobby = await world.lobby(amal, bilal, game="deberc", players=2)
    await amal.set_option(lobby, "target", "101")
    bilal.close_dms()
    world.env.inject_error("POST", "/guilds/*/channels", status=403, times=None)
    refuse_sends(world, world.channel)
    await world.start(amal, lobby)
    await world.play([amal])
    assert set(movers(world)) - {"table", "auto"} == {"player", "unreached", "stand-in"}
    assert (world.match().winners, await rating(bilal, "deberc")) == ((1,), None)


async def test_a_guest_whose_dms_fail_for_good_does_not_stop_the_table(world, four):
    amal, (cousin, _) = four[0], world.outsider("Cousin")
    lobby = await world.lobby(amal)
    await cousin.command("join", "dm", code=code_in(lobby))
    await world.start(amal, lobby)
    world.env.inject_error("*", f"/channels/{cousin.user.dm_channel.id}/*", status=500, times=None)
    await amal.move("bid 7")
    await world.wait(2 * MINUTE + 31)
    assert movers(world)[1] == "unreached"
    assert "I could not reach Cousin" in amal.screen.text


async def test_a_table_at_which_nobody_can_be_reached_waits_a_week_and_costs_nothing(world, four):
    lobby = await world.lobby(*four)
    for person in four:
        person.close_dms()
    world.env.inject_error("POST", "/guilds/*/channels", status=403, times=None)
    refuse_sends(world, world.channel)
    await world.start(four[0], lobby)
    for _ in range(6):
        await world.wait(DAY)
    assert movers(world) == []
    await world.wait(DAY + 2 * HOUR)
    assert world.sql("SELECT DISTINCT ending, stake FROM tables, parties") == [
        ("cut-off", "nothing")
    ]


async def test_organisers_are_told_once_that_a_league_cannot_post(world):
    club = await Club(world).set_up()
    general, world.channel = world.channel, world.guild.create_text_channel("league")
    await club.create(2)
    world.env.backend.delete_channel(world.channel.id)
    await world.wait(HOUR)
    await world.restart()
    assert len(notices(world, "A league is standing still", general)) == 1


async def test_a_deleted_lobby_comes_back_and_a_finished_one_does_not(world, four):
    lobby = await world.lobby(four[0])
    world.env.backend.delete_message(world.channel.id, lobby.id)
    await world.env.settle()
    (lobby,) = world.messages(world.channel)
    await world.start(four[0], lobby)
    world.env.backend.delete_message(world.channel.id, lobby.id)
    await world.env.settle()
    assert world.messages(world.channel) == []


async def test_an_error_before_a_commands_handler_is_answered(world, four, monkeypatch):
    def broken(*_):
        raise KeyError

    monkeypatch.setattr("discord.app_commands.tree.Namespace", broken)
    assert "Something went wrong" in (await four[0].command("help")).text
    assert [type(error) for error in world.env.errors] == [KeyError]
    world.expected_errors = 1


async def test_an_old_dm_edited_in_silence_does_not_count_as_reaching_someone(world, four):
    amal, (cousin, _) = four[0], world.outsider("Cousin")
    lobby = await world.lobby(amal, speed="24h")
    await cousin.command("join", "dm", code=code_in(lobby))
    await world.start(amal, lobby)
    cousin.close_dms()
    await amal.move("bid 7")
    await world.wait(25 * HOUR)
    assert movers(world)[1] == "unreached"


async def test_the_dms_of_someone_forgotten_are_not_tried_for_ever(world, four):
    bilal = four[1]
    bilal.close_dms()
    await world.table(*four, speed="24h")
    asked = (await bilal.command("forget-me")).said
    await bilal.press("forget-me", asked)
    await world.wait(HOUR)
    before = len(world.env.http_requests)
    await world.wait(HOUR)
    assert [each.path for each in world.env.http_requests[before:] if "channels" in each.path] == []
