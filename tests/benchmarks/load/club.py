"""A quick table among many slow ones, and timing how soon it plays on when the bot starts."""

import asyncio
import time
from typing import NamedTuple

from tests.benchmarks.load import process
from tests.benchmarks.load.clones import add_clones
from tests.loopback.limits import NONE, USUAL
from tests.loopback.players import Crowd, Party, table_of, turns
from tests.loopback.rig import until

_ORIGINALS, PATIENCE_SECONDS, _CLICK_SECONDS = 2, 60, 0.25


class Timing(NamedTuple):
    """Seconds from starting the process. Infinite for what had not happened when we gave up."""

    answer: float
    prompt: float


class Club(Crowd):
    """Slow tables that stand still in mid-match, and a quick one that moves only when timed."""

    def __init__(self, rig):
        super().__init__(rig)
        self.guild, self.slow_channels = self.discord.add_guild("Card Club"), set()
        self.quick = Party(self, self.guild, 4, game="tarneeb", speed="60")
        self._slow_moves, self._stopped = 0, set()
        self._limit(is_limited=False)

    def _limit(self, *, is_limited):
        self.discord.limits = USUAL if is_limited else NONE
        self.rig.rest._has_latency = is_limited

    async def think(self, person, turn):
        if person in self.quick.people or turn.move >= self._slow_moves:
            self._stopped.add(turn.table)
            await asyncio.Event().wait()

    async def play_slow_tables(self, moves):
        """The numbers of a few, which the rest can be copied from."""
        self._slow_moves = moves
        parties = [
            Party(self, self.guild, 4, game="tarneeb", speed="24h") for _ in range(_ORIGINALS)
        ]
        await asyncio.gather(*(party.sit_down() for party in parties))
        originals = [table_of(party.lobby.content) for party in parties]
        assert await until(lambda: self._stopped.issuperset(originals), 300)
        await asyncio.sleep(1)
        return originals

    async def copy_until(self, originals, tables):
        """It leaves the bot stopped."""
        await process.stop(self.rig)
        with process.database(self.rig) as database:
            add_clones(self.discord, database, originals, tables - len(originals))
        self.slow_channels = {each for (each,) in self.rig.sql("SELECT channel_id FROM messages")}

    async def bring_up_to_date(self):
        """The bot writes each copied message, and so stores what it shows."""
        await process.start(self.rig)
        unknown = "SELECT 1 FROM messages WHERE digest = '' AND slot != 'sheet' LIMIT 1"
        async with asyncio.timeout(900):
            while self.rig.sql(unknown):
                await asyncio.sleep(0.5)

    async def seat_the_quick_table(self):
        await self.quick.sit_down()
        assert await until(self._prompt, 30)
        await asyncio.sleep(0.5)

    def _prompt(self):
        """The quick table's latest: the turn to take, who is asked, and in which message."""
        offers = [
            (self.pick(person, offered), person, message)
            for person in self.quick.people
            for message in person.inbox.values()
            if message.exists and (offered := turns(message.content))
        ]
        return max(offers, key=lambda offer: offer[0].move, default=None)

    async def time_a_start(self):
        """The player to act clicks again and again, from the moment that the bot is connected."""
        self._limit(is_limited=True)
        process.configure(self.rig, requests_per_second=45)
        turn, clicks, began = self._prompt()[0], [], time.time()

        def next_prompt():
            latest = self._prompt()
            return latest[2].content if latest and latest[0].move > turn.move else None

        starting = self.rig.spawn(self.rig.start())
        while not next_prompt() and time.time() < began + PATIENCE_SECONDS:
            offered, person, message = self._prompt() or (None, None, None)
            if self.discord.gateway.is_connected.is_set() and offered == turn:
                custom_id = f"1:move:{turn.table}:{turn.move}:{turn.line}"
                clicks.append(self.choose(person, message, custom_id))
            await until(next_prompt, _CLICK_SECONDS)
        never, prompt = float("inf"), next_prompt()
        assert not prompt or await starting, self.rig.log
        answered = min((each.answered_at for each in clicks if each.answered_at), default=never)
        return Timing(answered - began, (prompt.at if prompt else never) - began)

    def writes_since(self, moment):
        """To the slow tables' channels."""
        requests = (each for each in self.rig.rest.requests if each.at > moment)
        writes = (each for each in requests if each.method != "GET")
        return [each for each in writes if each.ids.get("channel") in self.slow_channels]
