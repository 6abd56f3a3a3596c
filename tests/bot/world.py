"""A simulated server with the real bot in it."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import chain, cycle, repeat
from math import inf
from random import Random
from unittest.mock import patch

import discord
import simcord
from simcord.builders import ChannelHandle

import engine
from bot.client import Baithak
from bot.settings import Settings
from bot.tables.deal_source import DealSource
from tests.bot.message import (
    Message,
)
from tests.bot.person import Person
from tests.bot.scheduler import SimulatedScheduler
from tests.engine.notation import deal, start


class Dealer(Random):
    """Seeded. The last seat deals first, and any decks that were stacked are dealt first."""

    def __init__(self):
        super().__init__(1)
        self.stacked = []

    def stack(self, hands, game="tarneeb", options=""):
        match = deal(start(game, options), hands)
        self.stacked.append(list(chain(*match._actions[-1][0].packets)))

    def randrange(self, seats):
        return seats - 1


class World:
    def __init__(self, database, **settings):
        instant = {"computer_seconds": 0, "trick_seconds": 0, "sheet_seconds": 0}
        self.settings = Settings(
            database=database, **{"requests_per_second": inf} | instant | settings
        )
        self.dealer, self.drawn, self.skips = Dealer(), {}, repeat(False)
        self.bot = self.new_bot()

    def new_bot(self):
        bot = Baithak(self.settings, SimulatedScheduler(), self.dealer)
        bot.app.scheduler.env = getattr(self, "env", None)
        draw = bot.app.pool.draw

        async def draw_or_repeat(picture):
            if picture.filename not in self.drawn or not next(self.skips):
                self.drawn[picture.filename] = await draw(picture)
            return self.drawn[picture.filename]

        bot.app.pool.draw = draw_or_repeat
        return bot

    def draw_seldom(self):
        """For long tests that look at no picture: ten in eleven are an earlier one again."""
        self.skips = cycle([False, *[True] * 10])

    def draw_once(self):
        """For tests that read only words: every picture of a kind is the first one again."""
        self.skips = repeat(True)

    def enter(self, env):
        self.env = env
        env.backend.bot_user.name = "Baithak"
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("cards")

    async def restart(self, down_for=0):
        await self.stop()
        await self.env.advance_time(down_for)
        await self.start_again()

    async def stop(self):
        with self.env._bot_scope():  # Outside it, the bot would see the real time.
            await self.bot.app.close()

    async def start_again(self):
        self.bot = self.new_bot()
        with unhurried(self.env):
            await self.env.restart_bot(self.bot)

    async def dispatch(self, event, *arguments):
        """For the gateway events that simcord has no way to cause."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    def mend_discord(self):
        self.env.backend.faults.clear()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def people(self, *names, **membership):
        return [Person(self, name, **membership) for name in names]

    def with_permissions(self, name, **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        return Person(self, name, roles=[role])

    def outsider(self, name, **permissions):
        """A member of another server that has the bot, with a channel there."""
        guild = self.env.create_guild(f"{name}'s server")
        role = guild.create_role(name, permissions=discord.Permissions(**permissions))
        return Person(self, name, guild, roles=[role]), guild.create_text_channel("general")

    def raise_above(self, lower, higher):
        """Both stay below the bot's own role."""
        backend, positions = self.env.backend, {lower.id: 1, higher.id: 2}
        positions[self.guild.me.top_role.id] = 99
        backend.reorder_roles(
            self.guild.id, [{"id": k, "position": v} for k, v in positions.items()]
        )

    def has_role(self, person, role):
        return role.id in self.env.backend.get_member(self.guild.id, person.user.id).role_ids

    async def remove_bot(self):
        guild = self.bot.get_guild(self.guild.id)
        self.bot._connection._remove_guild(guild)
        await self.dispatch("guild_remove", guild)
        return guild

    async def add_bot(self, guild):
        self.bot._connection._add_guild(guild)
        await self.dispatch("guild_join", guild)

    def messages(self, channel, viewer=None):
        stored = self.env.backend.messages.get(channel.id, {}).values() if channel else ()
        return [Message(self.env, m) for m in stored if m.visible_to(viewer and viewer.user.id)]

    @property
    def rooms(self) -> list[ChannelHandle]:
        return [
            c for c in self.guild.channels.values() if c._channel.parent_id and c._channel.topic
        ]

    @property
    def room(self):
        return self.rooms[-1] if self.rooms else None

    @property
    def room_link(self):
        return f"[Room](https://discord.com/channels/{self.guild.id}/{self.room.id})"

    @property
    def room_table(self):
        tables = [m for m in self.messages(self.room) if m.text.startswith("**")]
        return tables[-1]

    def can_see(self, person, channel):
        bits = self.env.backend.compute_permissions(self.guild.id, person.user.id, channel.id)
        return discord.Permissions(bits).view_channel

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.settings.database)) as database, database:
            return database.execute(query, parameters).fetchall()

    def house_rules(self, game, **options):
        """Store them, which is quicker than filling in a lobby's forms."""
        self.sql(
            "REPLACE INTO house_rules VALUES (?, ?, ?)", self.guild.id, game, json.dumps(options)
        )

    @property
    def last_table(self):
        return self.sql("SELECT max(id) FROM tables")[0][0]

    def seating(self):
        """The names at the latest table, with None for a computer or an empty seat."""
        sql = "SELECT coalesce(alias, name) FROM seats WHERE table_id = ? ORDER BY seat"
        return [name for (name,) in self.sql(sql, self.last_table)]

    def moves(self, table=1):
        """Each stored line, with who made it."""
        return self.sql("SELECT line, mover FROM moves WHERE table_id = ? ORDER BY number", table)

    def deals(self, table):
        return [line for line, _ in self.moves(table) if line.startswith("deal")]

    def match(self, table=1):
        ((header,),) = self.sql("SELECT header FROM tables WHERE id = ?", table)
        lines = []
        for line, mover in self.moves(table):
            lines = lines[: int(line.split()[1])] if mover == "take-back" else [*lines, line]
        return engine.replay(header + "\n".join(lines))

    async def lobby(self, host, *others, game="tarneeb", **options):
        lobby = (await host.command("play", game=game, **options)).said
        for person in others:
            await person.press("join", lobby)
        return lobby

    async def table(self, host, *others, settings=(), **options):
        """A table in play, with computers in any seats left over."""
        lobby = await self.lobby(host, *others, **options)
        for name, value in dict(settings).items():
            await host.set_option(lobby, name, value)
        await self.start(host, lobby)
        return lobby

    async def start(self, host, lobby):
        return await host.press("start", lobby)

    async def play(self, people, until=None, turns=1500):
        """Take turns from the buttons on show, until the result or until `until()`."""
        until = until or (lambda: "rematch" in people[0].screen.verbs)
        for _ in range(turns):
            if until():
                return
            asked = next((person for person in people if person.screen.moves), None)
            await (asked.take_turn() if asked else self.wait(5))
        raise AssertionError("the table is stuck")


def stacked_first(dealer):
    """A table's secret decides its deals, so a stacked deck has to go in at the deal source."""
    honest = DealSource.next_deal

    def next_deal(source, match, rng):
        if dealer.stacked:
            return match.rules.dealing(dealer.stacked.pop(0))
        return honest(source, match, rng)

    return patch.object(DealSource, "next_deal", next_deal)


def unhurried(env):
    """simcord gives a start 5 s, whatever its `settle_timeout` and the machine's load."""
    settle = env._settle_internal
    return patch.object(env, "_settle_internal", lambda **_: settle())


@asynccontextmanager
async def running(database, **settings):
    world = World(database, **settings)
    env = world.bot.app.scheduler.env = simcord.Env(world.bot, shard_count=1, settle_timeout=45)
    with unhurried(env):
        await env.start()
    try:
        world.enter(env)
        with stacked_first(world.dealer):
            yield world
    finally:
        await world.stop()
        await env.shutdown()
    env._raise_errors_since(env._errors_acknowledged)


def code_in(message):
    return message.text.split("`/join ")[1].split("`")[0]
