"""Tables of four people who each play in their turn, and what they see of the bot's speed."""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from bot.demo.loopback.discord import ANSWER_SECONDS
from tests.benchmarks.load import process
from tests.loopback.players import Crowd, Party, Turn, alt_text, is_reminder, table_of, turns
from tests.loopback.rig import until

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
        alt = alt_text(self.screens[reader]) if reader in self.screens else ""
        return next(
            (n for n, card in enumerate(reversed(self.cards)) if card in alt), len(self.cards)
        )


@dataclass
class Spell:
    """What was measured over one stretch of time."""

    tables: set
    moves: int = 0
    untapped: int = 0
    """Cards of a last trick, which play themselves."""
    clicks: list = field(default_factory=list)
    """On a move, or on My hand."""
    prompts: list = field(default_factory=list)
    rooms_behind: list = field(default_factory=lambda: [0])
    players_behind: list = field(default_factory=lambda: [0])
    counts: Counter = field(default_factory=Counter)
    token_refusals: list = field(default_factory=list)
    """Edits through a token that were answered with 429."""
    notifications: list = field(default_factory=list)
    own_criteria: list = field(default_factory=list)
    """What else must be so, for this kind of hall to have held."""
    seconds: float = 0
    bot_cpu: float = 0
    rig_cpu: float = 0
    megabytes: float = 0

    @property
    def missed(self):
        return sum(click.answered_at is None for click in self.clicks)

    @property
    def reminders(self):
        return [each.message for each in self.notifications if is_reminder(each.message)]

    @property
    def cpu_for_a_move(self):
        """The bot's, in milliseconds."""
        return 1000 * self.bot_cpu * self.seconds / (self.moves + self.untapped)

    def prompt_at(self, share):
        return sorted(self.prompts)[int(share * len(self.prompts))]


class Hall(Crowd):
    def __init__(self, rig):
        super().__init__(rig)
        self.rng, self.parties, self.league_tables = Random(1), [], 0
        self.guilds = [self.discord.add_guild(f"Server {n}") for n in range(4)]
        self.watched, self.spell = defaultdict(Watched), Spell(set())
        self._dealt = set()
        self._taps_a_hand = 48 if rig.is_todays else 52
        """On cards. In the release, the last trick does not play itself."""
        self.discord.watchers.append(self._watch)
        self._next_guild = cycle(self.guilds)

    async def fill_to(self, tables, people=4, **table):
        """A few at a time, as they would come."""
        arriving = asyncio.Semaphore(6)

        async def seat(party):
            async with arriving:
                await self.prepare(party)
                await party.sit_down()

        table |= {"game": "tarneeb", "speed": "60"}
        new = [
            Party(self, next(self._next_guild), people, **table)
            for _ in range(tables - self.league_tables - len(self.parties))
        ]
        self.parties += new
        await asyncio.gather(*map(seat, new))
        await self.until_dealt([person for party in new for person in party.people])
        await asyncio.sleep(CARD_SECONDS * bool(new))

    async def prepare(self, party):
        """Whatever its people do before they sit down."""

    async def until_dealt(self, people):
        """Until each has seen their hand. A notification that comes before it does not count."""

        def are_dealt():
            return {person.user for person in people} <= self._dealt

        assert await until(are_dealt, 400), "Some players were never shown their hands"

    async def restart(self, tables, **settings):
        """With other settings and this many tables, which is quicker than filling a new hall."""
        await process.stop(self.rig)
        while self.league_tables + len(self.parties) > tables:
            self._clear_away(self.parties.pop())
        await process.start(self.rig, **settings)
        # Until every room has been redrawn, and every player has clicked and so has a token.
        await asyncio.sleep(6 * CARD_SECONDS)
        await self.fill_to(tables)

    def _clear_away(self, party):
        number = table_of(party.lobby.content)
        with process.database(self.rig) as database:
            database.execute("UPDATE tables SET stage = 'closed' WHERE id = ?", [number])
        for person in party.people:
            for message in person.inbox.values():
                message.channel.messages.pop(message.id, None)
        del self.watched[number]

    async def think(self, person, turn):
        """Timed from the table's last card, so that a slow bot does not lighten its own load."""
        last = self.watched[turn.table].last_click or time.time() - self.rng.uniform(
            0, CARD_SECONDS
        )
        await asyncio.sleep(max(0.2, last + self.thinking_time() - time.time()))

    def thinking_time(self):
        """Always well short of the 10 s after which a player is reminded."""
        return self.rng.uniform(0.5, 1.5) * CARD_SECONDS

    def choose(self, person, message, custom_id):
        click, turn = super().choose(person, message, custom_id), Turn.of(custom_id)
        table, spell = self.watched[turn.table], self.spell
        spell.clicks.append(click)
        if turn.table in spell.tables and self._is_in_mid_hand(table):
            spell.rooms_behind.append(table.behind(None))
            spell.players_behind += [table.behind(reader) for reader in table.screens if reader]
        if table.awaited != turn.move + 1:  # Else it is a second try at the same move.
            spell.moves += 1
            table.last_click, table.awaited = click.at, turn.move + 1
            verb, _, card = turn.line.partition(" ")
            table.cards = [*table.cards, _named(card)] if verb == "play" else []
        return click

    def _is_in_mid_hand(self, table):
        """Otherwise it deals again before anyone is prompted."""
        return len(table.cards) < self._taps_a_hand

    def _watch(self, message):
        """Only a screen with a picture counts: never a mention or a notification's words."""
        content = message.content
        if not (number := table_of(content)) or not alt_text(content):
            return
        table = self.watched[number]
        table.screens[message.reader] = content
        self._dealt.add(message.reader)
        if (offered := turns(content)) and offered[0].move == table.awaited:
            table.awaited = None
            if number in self.spell.tables:
                self.spell.prompts.append(content.at - table.last_click)

    async def measure(self, seconds, meanwhile=None):
        """Of the tables that are in play at the start, until `meanwhile` is done too."""
        spell = self.spell = Spell(set(self.watched))
        began, counts = time.time(), self.rig.rest.counts.copy()
        bot_cpu, rig_cpu = process.cpu_seconds(self.rig), time.process_time()
        await asyncio.gather(asyncio.sleep(seconds), *filter(None, [meanwhile]))
        spell.seconds, spell.counts = time.time() - began, self.rig.rest.counts - counts
        spell.bot_cpu = (process.cpu_seconds(self.rig) - bot_cpu) / spell.seconds
        spell.rig_cpu = (time.process_time() - rig_cpu) / spell.seconds
        spell.megabytes = self.rig.megabytes
        self._note_the_rest(spell, began)
        # A prompt that has still not come counts for as long as it has been awaited.
        waits = (self.watched[number] for number in spell.tables)
        spell.prompts += [
            time.time() - t.last_click for t in waits if t.awaited and self._is_in_mid_hand(t)
        ]
        self.spell = Spell(set())
        await until(lambda: not spell.missed, ANSWER_SECONDS)
        return spell

    def _note_the_rest(self, spell, began):
        clicks, requests = self.discord.interactions.values(), self.rig.rest.requests
        spell.clicks += [each for each in clicks if each.at > began and ":hand:" in each.custom_id]
        spell.notifications = [each for each in self.discord.notifications if each.at > began]
        untapped = "SELECT count(*) FROM moves WHERE mover = 'auto' AND at > ?"
        ((spell.untapped,),) = self.rig.sql(untapped, began)
        refused = (each for each in requests if each.at > began and each.status == 429)
        spell.token_refusals = [each for each in refused if each.is_by_token]


def _named(card):
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"
