"""Every kind of fault. Each is a coroutine that says whether it struck, once it has healed."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial

import psutil
from discord import Permissions

from tests.benchmarks.faults.club import TURN_SECONDS
from tests.loopback.basics import ApiError
from tests.loopback.model import CATEGORY
from tests.loopback.players import turns
from tests.loopback.rest import Fault
from tests.loopback.rig import until

_EXCUSED_SECONDS = 130
"""A shut channel is left alone for a minute, and then a turn or two has to run out."""


def _making_a_channel(method, path):
    return (method, path) == ("POST", "/guilds/{guild}/channels")


def _sending(method, path):
    return (method, path) == ("POST", "/channels/{channel}/messages")


async def request_fails(club, status, *, patience=8, **how):
    fault = Fault(status, **how)
    club.rig.rest.faults.append(fault)
    if (
        not await until(lambda: fault.struck.is_set() or club.is_closing, patience)
        or club.is_closing
    ):
        with suppress(ValueError):
            club.rig.rest.faults.remove(fault)
    return fault.struck.is_set()


async def inside(club, fault, *, patience=5):
    """One of `tampered`'s."""
    rig = club.rig
    seen, process = len(rig.log), rig.process
    if not club.is_up.is_set():
        return False
    process.stdin.write(f"{fault}\n".encode())
    return await until(lambda: f"struck: {fault}" in rig.log[seen:], patience)


async def killed(club, seconds=0):
    club.down_for = seconds
    club.rig.kill()
    return True


async def painter_is_killed(club):
    with suppress(psutil.NoSuchProcess):
        for painter in club.rig.usage.children():
            painter.kill()
            return True
    return False


async def killed_before_a_room_is_stored(club):
    how = {"takes_effect": True, "matches": _making_a_channel, "then": club.rig.kill}
    return await request_fails(club, None, patience=20, **how)


async def gateway_drops(club, seconds, *, is_resumable):
    began, gateway = time.time(), club.discord.gateway
    await gateway.drop(seconds, is_resumable=is_resumable)
    await gateway.is_connected.wait()
    club.outages.append((began + 0.5, time.time() - 0.5))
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
    club.outages.append((began, max(began, time.time() - 5.5)))
    return True


async def disk_is_full(club, seconds):
    """No file of the bot's can be written to."""
    process, began = club.rig.usage, time.time()
    process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    await asyncio.sleep(seconds)
    if process.is_running():
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    club.outages.append((began, time.time() - 1))
    return True


async def _habit(club, act):
    done = asyncio.Event()

    async def once(person, turn):
        for message in [m for m in person.inbox.values() if turn in turns(m.content)][:1]:
            done.set()
            await act(person, message)

    club.habits.append(once)
    if not await until(done.is_set, 8) and once in club.habits:
        club.habits.remove(once)
    return done.is_set()


async def clicks(club, which):
    """Just before the person's own tap: the same one, or another card, or both."""

    async def act(person, message):
        offered = [each for each in message.content.buttons.values() if ":move:" in each]
        for at in which:
            club.discord.click(person.user, message, offered[at])

    return await _habit(club, act)


async def click_races_the_timeout(club):
    async def act(person, message):
        club.excuse([person.user], TURN_SECONDS + 10)
        moment = message.content.at + TURN_SECONDS + club.rng.uniform(-0.05, 0.25)
        await asyncio.sleep(moment - time.time())

    return await _habit(club, act)


async def dms_close(club):
    user = club.rng.choice(list(club.people.values())).user
    was_open, user.dms_are_open = user.dms_are_open, False
    await asyncio.sleep(10)
    user.dms_are_open = True
    return was_open


async def player_is_removed(club):
    party = club.rng.choice(club.parties)
    user, members = club.rng.choice(party.people).user, party.channel.guild.members
    club.excuse([user], _EXCUSED_SECONDS)
    was_there = members.pop(user.id, None)
    await asyncio.sleep(4)
    members[user.id] = user
    return bool(was_there)


async def message_is_deleted(club):
    channels = [
        each for each in club.discord.channels.values() if each.is_the_bots or each.recipient
    ]
    latest = [[*each.messages.values()][-1] for each in channels if each.messages]
    if message := latest and club.rng.choice(latest):
        club.discord.delete(message)
        if message.reader:  # Discord does not say so, and the bot finds out at its next edit.
            club.excuse([message.reader], 2 * TURN_SECONDS)
    return bool(message)


async def channel_is_deleted(club, *, is_category):
    ours = [each for each in club.discord.channels.values() if each.is_the_bots]
    if found := [each for each in ours if (each.kind == CATEGORY) == is_category]:
        club.discord.delete_channel(club.rng.choice(found))
    return bool(found)


