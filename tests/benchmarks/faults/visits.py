"""Faults that need newcomers or a server of their own. Two visitors play a little, and go."""

import asyncio
import time

from discord import Permissions

from bot.demo.loopback.model import overwrite
from tests.loopback.rig import until

_PATIENCE_SECONDS = 120
"""Not counting outages."""
_TABLES_TO_LEARN = 3
"""If a room is lost to another fault, the bot may not meet the server's own until the next."""


def _visitors(club, guild, **table):
    party = club.party(guild, 2, **table)
    club.visitors |= {*party.people}
    return party


async def _are_dealt_in(club, party):
    began, host = time.time(), party.people[0].user

    def is_dealt():
        return club.has_been_dealt(host)

    def is_over():
        return club.is_closing or is_dealt() or club.seconds_up_since(began) > _PATIENCE_SECONDS

    await party.sit_down(give_up=is_over)
    if not (await until(is_dealt, 5) or club.is_closing):
        shown = party.lobby and party.lobby.content.text
        club.complaints.append(f"no table could be started in {party.channel.guild.name}: {shown}")
    return is_dealt()


async def _is_told(club, guild, words):
    """Within 20 s of the bot being up, so that one outage does not use up every table."""
    began = time.time()

    def is_settled():
        return club.is_closing or club.times_told(guild, words)

    await until(lambda: is_settled() or club.seconds_up_since(began) > 20, _PATIENCE_SECONDS)
    return is_settled()


async def awkward_server(club, spoil):
    """`spoil` may return the words with which the server's owner must be told, once."""
    guild = club.discord.add_guild(f"the server of {spoil.__name__} {len(club.discord.guilds)}")
    party = _visitors(club, guild)
    words = spoil(club, party.channel)
    club.discord.invite_bot(guild)
    is_dealt = await _are_dealt_in(club, party)
    if words:
        for _ in range(_TABLES_TO_LEARN - 1):
            if not await _is_told(club, guild, words):
                await _are_dealt_in(club, _visitors(club, guild))
        club.causes.append((guild, words, club.is_closing))
    return is_dealt


def two_factor(club, channel):
    channel.guild.demands_two_factor = True
    return "two-factor"


def long_wait_for_channels(club, channel):
    route = ("POST", "/guilds/{guild}/channels", channel.guild.id)
    club.rig.rest.limiter.impose(route, 11 * 3600)
    return "limiting new channels"


def limited_uploads(club, channel):
    channel.guild.has_uploads_limited = True
    return "uploads"


def old_invite(club, channel):
    channel.guild.bot_may &= ~Permissions(read_message_history=True)
    return "Read Message History"


def many_overwrites(club, channel):
    members = (club.discord.add_user(f"Member {n}", channel.guild) for n in range(110))
    channel.overwrites += [overwrite(each, view_channel=True) for each in members]


async def dm_cannot_be_opened(club, code):
    party = _visitors(club, club.steady)
    party.people[1].user.opening_dm_fails_with = code
    is_dealt = await _are_dealt_in(club, party)
    await asyncio.sleep(5)
    party.people[1].user.opening_dm_fails_with = None
    return is_dealt


async def thread_is_archived(club):
    thread = club.discord.add_thread(club.discord.add_channel(club.steady, "threads"), "cards")
    if is_dealt := await _are_dealt_in(club, _visitors(club, club.steady, channel=thread)):
        club.discord.set_archived(thread, True)
    return is_dealt


async def player_asks_to_be_forgotten(club):
    party = _visitors(club, club.steady)
    if not await _are_dealt_in(club, party):
        return False
    person, known = party.people[1], "SELECT id FROM players WHERE user_id = ?"
    ((player_id,),) = club.rig.sql(known, person.user.id)
    club.forgotten[player_id] = person.user.id
    await person.tap(await person.command(party.channel, "forget-me"), "forget-me")
    return await until(lambda: (player_id,) not in club.rig.sql(known, person.user.id), 5)
