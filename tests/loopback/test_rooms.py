"""Rooms, when Discord or a server's own settings get in the way."""

import re

import pytest
from discord import Permissions

from bot.demo.loopback.model import overwrite
from tests.loopback.players import Person, table_of
from tests.loopback.rest import Fault, making_a_channel
from tests.loopback.server import soon

pytestmark = pytest.mark.asyncio(loop_scope="module")

HISTORY = Permissions(read_message_history=True)


async def test_a_day_long_window_on_new_channels_stops_no_room_while_requests_remain(server):
    await server.deal()
    await server.deal()
    assert len(server.rooms) == 2


async def test_a_bot_invited_by_its_link_lets_players_read_the_rooms_history(uninvited):
    asked = re.search(r"permissions=(\d+)", " ".join(uninvited.rig.log))
    uninvited.guild.bot_may = Permissions(int(asked[1]))
    server = await uninvited.invite()
    host, _ = await server.deal()
    assert server.guild.permissions(host.user, server.rooms[0]) >= HISTORY


async def test_under_an_invite_without_history_the_owner_is_told_once(uninvited):
    uninvited.guild.bot_may &= ~HISTORY
    server = await uninvited.invite()
    await server.deal()
    await server.deal()
    await server.falls_quiet()
    assert len(server.rooms) == 2
    assert len(server.notices("Read Message History")) == 1


async def test_a_demand_for_two_factor_is_named_once_to_organisers_and_play_goes_by_dm(server):
    organiser = server.discord.add_user("Organiser", server.guild)
    role = server.discord.add_role(server.guild, "Organisers", organiser)
    await Person(server, server.guild.owner).command(server.channel, "setup", organisers=role)
    server.guild.demands_two_factor = True
    await server.deal()
    await server.deal()
    assert await server.plays_on()
    assert len(server.notices("two-factor", organiser)) == 1


async def test_a_wait_of_hours_for_a_channel_is_named_and_kept_and_play_goes_by_dm(server):
    rest = server.rig.rest
    rest.faults.append(Fault(429, matches=making_a_channel, seconds=11 * 3600))
    await server.deal()
    assert await server.plays_on()
    await server.deal()
    assert len(server.notices("limiting new channels")) == 1
    assert rest.limiter.early == []


async def test_a_missing_permission_is_named_and_play_goes_by_dm(uninvited):
    uninvited.guild.bot_may &= ~Permissions(manage_channels=True)
    server = await uninvited.invite()
    await server.deal()
    assert await server.plays_on()
    assert len(server.notices("Manage Channels")) == 1


async def test_a_channel_with_110_overwrites_gets_a_room_for_the_same_people(uninvited):
    guild, discord, people = uninvited.guild, uninvited.discord, uninvited.members(2)
    outsider, *watchers = (discord.add_user(f"Member {n}", guild) for n in range(107))
    admitted = [*watchers, discord.bot, *(each.user for each in people)]
    uninvited.channel.overwrites = [
        overwrite(guild, view_channel=False),
        *(overwrite(each, view_channel=True) for each in admitted),
    ]
    server = await uninvited.invite()
    await server.deal(people)
    (room,) = server.rooms
    assert await soon(lambda: all(server.can_see(each, room) for each in admitted))
    assert not server.can_see(outsider, room)


async def test_where_uploads_are_limited_the_room_shows_the_table_as_text(server):
    server.guild.has_uploads_limited = True
    await server.deal()
    (room,) = server.rooms
    assert await soon(lambda: any(table_of(each.content) for each in room.messages.values()))
    assert await soon(lambda: server.notices("uploads"))


async def test_a_room_is_left_alone_when_the_channel_it_began_in_is_hidden_from_the_bot(server):
    host, _ = await server.deal()
    (room,), channel, discord = server.rooms, server.channel, server.discord
    before = room.overwrites
    discord.set_overwrites(
        channel, [*channel.overwrites, overwrite(discord.bot, view_channel=False)]
    )
    await server.falls_quiet()
    assert server.can_see(host.user, room)
    assert room.overwrites == before
