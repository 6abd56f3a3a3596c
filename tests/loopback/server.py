"""One server for one test, whose people take their turns only when they are let."""

import asyncio
import time
from contextlib import asynccontextmanager

from bot.demo.loopback.model import CATEGORY
from tests.loopback.players import Crowd, Person, found_league
from tests.loopback.rig import loopback, until

TURN_SECONDS, RESERVE_SECONDS = 15, 1
PATIENCE_SECONDS = 30
"""For anything that should happen at once, on a machine that may be busy."""
SETTINGS = {
    **dict.fromkeys(("computer_seconds", "trick_seconds", "sheet_seconds"), 0),
    "reserve_seconds": RESERVE_SECONDS,
    "expert": False,
}


@asynccontextmanager
async def running(folder, **given):
    async with loopback(folder, **SETTINGS | given) as rig:
        assert await rig.start(), rig.log
        yield rig
        print(*rig.log, sep="\n")


async def soon(condition):
    return await until(condition, PATIENCE_SECONDS)


class Server(Crowd):
    def __init__(self, rig, name="Card Club"):
        super().__init__(rig)
        self.guild = self.discord.add_guild(name)
        self.channel = self.discord.add_channel(self.guild, "cards")
        self.may_play = asyncio.Event()

    async def invite(self):
        """Once it has been set up as the test wants it."""
        self.discord.invite_bot(self.guild)
        assert await soon(lambda: any(each.messages for each in self.guild.channels.values()))
        return self

    async def think(self, person, turn):
        await self.may_play.wait()
        await super().think(person, turn)

    def members(self, count):
        return [self.person(self.guild) for _ in range(count)]

    async def gather(self, people, channel=None, speed="120"):
        """A lobby of Deberc that is ready to start."""
        host, *others = people
        table = {"game": "deberc", "players": len(people), "speed": speed}
        lobby = await host.command(channel or self.channel, "play", **table)
        assert await soon(lambda: lobby.content.text)
        assert lobby.content.button("join"), lobby.content.text
        for person in others:
            await person.tap(lobby, "join")
        assert await soon(lambda: all(each.user.name in lobby.content.text for each in people))
        return lobby

    async def start(self, host, lobby):
        before = self.dealt
        refusal = await host.tap(lobby, "start")
        assert await soon(lambda: self.dealt > before), refusal and refusal.content.text

    async def deal(self, people=None, channel=None, speed="120"):
        people = people or self.members(2)
        await self.start(people[0], await self.gather(people, channel, speed))
        return people

    async def call_a_round(self, **plan):
        """Two people who have entered a league and been called, and do nothing unbidden."""
        people = [Person(self, self.discord.add_user(name, self.guild)) for name in ("Amal", "Bo")]
        plan |= {"game": "deberc", "options": "players 2"}
        organiser = await found_league(self, self.channel, people, **plan)
        await organiser.command(self.channel, "league next")
        assert await soon(lambda: self.offering("check-in"))
        return people

    async def check_in(self, people):
        """Whether their match was dealt."""
        before = self.dealt
        for person in people:
            assert await soon(lambda: self.offering("check-in")), self.fixture_results()
            await person.tap(self.offering("check-in"), "check-in")
        return await soon(lambda: self.dealt > before)

    def offering(self, verb):
        """The latest message in the channel that has this button."""
        public = (each for each in reversed(self.channel.messages.values()) if not each.only_for)
        return next((each for each in public if each.content.button(verb)), None)

    async def plays_on(self, moves=3):
        wanted = self.moves("player") + moves
        self.may_play.set()
        has_played = await soon(lambda: self.moves("player") >= wanted)
        self.may_play.clear()
        return has_played

    async def clocks_run(self):
        assert await soon(lambda: {*self.stored("wait")} == {"clock"})

    async def falls_quiet(self):
        began, requests = time.time(), self.rig.rest.requests
        assert await soon(lambda: time.time() - max(began, requests[-1].at) > 1.5)

    def stored(self, column, joined=""):
        """Of this server's tables."""
        query = f"SELECT {column} FROM tables {joined} WHERE tables.guild_id = ?"
        return [value for (value,) in self.rig.sql(query, self.guild.id)]

    def moves(self, mover):
        return self.stored("mover", "JOIN moves ON table_id = id").count(mover)

    def fixture_results(self):
        query = """SELECT json_extract(league_fixtures.state, '$.result.how')
                   FROM league_fixtures JOIN leagues ON id = league_id WHERE guild_id = ?"""
        return [how for (how,) in self.rig.sql(query, self.guild.id)]

    @property
    def dealt(self):
        return sum(self.stored("header IS NOT NULL"))

    @property
    def rooms(self):
        channels = self.guild.channels.values()
        return [each for each in channels if each.is_the_bots and each.kind != CATEGORY]

    def can_see(self, user, channel):
        return self.guild.permissions(user, channel).view_channel

    def pushed_to(self, user):
        return [each for each in self.discord.notifications if user in each.to]

    def notices(self, words, user=None):
        """Notifications to the owner, or to `user`, in the channel where tables begin."""
        pushed = self.pushed_to(user or self.guild.owner)
        return [n for n in pushed if words in n.words and n.message.channel is self.channel]
