"""Faults that overlap everything. Each says whether it struck, once it has healed."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial

import psutil
from discord import Permissions

from bot.demo.loopback.basics import ApiError, snowflake
from bot.demo.loopback.model import CATEGORY, overwrite
from tests.benchmarks.faults import visits
from tests.benchmarks.faults.club import TURN_SECONDS
from tests.loopback.limiter import OLD_SECONDS
from tests.loopback.players import Person, turns
from tests.loopback.rest import Fault, making_a_channel, sending
from tests.loopback.rig import until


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


async def painter_is_killed(club):
    with suppress(psutil.NoSuchProcess):
        for painter in club.rig.painters:
            painter.kill()
            return True
    return False


async def painter_hangs(club):
    with suppress(psutil.NoSuchProcess):
        for painter in club.rig.painters:
            painter.suspend()
            try:
                await until(lambda hung=painter: hung not in club.rig.painters, 30)
            finally:  # If the bot was killed meanwhile, nothing else would.
                with suppress(psutil.NoSuchProcess):
                    painter.kill()
            return True
    return False


async def backup_is_taken(club):
    copy = club.rig.folder / f"{snowflake()}.db"
    stored = club.rig.sql("SELECT count(*) FROM moves")
    status, said = await club.rig.run("backup", copy.name)
    if status != 0:
        club.complaints.append(f"a backup failed: {said}")
        return False
    with closing(sqlite3.connect(copy)) as database:
        is_sound = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        if not is_sound or database.execute("SELECT count(*) FROM moves").fetchall() < stored:
            club.complaints.append("a backup was damaged, or lacked moves")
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
        offered = [each for each in message.content.buttons if ":move:" in each]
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


async def channel_is_purged(club):
    rooms = [each for each in club.steady.channels.values() if each.is_the_bots and each.messages]
    return club.discord.purge(club.rng.choice([club.office, *rooms[:1]]))


async def messages_grow_old(club):
    """Those that are sent in the next moments."""
    discord, began = club.discord, time.time()
    if discord.age_of_new_messages:
        return False
    discord.age_of_new_messages = OLD_SECONDS + 60
    await asyncio.sleep(2)
    discord.age_of_new_messages = 0
    sent = (each for each in club.rig.rest.requests if sending(each.method, each.path))
    return any(each.at > began and each.status == 200 for each in sent)


async def command_names_someone_gone(club):
    asker, gone = Person(club, club.steady.owner), club.discord.add_user("Gone")
    return bool(await asker.command(club.office, "league enter", partner=gone))


async def channel_is_hidden(club):
    """The one where a table began, from the bot."""
    channel = club.rng.choice([p.channel for p in club.parties if p.channel.guild is club.rough])
    before, hiding = channel.overwrites, overwrite(club.discord.bot, view_channel=False)
    if hiding in before:
        return False
    club.discord.set_overwrites(channel, [*before, hiding])
    await asyncio.sleep(4)
    club.discord.set_overwrites(channel, before)
    return True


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
    club.discord.set_bot_permissions(guild, guild.bot_may & ~lost)
    await asyncio.sleep(4)
    club.discord.set_bot_permissions(guild, guild.bot_may | lost)
    return True


async def bot_is_removed(club):
    if club.discord.bot.id not in club.rough.members:
        return False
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
            {"status": None, "matches": sending, **_AFTER},
        ),
        (
            "a new channel's answer lost",
            4,
            request_fails,
            {"status": None, "matches": making_a_channel, **_AFTER},
        ),
        (
            "a new channel answered with 502",
            4,
            request_fails,
            {"status": 502, "matches": making_a_channel, **_AFTER},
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
        ("drawing process hangs", 0.5, painter_hangs, {}),
        ("backup during play", 0.5, backup_is_taken, {}),
        ("channel purged", 3, channel_is_purged, {}),
        ("messages an hour old", 3, messages_grow_old, {}),
        ("command names someone who has left", 4, command_names_someone_gone, {}),
        ("channel hidden from the bot", 2, channel_is_hidden, {}),
        ("opening a DM answers 40003", 0.5, visits.dm_cannot_be_opened, {"code": 40003}),
        ("opening a DM answers 50007", 0.5, visits.dm_cannot_be_opened, {"code": 50007}),
        ("thread archived", 0.5, visits.thread_is_archived, {}),
        ("/forget-me during play", 1, visits.player_asks_to_be_forgotten, {}),
        *(
            (name, 0.4, visits.awkward_server, {"spoil": spoil})
            for name, spoil in {
                "two-factor sign-in demanded": visits.two_factor,
                "new channels refused for 11 hours": visits.long_wait_for_channels,
                "uploads limited": visits.limited_uploads,
                "invite without Read Message History": visits.old_invite,
                "110 overwrites": visits.many_overwrites,
            }.items()
        ),
    ]
)
"""Each kind's weight, and its fault."""