async def permission_is_withdrawn(club):
    guild = club.rough
    lost = Permissions(**{club.rng.choice(["manage_channels", "attach_files"]): True})
    if not guild.bot_may >= lost:
        return False
    club.excuse(guild.members.values(), _EXCUSED_SECONDS)
    club.discord.set_bot_permissions(guild, guild.bot_may & ~lost)
    await asyncio.sleep(4)
    club.discord.set_bot_permissions(guild, guild.bot_may | lost)
    return True


async def bot_is_removed(club):
    if club.discord.bot.id not in club.rough.members:
        return False
    club.excuse(club.rough.members.values(), _EXCUSED_SECONDS)
    club.discord.remove_bot(club.rough)
    await asyncio.sleep(3)
    club.discord.invite_bot(club.rough)
    return True


async def channels_run_out(club, *, in_category):
    guild, fillers = club.rough, []
    categories = [each.id for each in guild.channels.values() if each.kind == CATEGORY]
    if in_category and not categories:
        return False
    with suppress(ApiError):
        while True:
            parent = categories[0] if in_category else None
            fillers.append(club.discord.add_channel(guild, "filler", parent_id=parent))
    await asyncio.sleep(6)
    for filler in fillers:
        club.discord.delete_channel(filler)
    return bool(fillers)


def _kinds(rows):
    return {name: (weight, partial(fault, **given)) for name, weight, fault, given in rows}


_AFTER = {"takes_effect": True}
NUISANCES = _kinds(
    [
        ("429", 30, request_fails, {"status": 429}),
        ("500", 20, request_fails, {"status": 500}),
        ("503", 20, request_fails, {"status": 503}),
        ("502 after taking effect", 25, request_fails, {"status": 502, **_AFTER}),
        ("connection cut", 15, request_fails, {"status": None}),
        ("connection cut after taking effect", 25, request_fails, {"status": None, **_AFTER}),
        (
            "a send cut after taking effect",
            8,
            request_fails,
            {"status": None, "matches": _sending, **_AFTER},
        ),
        (
            "a new channel's answer lost",
            4,
            request_fails,
            {"status": None, "matches": _making_a_channel, **_AFTER},
        ),
        (
            "a new channel answered with 502",
            4,
            request_fails,
            {"status": 502, "matches": _making_a_channel, **_AFTER},
        ),
        ("click doubled", 30, clicks, {"which": [0]}),
        ("clicks at once on different cards", 30, clicks, {"which": [-1, 0]}),
        ("click racing the timeout", 7, click_races_the_timeout, {}),
        ("picture raises", 15, inside, {"fault": "picture"}),
        ("drawing process killed", 2, painter_is_killed, {}),
        ("computer raises", 10, inside, {"fault": "computer"}),
        ("DMs closed", 4, dms_close, {}),
        ("player removed", 2, player_is_removed, {}),
        ("message deleted", 10, message_is_deleted, {}),
        ("room deleted", 3, channel_is_deleted, {"is_category": False}),
        ("category deleted", 2, channel_is_deleted, {"is_category": True}),
        ("permission withdrawn", 2, permission_is_withdrawn, {}),
        ("bot removed", 1, bot_is_removed, {}),
        ("category full", 2, channels_run_out, {"in_category": True}),
        ("server full", 1, channels_run_out, {"in_category": False}),
    ]
)
"""These overlap each other, and the outages."""
OUTAGES = {
    "kill -9 in mid-write": partial(inside, fault="COMMIT"),
    "gateway drop, resumed": partial(gateway_drops, seconds=1, is_resumable=True),
    "disk full": partial(disk_is_full, seconds=2),
    "gateway drop, not resumed": partial(gateway_drops, seconds=0, is_resumable=False),
    "kill -9 at random": killed,
    "kill -9 between storing and telling": partial(inside, fault="stored"),
    "kill -9 before a room is stored": killed_before_a_room_is_stored,
    "kill -9 while recording a result": partial(inside, fault="INSERT INTO parties", patience=20),
    "database locked": partial(database_is_locked, seconds=7),
}
"""These come one at a time."""
LONG_OUTAGES = {
    "kill -9 for longer than a turn": partial(killed, seconds=TURN_SECONDS + 2),
    "gateway drop for longer than a turn": partial(
        gateway_drops, seconds=TURN_SECONDS + 2, is_resumable=True
    ),
    "disk full for longer than a turn": partial(disk_is_full, seconds=TURN_SECONDS + 2),
}
