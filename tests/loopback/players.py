"""Simulated people, who know only the messages that they are sent.

They find a button by the verb in its id, and so can use the first release's screens too.
"""

import asyncio
import re
import time
from contextlib import suppress
from typing import NamedTuple

from bot.demo.loopback.content import GALLERY
from bot.demo.loopback.discord import ANSWER_SECONDS
from tests.loopback.rig import until


class Turn(NamedTuple):
    """What a button that takes a turn says."""

    table: int
    move: int
    line: str

    @classmethod
    def of(cls, custom_id):
        found = re.fullmatch(r"1:move:(\d+):(\d+):(.*)", custom_id)
        return found and cls(int(found[1]), int(found[2]), found[3])


def turns(content):
    return [turn for each in content.buttons if (turn := Turn.of(each))]


def table_of(content):
    return (found := re.search(r"· table (\d+)", content.text)) and int(found[1])


def alt_text(content):
    galleries = (part["items"] for part in content.parts if part["type"] == GALLERY)
    return " ".join(item["description"] for items in galleries for item in items)


def is_reminder(message):
    """Of a turn at a quick table."""
    return bool(re.search(r"You have \d+ s left", message.content.words))


class Crowd:
    """Everyone in the rig, each of whom is woken by the messages that reach them."""

    def __init__(self, rig):
        self.rig, self.discord, self.people = rig, rig.discord, {}
        self.discord.watchers.append(self._deliver)

    def person(self, guild):
        return self.join(self.discord.add_user(f"Player {len(self.people) + 1}", guild))

    def join(self, user):
        person = self.people[user.id] = Person(self, user)
        self.rig.spawn(person.play())
        return person

    def _deliver(self, message):
        mentioned = map(int, re.findall(r"<@(\d+)>", message.content.text))
        for user_id in [message.reader.id] if message.reader else mentioned:
            if person := self.people.get(user_id):
                person.receive(message)

    async def think(self, person, turn):
        await asyncio.sleep(0.15)

    def pick(self, person, offered):
        """Bid the least, pass once somebody has, and otherwise take the first thing on offer."""
        lines = {turn.line: turn for turn in offered}
        wanted = ("bid 7", "pass") if "bid 8" in lines and "pass" in lines else ("bid 3",)
        return next((lines[line] for line in wanted if line in lines), offered[0])

    def wants_out(self, person, turn):
        return False

    def choose(self, person, message, custom_id):
        return self.discord.click(person.user, message, custom_id)


class Person:
    def __init__(self, crowd, user):
        self.crowd, self.discord, self.user = crowd, crowd.discord, user
        self.inbox, self._woken = {}, asyncio.Event()
        self._opened = set()

    def receive(self, message):
        """Only what has buttons is kept in mind, the latest last."""
        self.inbox.pop(message.id, None)
        if message.content.buttons:
            self.inbox[message.id] = message
        if len(self.inbox) > 8:
            del self.inbox[next(iter(self.inbox))]
        self._woken.set()

    async def command(self, channel, name, /, **given):
        return await self._answer(self.discord.command(self.user, channel, name, **given))

    async def tap(self, message, verb, argument=".*"):
        """The message that came in answer, if one did."""
        if custom_id := message and message.content.button(verb, argument):
            return await self._answer(self.discord.click(self.user, message, custom_id))
        return None

    async def fill_in(self, panel, answers, verb="form"):
        """Open each of the panel's forms, and submit those that ask any of these questions."""
        unasked = set(answers)
        for custom_id in [each for each in panel.content.buttons if f":{verb}:" in each]:
            await self._answer(asked := self.discord.click(self.user, panel, custom_id))
            assert asked.form, asked.said and asked.said.content.text
            if asked.form.fields.keys() & unasked:
                await self._answer(self.discord.submit(asked, answers))
                unasked -= asked.form.fields.keys()
        assert not unasked

    @staticmethod
    async def _answer(interaction):
        with suppress(TimeoutError):
            # Not `wait_for`, which in Python 3.11 can swallow the cancellation that ends a test.
            async with asyncio.timeout(ANSWER_SECONDS):
                await interaction.has_news.wait()
        return interaction.said

    async def play(self):
        while True:
            await self._woken.wait()
            self._woken.clear()
            while await self._act():
                await asyncio.sleep(0.02)

    async def _act(self):
        for message in [each for each in reversed(self.inbox.values()) if each.exists]:
            content = message.content
            for button in (("answer", ".* yes"), ("back",)):
                if content.button(*button):
                    await self._tap_and_pause(message, *button)
                    return True
            if offered := turns(content):
                await self._take_turn(message, offered)
                return True
            is_called = self.user.id in map(int, re.findall(r"<@(\d+)>", content.text))
            for verb in ("hand", "check-in"):
                if is_called and content.button(verb) and message.id not in self._opened:
                    answer = await self._tap_and_pause(message, verb)
                    if verb == "hand" and answer and answer.content.buttons:
                        self._opened.add(message.id)
                    return True
        return False

    async def _tap_and_pause(self, message, *button):
        answer = await self.tap(message, *button)
        await asyncio.sleep(0.5)
        return answer

    async def _take_turn(self, message, offered):
        turn = self.crowd.pick(self, offered)
        await self.crowd.think(self, turn)
        if self.crowd.wants_out(self, turn) and not _has_agreed(message.content):
            menu = await self.tap(message, "menu")
            question = await self.tap(menu, "confirm", "abandon") or menu
            await self.tap(question, "propose", "abandon.*")
            await asyncio.sleep(0.7)
        if message.exists and turn in turns(message.content):
            custom_id = f"1:move:{turn.table}:{turn.move}:{turn.line}"
            await self._answer(self.crowd.choose(self, message, custom_id))
            await until(lambda: turn not in turns(message.content), 0.5)


