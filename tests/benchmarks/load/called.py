"""How many tables hold when a tenth of the turns are taken only after a reminder.

Such a turn lasts three times as long as another, so a table makes a sixth fewer moves a second.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress

from tests.benchmarks.load.hall import CARD_SECONDS, Hall
from tests.benchmarks.load.holding import most_that_hold
from tests.loopback.limits import USUAL
from tests.loopback.players import is_reminder
from tests.loopback.rig import until

_ONE_IN = 10
_TURN_SECONDS = 60
_DELETING_SECONDS = 4 * CARD_SECONDS
"""From the end of a spell. The slowest player has moved well before half of it has gone."""


class CalledHall(Hall):
    """On every tenth turn the player does nothing until reminded, and only then thinks."""

    def __init__(self, rig):
        super().__init__(rig)
        self._turns, self._reminded = set(), defaultdict(asyncio.Event)
        self.discord.limits = USUAL.with_token_limits()
        self.discord.watchers.append(self._hear)

    def _hear(self, message):
        if is_reminder(message):
            self._reminded[message.reader].set()

    async def think(self, person, turn):
        is_new = (turn.table, turn.move) not in self._turns
        self._turns.add((turn.table, turn.move))
        if not is_new or len(self._turns) % _ONE_IN:
            await super().think(person, turn)
            return
        self._reminded[person.user].clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TURN_SECONDS):
                await self._reminded[person.user].wait()
        await asyncio.sleep(self.thinking_time())

    async def measure(self, seconds, meanwhile=None):
        await asyncio.sleep(CARD_SECONDS)  # Until the newest tables can have had a reminder.
        spell = await super().measure(seconds, meanwhile)
        reminders = spell.reminders

        def left():
            return sum(each.exists for each in reminders)

        await until(lambda: not left(), _DELETING_SECONDS)
        share = 100 * len(reminders) / spell.moves
        spell.own_criteria = [
            ("turns that were reminded, at least", share, ">=", 7, "%"),
            ("turns that were reminded, at most", share, "<=", 13, "%"),
            (f"reminders not deleted {_DELETING_SECONDS} s later", left(), "==", 0),
        ]
        return spell


async def measure(run):
    steps = run.size.called
    held = await most_that_hold(run, await run.open(CalledHall), steps, "Called")
    run.report.heading("The most tables that held, with a tenth of the turns reminded")
    run.report.target("with reminders", held, ">=", steps[0])
