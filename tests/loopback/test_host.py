"""What befalls the bot's own machine: restarts, a clock that jumps, and a process that hangs."""

import asyncio
import signal
import sqlite3
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from bot.delivery.render_pool import START_SECONDS
from bot.demo.loopback.model import overwrite
from tests.loopback.rest import Fault, making_a_channel
from tests.loopback.rig import until
from tests.loopback.server import RESERVE_SECONDS, TURN_SECONDS, Server, running, soon

SHIFTED = (sys.executable, "-m", "tests.loopback.shifted")


@pytest.fixture
async def club(tmp_path):
    async with running(tmp_path, command=SHIFTED) as rig:
        yield await Server(rig).invite()


async def restart(rig):
    rig.process.send_signal(signal.SIGTERM)
    assert await rig.process.wait() == 0, rig.log
    assert await rig.start(), rig.log


async def jump(rig, seconds):
    rig.process.stdin.write(f"{seconds}\n".encode())
    assert await soon(lambda: "The clock has jumped" in rig.log)


async def test_a_restart_and_a_reconnection_send_nothing_for_slow_tables(club):
    await asyncio.gather(*(club.deal(speed="24h") for _ in range(4)))
    assert await soon(lambda: club.dealt == 4)
    await club.clocks_run()
    await club.falls_quiet()
    written = []
    club.discord.watchers.append(lambda message: written.append(message.content.text))
    await restart(club.rig)
    await club.discord.gateway.drop(2, is_resumable=True)
    await club.discord.gateway.is_connected.wait()
    await asyncio.sleep(2)
    assert written == []
    assert await club.plays_on()


async def test_a_room_stays_open_to_watchers_after_a_restart_with_its_thread_archived(club):
    discord, guild, people = club.discord, club.guild, club.members(2)
    watcher, outsider = (discord.add_user(name, guild) for name in ("Watcher", "Outsider"))
    discord.set_overwrites(club.channel, [overwrite(outsider, view_channel=False)])
    thread = discord.add_thread(club.channel, "slow games")
    await club.deal(people, thread, speed="24h")
    await club.falls_quiet()
    discord.set_archived(thread, True)
    await restart(club.rig)
    await asyncio.sleep(2)
    assert club.can_see(watcher, club.rooms[0])
    assert not club.can_see(outsider, club.rooms[0])


async def test_a_clock_that_jumps_an_hour_ahead_costs_no_fixture_and_no_reserve(club):
    entrants = await club.call_a_round()
    await club.deal()
    await club.clocks_run()
    await jump(club.rig, 3600)
    assert await club.plays_on()
    assert club.stored("reserve", "JOIN seats ON table_id = id") == [RESERVE_SECONDS] * 2
    assert await club.check_in(entrants)


async def test_a_turn_still_runs_out_after_the_clock_jumps_an_hour_back(club):
    await club.deal(speed=str(TURN_SECONDS))
    await club.discord.gateway.drop(0, is_resumable=True)  # Which leaves a time of trouble behind.
    await club.discord.gateway.is_connected.wait()
    await club.falls_quiet()
    await jump(club.rig, -3600)
    assert await club.plays_on(1)
    assert await until(lambda: club.moves("timeout"), 4 * TURN_SECONDS)


async def test_a_drawing_process_that_hangs_is_replaced_and_logged(club):
    rig = club.rig
    await club.deal()
    assert await club.plays_on(1)
    (hung,), logged = rig.painters, len(rig.log)
    hung.suspend()
    try:
        club.may_play.set()
        # A process that hangs before it is ready is given longer.
        assert await until(
            lambda: "pictures has hung" in "".join(rig.log[logged:]), 2 * START_SECONDS
        )
        assert await soon(lambda: {each.pid for each in rig.painters} - {hung.pid})
    finally:
        with suppress(psutil.NoSuchProcess):
            hung.kill()
    since, (room,) = time.time(), club.rooms
    assert await soon(
        lambda: any(m.content.attachments and m.content.at > since for m in room.messages.values())
    )


async def test_a_room_whose_answer_was_lost_is_cleared_away_whichever_way_the_clock_jumps(club):
    rig, discord = club.rig, club.discord
    await club.deal()  # So that the category has been made.
    await jump(rig, -3600)
    for meanwhile in (b"0\n", b"7200\n"):
        rig.rest.faults += [
            Fault(None, True, making_a_channel, lambda by=meanwhile: rig.process.stdin.write(by)),
            Fault(403, matches=making_a_channel),
        ]
        people, deleted = club.members(2), len(discord.deleted_by_bot)
        lobby = await club.gather(people)
        starting = rig.spawn(club.start(people[0], lobby))
        await asyncio.sleep(0.03)  # The tap gets through, but news of the room is late.
        await discord.gateway.go_silent(3)
        await starting
        assert await soon(lambda before=deleted: len(discord.deleted_by_bot) > before)


async def test_a_lobby_is_for_everyone_though_the_database_held_up_its_command(club):
    (host,) = club.members(1)
    with closing(sqlite3.connect(club.rig.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        asked = club.discord.command(host.user, club.channel, "play", game="deberc")
        await asked.is_answered.wait()
    assert await soon(lambda: club.offering("join"))
    await club.falls_quiet()
    lobbies = [each for each in club.channel.messages.values() if each.content.button("join")]
    assert [each.only_for for each in lobbies] == [None]
