"""Two servers' worth of people playing mixed games and a league, and the bot's supervisor."""

import asyncio
import time
from random import Random

from tests.loopback.players import Crowd, Party, Person, found_league, set_house_rules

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


class Club(Crowd):
    def __init__(self, rig, seed):
        super().__init__(rig)
        self.rng = Random(seed)
        self.steady, self.rough = map(self.discord.add_guild, ("Steady", "Rough"))
        self.parties, self.is_closing = [], False
        self.habits = []
        """Each changes how one turn is taken, and is then done with."""
        self.outages = []
        """From when to when no move could be made."""
        self.excuses = []
        """Who may fairly have been timed out, from when to when."""
        self.down_for = 0
        self.is_up = asyncio.Event()

    async def open(self, tables, entrants):
        self.rig.spawn(self._supervise())
        await self.is_up.wait()
        offices = [self.discord.add_channel(guild, "office") for guild in (self.steady, self.rough)]
        await asyncio.gather(
            *(
                set_house_rules(self, self.discord.add_channel(office.guild, game), game, **options)
                for office in offices
                for game, options in SHORT.items()
            )
        )
        members = [self.person(self.steady) for _ in range(entrants)]
        options = f"players 2, speed {TURN_SECONDS}"
        organiser = await found_league(
            self, offices[0], members, game="deberc", options=options, rounds=52
        )
        self.rig.spawn(self._call_rounds(organiser, offices[0]))
        for at, (game, seats, people) in enumerate(TABLES[:tables]):
            table = {"game": game, "players": seats, "speed": str(TURN_SECONDS)}
            self.parties.append(Party(self, offices[at % 2].guild, people, **table))
            self.rig.spawn(self._keep_playing(self.parties[-1]))

    async def _supervise(self):
        """As systemd would. Dying counts as an outage whatever the cause."""
        died = time.time()
        while True:
            if await self.rig.start():
                self.outages.append((died, time.time() - 0.5))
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

    async def _call_rounds(self, organiser: Person, office):
        while not self.is_closing:
            await organiser.command(office, "league next")
            await asyncio.sleep(5)

    async def think(self, person, turn):
        await asyncio.sleep(self.rng.uniform(0.1, 0.5))
        if self.habits and not self.is_closing:
            await self.habits.pop(0)(person, turn)

    def wants_out(self, person, turn):
        """Only on their own turn, so that a stuck table stays open."""
        return self.is_closing

    def excuse(self, users, seconds):
        self.excuses += [(user.id, time.time(), time.time() + seconds) for user in users]