def _has_agreed(content):
    """To a vote that is still open, so that all they can do is take it back."""
    return content.button("answer", ".* no") and not content.button("answer", ".* yes")


class Party:
    """Friends with a channel of their own, where they open one table after another."""

    def __init__(self, crowd, guild, size, channel=None, **table):
        self.channel = channel or crowd.discord.add_channel(guild, f"cards-{len(guild.channels)}")
        self.people, self.table = [crowd.person(guild) for _ in range(size)], table
        self.lobby = None
        crowd.discord.watchers.append(self._follow_the_lobby)

    def _follow_the_lobby(self, message):
        """If it is deleted and sent again."""
        if message.channel is self.channel and self.lobby and not self.lobby.exists:
            is_the_same_table = table_of(message.content) == table_of(self.lobby.content)
            if is_the_same_table and message.content.is_v2 and not message.only_for:
                self.lobby = message

    def _lobbies(self):
        public = (each for each in self.channel.messages.values() if not each.only_for)
        return [each for each in public if each.content.button("stand")]

    async def sit_down(self, give_up=lambda: False):
        """Each step is tried again until the lobby shows that it has worked."""
        host, self.lobby = self.people[0], None
        while not give_up():
            if self.lobby and self.lobby.exists and not self.lobby.content.button("stand"):
                if "Opening" not in self.lobby.content.text:
                    return
            elif not (lobbies := self._lobbies()):
                await host.command(self.channel, "play", **self.table)
            else:
                lobby = self.lobby = lobbies[-1]
                absent = [p for p in self.people if f"**{p.user.name}**" not in lobby.content.text]
                for person in absent:
                    await person.tap(lobby, "join")
                if not absent:
                    await host.tap(lobby, "fill")  # Only the first release has it.
                    if await host.tap(lobby, "start"):  # It has been refused.
                        await asyncio.sleep(1)
            await asyncio.sleep(0.1)

    @property
    def is_playing(self):
        """As far as they can tell: the lobby says so, and their screens are not long still."""
        latest = max((m.content.at for p in self.people for m in p.inbox.values()), default=0)
        said = self.lobby.content if self.lobby else None
        return said and "are playing" in said.text and time.time() - max(latest, said.at) < 90


async def set_house_rules(crowd, channel, game, **options):
    owner = Person(crowd, channel.guild.owner)
    lobby = await owner.command(channel, "play", game=game)
    # A bot that has just started on a busy machine may miss its first three seconds.
    lobby = lobby or await owner.command(channel, "play", game=game)
    assert await until(lambda: lobby.content.button("options"), 30)
    panel = await owner.tap(lobby, "options")
    await owner.fill_in(panel, options)
    assert "will start with" in (await owner.tap(panel, "house")).content.text
    await owner.tap(lobby, "stand")


async def found_league(crowd, channel, people, *, draws_first=False, **plan):
    """The server's owner, who organises it."""
    owner = Person(crowd, channel.guild.owner)
    page = await owner.command(channel, "league create", name="Cup", **plan)
    if draws_first:
        assert await until(lambda: page.content.button("plan"), 30)
        await owner.fill_in(page, {"check_in_first": "False"}, "plan")

    def boards():
        return [each for each in channel.messages.values() if each.content.button("enter")]

    assert await until(boards, 30)
    for person in people:
        assert "You are in" in (await person.tap(boards()[0], "enter")).content.text
    return owner
