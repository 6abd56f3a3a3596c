"""Two servers' worth of people playing mixed games and a league, and the bot's supervisor."""

import asyncio
import time
from random import Random
from typing import NamedTuple

from bot.demo.loopback.model import Guild
from tests.loopback.players import Crowd, Party, Person, found_league, set_house_rules, turns

TURN_SECONDS = 15
TABLES = [
    ("deberc", 4, 4),
    ("klabor", 2, 2),
    ("tarneeb", 4, 3),
    ("klabber", 3, 2),
    ("court-piece", 4, 2),
    ("dehla-pakad", 6, 3),
    ("400", 4, 1),
    ("deberc", 2, 2),
]
"""Each game, its seats, and how many of them people take."""
SHORT = {"deberc": {"target": "101"}, "klabber": {"target": "101"}, "klabor": {"circuits": "1"}}
_VISIT_MOVES = 8


class Outage(NamedTuple):
    """From when to when no move could be made, in one server or in all."""

    began: float
    ended: float
    guild: Guild | None = None


class Club(Crowd):
    def __init__(self, rig, seed):
        super().__init__(rig)
        self.rng = Random(seed)
        self.steady, self.rough = map(self.discord.add_guild, ("Steady", "Rough"))
        self.parties, self.is_closing = [], False
        self.office = self.discord.add_channel(self.steady, "office")
        """The league's channel."""
        self.habits = []
        """Each changes how one turn is taken, and is then done with."""
        self.idlers = {}
        """Those who let every other turn run out, and whether they did so with their last."""
        self.visitors = set()
        """Those who abandon their table after a few moves."""
        self.rash = set()
        """Those who bid every trick at Tarneeb, which soon ends the match."""
        self.outages = []
        self.excuses = []
        """Who may fairly have been timed out, from when to when."""
        self.forgotten = {}
        """Users' ids by the player ids that no longer lead to them."""
        self.complaints = []
        """What a fault found that the bot had got wrong."""
        self.causes = []
        """Servers whose owners are to be told of something, its words, and if time ran out."""
        self.launches = []
        self.down_for = 0
        self.is_up = asyncio.Event()

    async def open(self):
        self.rig.spawn(self._supervise())
        await self.is_up.wait()
        await asyncio.gather(*map(self._shorten_games, (self.steady, self.rough)))

    async def _shorten_games(self, guild):
        """One at a time, since the owner can have only one panel open."""
        for game, options in SHORT.items():
            await set_house_rules(self, self.discord.add_channel(guild, game), game, **options)

    async def found_league(self, entrants, rounds, *, draws_first=False):
        members = [self.person(self.steady) for _ in range(entrants)]
        plan = {"game": "deberc", "options": f"players 2, speed {TURN_SECONDS}", "rounds": rounds}
        organiser = await found_league(
            self, self.office, members, draws_first=draws_first, no_show_minutes=2, **plan
        )
        self.rig.spawn(self._call_rounds(organiser))

    def seat(self, tables, idle_tables):
        for at, (game, seats, people) in enumerate(TABLES[:tables]):
            guild = (self.steady, self.rough)[at % 2]
            self.parties.append(self.party(guild, people, game=game, players=seats))
        for _ in range(idle_tables):
            self.parties.append(self.party(self.steady, 2))
            self.idlers |= dict.fromkeys(self.parties[-1].people, False)
        for party in self.parties:
            self.rig.spawn(self._keep_playing(party))

    def party(self, guild, people, **given):
        table = {"game": "deberc", "players": people, "speed": str(TURN_SECONDS)}
        return Party(self, guild, people, **table | given)

    async def _supervise(self):
        """As systemd would. Dying counts as an outage whatever the cause."""
        died = time.time()
        while True:
            self.launches.append(time.time())
            if await self.rig.start():
                self.outages.append(Outage(died, time.time() - 0.5))
                self.is_up.set()
                await self.rig.process.wait()
                died = time.time()
            self.is_up.clear()
            await asyncio.sleep(self.down_for)
            self.down_for = 0

    async def _keep_playing(self, party):
        while not self.is_closing:
            await party.sit_down(give_up=lambda: self.is_closing)
            await asyncio.sleep(1)
            while party.is_playing:
                await asyncio.sleep(0.3)

    async def _call_rounds(self, organiser: Person):
        while not self.is_closing:
            await organiser.command(self.office, "league next")
            await asyncio.sleep(5)

    def pick(self, person, offered):
        bids = (turn for turn in offered if person in self.rash and turn.line == "bid 13")
        return next(bids, None) or super().pick(person, offered)

    async def think(self, person, turn):
        await asyncio.sleep(self.rng.uniform(0.1, 0.5))
        if person in self.rash:
            await self._consider_thirteen(person, turn)
        elif person in self.idlers:
            await self._idle(person, turn)
        elif self.habits and not self.is_closing:
            await self.habits.pop(0)(person, turn)

    async def _consider_thirteen(self, person, turn):
        """So high a bid has to be confirmed."""
        for message in [each for each in person.inbox.values() if turn in turns(each.content)]:
            await person.tap(message, "consider", "bid 13")

    async def _idle(self, person, turn):
        """Two timeouts running would have a computer stand in, and there would be no more."""
        self.idlers[person] = not self.idlers[person]
        # A message that has been replaced goes on offering the turn, so it is no guide.
        made = "SELECT 1 FROM moves WHERE table_id = ? AND number = ?", turn.table, turn.move
        while self.idlers[person] and not self.is_closing and not self.rig.sql(*made):
            await asyncio.sleep(0.5)

    def wants_out(self, person, turn):
        """Only on their own turn, so that a stuck table stays open."""
        return self.is_closing or (person in self.visitors and turn.move >= _VISIT_MOVES)

    def seconds_up_since(self, moment):
        """The time since then that no outage has taken."""
        lost = sum(max(0, each.ended - max(each.began, moment)) for each in self.outages)
        return time.time() - moment - lost

    def excuse(self, users, seconds):
        self.excuses += [(user.id, time.time(), time.time() + seconds) for user in users]

    def times_told(self, guild, words):
        return sum(guild.owner in n.to and words in n.words for n in self.discord.notifications)

    def has_been_dealt(self, user):
        query = """SELECT 1 FROM tables JOIN seats ON table_id = tables.id
                   JOIN players ON players.id = player_id
                   WHERE user_id = ? AND header IS NOT NULL"""
        return bool(self.rig.sql(query, user.id))
