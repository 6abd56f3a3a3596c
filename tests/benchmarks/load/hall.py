"""Tables of four people who each play in their turn, and what they see of the bot's speed."""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

import psutil

from tests.loopback.discord import ANSWER_SECONDS
from tests.loopback.players import Crowd, Party, Turn, table_of, turns

CARD_SECONDS = 5
_RANKS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "T": "10"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


@dataclass
class Watched:
    """One table."""

    last_click: float = 0
    awaited: int | None = None
    """The move whose prompt has yet to come."""
    cards: list = field(default_factory=list)
    """Of this hand, as alt text names them."""
    screens: dict = field(default_factory=dict)
    """By reader, with None for the room."""

    def behind(self, reader):
        alt = self.screens[reader].alt if reader in self.screens else ""
        return next(
            (n for n, card in enumerate(reversed(self.cards)) if card in alt), len(self.cards)
        )


@dataclass
class Spell:
    """What was measured over one stretch of time."""

    tables: set
    clicks: list = field(default_factory=list)
    prompts: list = field(default_factory=list)
    rooms_behind: list = field(default_factory=lambda: [0])
    players_behind: list = field(default_factory=lambda: [0])
    counts: Counter = field(default_factory=Counter)
    seconds: float = 0
    bot_cpu: float = 0
    rig_cpu: float = 0
    megabytes: float = 0

    @property
    def missed(self):
        return sum(click.answered_at is None for click in self.clicks)

    def prompt_at(self, share):
        return sorted(self.prompts)[int(share * len(self.prompts))]


class Hall(Crowd):
    def __init__(self, rig):
        super().__init__(rig)
        self.rng, self.parties = Random(1), []
        self.guilds = [self.discord.add_guild(f"Server {n}") for n in range(4)]
        self.watched, self.spell = defaultdict(Watched), Spell(set())
        self.discord.watchers.append(self._watch)
        self._next_guild = cycle(self.guilds)

    async def fill_to(self, tables, people=4, **table):
        """A few at a time, as they would come."""
        arriving = asyncio.Semaphore(6)

        async def seat(party):
            async with arriving:
                await party.sit_down()

        table |= {"game": "tarneeb", "speed": "60"}
        new = [
            Party(self, next(self._next_guild), people, **table)
            for _ in range(tables - len(self.parties))
        ]
        self.parties += new
        await asyncio.gather(*map(seat, new))
        # Until every player has been sent their hand.
        while any(not person.user.dm.messages for party in new for person in party.people):
            await asyncio.sleep(0.2)
        await asyncio.sleep(CARD_SECONDS)

    async def think(self, person, turn):
        """Timed from the table's last card, so that a slow bot does not lighten its own load."""
        last = self.watched[turn.table].last_click or time.time() - self.rng.uniform(
            0, CARD_SECONDS
        )
        due = last + self.rng.uniform(0.5, 1.5) * CARD_SECONDS
        await asyncio.sleep(max(0.2, due - time.time()))

    def choose(self, person, message, custom_id):
        click, turn = super().choose(person, message, custom_id), Turn.of(custom_id)
        table, spell = self.watched[turn.table], self.spell
        spell.clicks.append(click)
        if turn.table in spell.tables and len(table.cards) < 52:  # Else it has dealt again.
            spell.rooms_behind.append(table.behind(None))
            spell.players_behind += [table.behind(reader) for reader in table.screens if reader]
        if table.awaited != turn.move + 1:  # Else it is a second try at the same move.
            table.last_click, table.awaited = click.at, turn.move + 1
            verb, _, card = turn.line.partition(" ")
            table.cards = [*table.cards, _named(card)] if verb == "play" else []
        return click

    def _watch(self, message):
        content = message.content
        if not (number := table_of(content)) or not content.alt:
            return
        table = self.watched[number]
        table.screens[message.reader] = content
        if (offered := turns(content)) and offered[0].move == table.awaited:
            table.awaited = None
            if number in self.spell.tables:
                self.spell.prompts.append(content.at - table.last_click)

    async def measure(self, seconds, meanwhile=None):
        """Of the tables that are in play at the start, until `meanwhile` is done too."""
        bot, rig = [self.rig.usage, *self.rig.usage.children()], [psutil.Process()]
        spell = self.spell = Spell(set(self.watched))
        began, counts = time.time(), self.rig.rest.counts.copy()
        bot_cpu, rig_cpu = _cpu(bot), _cpu(rig)
        await asyncio.gather(asyncio.sleep(seconds), *filter(None, [meanwhile]))
        spell.seconds, spell.counts = time.time() - began, self.rig.rest.counts - counts
        spell.bot_cpu = (_cpu(bot) - bot_cpu) / spell.seconds
        spell.rig_cpu = (_cpu(rig) - rig_cpu) / spell.seconds
        spell.megabytes = self.rig.megabytes
        # A prompt that has still not come counts for as long as it has been awaited.
        waits = (self.watched[number] for number in spell.tables)
        spell.prompts += [
            time.time() - t.last_click for t in waits if t.awaited and len(t.cards) < 52
        ]
        self.spell = Spell(set())
        await asyncio.sleep(ANSWER_SECONDS)
        return spell


def _named(card):
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def _cpu(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)
