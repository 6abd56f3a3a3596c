"""Faults that stop play, one at a time. Each says whether it struck, once it has healed."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing
from functools import partial

from tests.benchmarks.faults.club import TURN_SECONDS, Outage
from tests.benchmarks.faults.nuisances import inside, request_fails
from tests.loopback.rest import making_a_channel
from tests.loopback.rig import until

JUMP_SECONDS = 3600
_LONG = TURN_SECONDS + 2
_NOTICING_SECONDS = 3
"""To find out that Discord is down takes a failed request and probe, or an unanswered ping."""


async def killed(club, seconds=0):
    club.down_for = seconds
    club.rig.kill()
    await until(lambda: not club.is_up.is_set(), 30)  # A busy machine is slow to notice.
    return True


async def killed_before_a_room_is_stored(club):
    how = {"takes_effect": True, "matches": making_a_channel, "then": club.rig.kill}
    return await request_fails(club, None, patience=20, **how)


async def killed_while_resuming(club):
    rig, gateway = club.rig, club.discord.gateway
    identified, seen = gateway.identifies, len(rig.log)
    rig.kill()
    await until(lambda: gateway.identifies > identified, 60)
    rig.process.stdin.write(b"COMMIT\n")
    await until(lambda: "struck: COMMIT" in rig.log[seen:], 20)
    return "struck: COMMIT" in rig.log[seen:] and "Ready, " not in "".join(rig.log[seen:])


async def clock_jumps(club, seconds):
    """And is put right again a little later."""
    process, seen = club.rig.process, len(club.rig.log)
    for jump in (seconds, -seconds):
        process.stdin.write(f"jump {jump}\n".encode())
        await asyncio.sleep(6)
    return club.rig.log[seen:].count("The clock has jumped") == 2


async def gateway_drops(club, seconds, *, is_resumable):
    began, gateway = time.time(), club.discord.gateway
    await gateway.drop(seconds, is_resumable=is_resumable)
    await gateway.is_connected.wait()
    club.outages.append(Outage(began + 0.5, time.time() - 0.5))
    return True


async def gateway_goes_silent(club, seconds):
    began = time.time()
    await club.discord.gateway.go_silent(seconds)
    club.outages.append(Outage(began + 0.5, time.time() - 0.5))
    return True


async def bot_is_removed_while_disconnected(club):
    guild, discord = club.rough, club.discord
    await until(lambda: discord.bot.id in guild.members, 5)
    dropped = asyncio.create_task(gateway_drops(club, 1, is_resumable=False))
    await asyncio.sleep(0)
    discord.remove_bot(guild)
    await dropped
    playing = "SELECT id FROM tables WHERE stage = 'playing' AND guild_id = ?"
    if not await until(lambda: not club.rig.sql(playing, guild.id), 20):
        club.complaints.append("a match went on in a server that had removed the bot")
    discord.invite_bot(guild)
    return True


async def server_is_unavailable(club, seconds):
    began = time.time()
    club.discord.make_unavailable(club.steady)
    await asyncio.sleep(seconds)
    club.discord.make_available(club.steady)
    club.outages.append(Outage(began + 0.5, time.time(), club.steady))
    return True


async def api_is_down(club, seconds):
    began, club.rig.rest.is_down = time.time(), True
    await asyncio.sleep(seconds)
    club.rig.rest.is_down = False
    club.outages.append(Outage(began + _NOTICING_SECONDS, time.time() - 0.5))
    return True


async def address_is_banned(club, seconds):
    began = time.time()
    club.rig.rest.ban(seconds)
    await asyncio.sleep(seconds)
    club.outages.append(Outage(began + _NOTICING_SECONDS, time.time() - 0.5))
    return True


async def global_waits(club, seconds, times=1):
    for _ in range(times):
        if not await request_fails(club, 429, seconds=seconds, is_global=True):
            return False
        began = time.time()
        await asyncio.sleep(seconds - 0.5)
        club.outages.append(Outage(began + _NOTICING_SECONDS, time.time()))
    return True


async def database_is_locked(club, seconds):
    def hold():
        with closing(sqlite3.connect(club.rig.database, timeout=30)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            began = time.time()
            time.sleep(seconds)
        return began

    began = await asyncio.to_thread(hold)
    # SQLite waits five seconds for a lock, so a move made in the last five is only late.
    club.outages.append(Outage(began, max(began, time.time() - 5.5)))
    return True


async def disk_is_full(club, seconds):
    """No file of the bot's can be written to."""
    process, began = club.rig.usage, time.time()
    process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    await asyncio.sleep(seconds)
    if process.is_running():
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    club.outages.append(Outage(began, time.time() - 1))
    return True


SHORT_OUTAGES = {
    "kill -9 in mid-write": partial(inside, fault="COMMIT"),
    "gateway drop, resumed": partial(gateway_drops, seconds=1, is_resumable=True),
    "disk full": partial(disk_is_full, seconds=2),
    "API down": partial(api_is_down, seconds=4),
    "gateway drop, not resumed": partial(gateway_drops, seconds=0, is_resumable=False),
    "kill -9 at random": killed,
    "clock an hour ahead": partial(clock_jumps, seconds=JUMP_SECONDS),
    "kill -9 between storing and telling": partial(inside, fault="stored"),
    "bot removed while disconnected": bot_is_removed_while_disconnected,
    "kill -9 before a room is stored": killed_before_a_room_is_stored,
    "clock an hour behind": partial(clock_jumps, seconds=-JUMP_SECONDS),
    "kill -9 while recording a result": partial(inside, fault="INSERT INTO parties", patience=20),
    "kill -9 while resuming": killed_while_resuming,
    "database locked": partial(database_is_locked, seconds=7),
}
LONG_OUTAGES = {
    "kill -9 for longer than a turn": partial(killed, seconds=_LONG),
    "gateway drop for longer than a turn": partial(gateway_drops, seconds=_LONG, is_resumable=True),
    "disk full for longer than a turn": partial(disk_is_full, seconds=_LONG),
    "gateway silent for longer than a turn": partial(
        gateway_goes_silent, seconds=_LONG + _NOTICING_SECONDS
    ),
    "API down for longer than a turn": partial(api_is_down, seconds=_LONG + _NOTICING_SECONDS),
    "ban by Cloudflare": partial(address_is_banned, seconds=_LONG + _NOTICING_SECONDS),
    "server unavailable": partial(server_is_unavailable, seconds=_LONG),
    "two global 429s running": partial(global_waits, seconds=16, times=2),
    "a global 429 of 33 s": partial(global_waits, seconds=33),
}
OUTAGES = SHORT_OUTAGES | LONG_OUTAGES
