"""What people were shown, held against what the database says happened."""

import re
import time
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from discord import Permissions

import engine
from bot.demo.loopback.model import CATEGORY
from tests.benchmarks.faults.club import TURN_SECONDS
from tests.benchmarks.faults.outages import JUMP_SECONDS
from tests.loopback.players import Turn, alt_text, table_of, turns
from tests.loopback.rest import TOKEN

_LONGEST_TURN = 30 + TURN_SECONDS + 15
"""Trying to prompt, then the clock, and time for retries."""
_A_CARD = re.compile(r"(10|[2-9JQKA])\W{0,2}[♠♥♦♣♧♢]|[♠♥♦♣♧♢]\W{0,2}(10|[2-9JQKA])\b|Your hand:")
_SUITS = {"spades": "S", "hearts": "H", "diamonds": "D", "clubs": "C"}


class Move(NamedTuple):
    line: str
    mover: str
    at: float
    user_id: int | None


class Checks:
    """Each check yields a line for everything that it finds wrong."""

    def __init__(self, club):
        self.club, self.discord, self.sql = club, club.discord, club.rig.sql
        self.shown, self.open_rooms, self.shut_rooms = [], set(), set()
        self.discord.watchers.append(self._watch)
        self.moves, self.users = defaultdict(list), {}

    def _watch(self, message):
        self.shown.append((message, message.content))
        channel = message.channel
        if channel.is_the_bots and _is_open(channel):
            self.open_rooms.add(channel)
        elif channel in self.open_rooms:
            self.shut_rooms.add(channel.name)

    def tally(self):
        counted = {
            "moves": "moves WHERE mover = 'player'",
            "last cards that played themselves": "moves WHERE mover = 'auto'",
            "timeouts": "moves WHERE mover = 'timeout'",
            "turns of players who could not be reached": "moves WHERE mover = 'unreached'",
            "matches played to the end": "tables WHERE ending = 'played'",
            "of them in the league": "tables WHERE ending = 'played' AND league_id",
        }
        return {name: self.sql(f"SELECT count(*) FROM {of}")[0][0] for name, of in counted.items()}

    def awaited_fixtures(self):
        return self.sql(
            """SELECT 1 FROM league_fixtures WHERE json_extract(state, '$.result') IS NULL
               UNION SELECT 1 FROM leagues WHERE json_extract(state, '$.roll_call') IS NOT NULL"""
        )

    def run(self):
        self.users = dict(self.sql("SELECT id, user_id FROM players")) | self.club.forgotten
        for table, line, mover, at, player in self.sql(
            "SELECT table_id, line, mover, at, player_id FROM moves ORDER BY table_id, number"
        ):
            self.moves[table].append(Move(line, mover, _true_time(at), self.users.get(player)))
        checks = {
            "moves lost": self.lost,
            "moves applied twice or unasked": self.doubled,
            "hidden cards shown": self.leaked,
            "stuck tables": self.stuck,
            "channels left over or wrongly deleted": self.litter,
            "results missing or counted twice": self.miscounted,
            "timeouts caused by an outage": self.unfair,
            "secrets in the log": self.logged,
            "tables lost or wrongly ended": self.ended,
            "fixtures lost, forfeited or unplayed": self.forfeited,
            "ratings lost, or willing players rated as deserters": self.misrated,
            "notifications blank, or naming a card": self.badly_notified,
            "requests sent into a wait": self.impatient,
            "rooms shut, notices wrong, and other complaints": self.complained,
        }
        return {name: list(dict.fromkeys(check())) for name, check in checks.items()}

    def lost(self):
        """Whatever a screen showed to have happened had been stored by then, and still is."""
        known = [
            (t.table, t.move - 1, shown.at) for _, shown in self.shown for t in turns(shown)[:1]
        ]
        for click in self.discord.interactions.values():
            turn = Turn.of(click.custom_id)
            if turn and click.screen and turn not in turns(click.screen):
                known.append((turn.table, turn.move, click.screen.at))
        for table, number, at in known:
            if number >= len(self.moves[table]) or self.moves[table][number].at > at:
                yield f"table {table}, move {number}"

    def doubled(self):
        clicks = {(Turn.of(c.custom_id), c.user.id) for c in self.discord.interactions.values()}
        for table, moves in self.moves.items():
            for number, move in enumerate(moves):
                is_tapped = move.mover == "player" and move.line != "keep"
                if is_tapped and ((table, number, move.line), move.user_id) not in clicks:
                    yield f"table {table}, move {number}"
            yield from self._played_too_soon(table)

    def _played_too_soon(self, table):
        """Nobody here claims or undoes, so only a player's last card may play itself."""
        match = None
        for number, move in enumerate(self.moves[table]):
            match = match or self._undealt(table)
            if move.mover == "auto" and len(match.view(match.to_act).hand) != 1:
                yield f"table {table}, move {number} played itself"
            match = match.apply(move.line)

    def _undealt(self, table):
        ((header,),) = self.sql("SELECT header FROM tables WHERE id = ?", table)
        return engine.replay(header)

    def leaked(self):
        """A hand, in words, buttons or a picture, went only to someone who has held it."""
        held, readers = cache(self._hands_held), defaultdict(set)
        for message, shown in self.shown:
            for file in _files(shown):
                readers[file].add(message.reader)
        for message, shown in self.shown:
            table, reader = table_of(shown), message.reader
            words = alt_text(shown) + shown.text.replace("\u200b", "")
            hands = list(map(_cards, re.findall(r"Your hand: ([^.]+)", words)))
            played = {turn.line.split()[1] for turn in turns(shown) if turn.line.startswith("play")}
            own = held(table).get(reader.id, ()) if reader and (hands or played) else ()
            # Two people with the same initials have the same ring, which shows no card.
            pictures = [file for file in _files(shown) if file[0].endswith("table.png")]
            leaks = {
                "a picture": hands and any(len(readers[file]) > 1 for file in pictures),
                "words": any(hand not in own for hand in hands),
                "buttons": played and not any(played <= set(hand) for hand in own),
            }
            for how in filter(leaks.get, leaks):
                yield f"table {table}, in {how}, to {reader.name if reader else 'a channel'}"

    def _hands_held(self, table):
        seats = self.sql("SELECT seat, player_id FROM seats WHERE table_id = ?", table)
        match, held = self._undealt(table), defaultdict(set)
        for move in self.moves[table]:
            match = match.apply(move.line)
            for seat, player in seats:
                held[self.users.get(player)].add(tuple(sorted(map(str, match.view(seat).hand))))
        return held

    def stuck(self):
        unclosed = "SELECT id, stage, wait, due, pending FROM tables WHERE stage != 'closed'"
        for table, stage, wait, due, pending in self.sql(unclosed):
            seats = self.sql("SELECT sitter, name FROM seats WHERE table_id = ?", table)
            waiting = f"waiting for {wait}, due in {due - time.time():.0f} s"
            yield f"table {table} is still {stage}, {waiting}: {seats} {pending}"
        for table, moves in self.moves.items():
            for number, (last, move) in enumerate(pairwise(moves), start=1):
                began = max([last.at, *(end for _, end, _ in self.club.outages if end < move.at)])
                if move.at - began > _LONGEST_TURN:
                    yield f"table {table} stood still before move {number}"
                if move.mover == "timeout" and not self._is_excused(move):
                    yield f"table {table}: a willing player could not make move {number}"

    def _is_excused(self, move):
        if any(each.user.id == move.user_id for each in self.club.idlers):
            return True
        return any(who == move.user_id and a <= move.at <= b for who, a, b in self.club.excuses)

    def unfair(self):
        """A turn runs out only after its whole length, with no outage in it."""
        for table, guild_id in self.sql("SELECT id, guild_id FROM tables"):
            felt = [o for o in self.club.outages if o.guild is None or o.guild.id == guild_id]
            for number, (last, move) in enumerate(pairwise(self.moves[table]), start=1):
                began = move.at - TURN_SECONDS
                during = (o.began < min(o.ended, move.at) and o.ended > began for o in felt)
                if move.mover == "timeout" and (last.at > began or any(during)):
                    yield f"table {table}, move {number}"

    def litter(self):
        for guild in self.discord.guilds.values():
            ours = [each for each in guild.channels.values() if each.is_the_bots]
            kept = [each for each in ours if each.kind == CATEGORY][:1]
            yield from (f"{each.name} is left in {guild.name}" for each in ours if each not in kept)
        for each in self.discord.deleted_by_bot:
            if not each.is_the_bots:
                yield f"{each.name} was not the bot's to delete"

    def miscounted(self):
        results = Counter(table for (table,) in self.sql("SELECT table_id FROM results"))
        finished = self.sql("SELECT id FROM tables WHERE header IS NOT NULL AND ending IS NOT NULL")
        yield from (
            f"table {table} has {results[table]}" for (table,) in finished if results[table] != 1
        )
        posted = Counter(
            table_of(message.content)
            for channel in self.discord.channels.values()
            for message in channel.messages.values()
            if not message.reader and not channel.is_the_bots and "### 🏆" in message.content.text
        )
        yield from (
            f"table {table} was announced {n} times" for table, n in posted.items() if n > 1
        )
        ((won, counted),) = self.sql(
            """SELECT (SELECT count(*) FROM results JOIN tables ON id = table_id
                       WHERE league_id AND places != '[]'),
                      (SELECT count(*) FROM league_fixtures
                       WHERE json_extract(state, '$.result.how') = 'played')"""
        )
        if won != counted:
            yield f"the league counts {counted} of its {won} matches"

    def logged(self):
        secret = re.compile(rf"{re.escape(TOKEN)}|Your hand|\b[2-9TJQKA][SHDC] [2-9TJQKA][SHDC]\b")
        yield from filter(secret.search, self.club.rig.log)

    def ended(self):
        """Every table that was shown is stored. Only Rough ever removes the bot."""
        stored = {
            table: rest for table, *rest in self.sql("SELECT id, guild_id, ending FROM tables")
        }
        for table in {table_of(shown) for _, shown in self.shown} - {None, *stored}:
            yield f"table {table} is not stored"
        for table, (guild_id, ending) in stored.items():
            fair = {
                "played",
                "abandoned",
                "cut-off" if guild_id == self.club.rough.id else "played",
            }
            if self.moves[table] and ending and ending not in fair:
                yield f"table {table} ended as '{ending}'"

    def forfeited(self):
        """Everyone checks in when called. At closing time they abandon their matches."""
        for fixture, how, ending in self.sql(
            """SELECT number, json_extract(state, '$.result.how'), ending
               FROM league_fixtures LEFT JOIN tables
               ON tables.league_id = league_fixtures.league_id AND fixture = number"""
        ):
            if how not in ("played", "bye") and ending != "abandoned":
                yield f"fixture {fixture}: {how or 'no result'}"
        yield from self._left_out()

    def _left_out(self):
        """A roll call that goes wrong loses no fixture: it draws too few, or none."""
        for (what,) in self.sql("SELECT json_extract(state, '$.what') FROM league_log"):
            if what in ("too-few", "missed"):
                yield f"a round was logged as '{what}'"
        for number, drawn, entered in self.sql(
            """SELECT json_extract(each.state, '$.round') AS round,
                      count(*) + count(json_extract(each.state, '$.away')),
                      json_array_length(leagues.state, '$.teams')
               FROM league_fixtures AS each JOIN leagues ON id = league_id GROUP BY id, round"""
        ):
            if drawn < entered:
                yield f"round {number} was drawn for {drawn} of {entered} teams"

    def misrated(self):
        for table, is_rated, seats, people, parties in self.sql(
            """SELECT table_id, is_rated, count(*), count(player_id),
                      (SELECT count(*) FROM parties WHERE parties.number = results.number)
               FROM results JOIN seats USING (table_id) JOIN tables ON id = table_id
               WHERE ending = 'played' GROUP BY table_id"""
        ):
            if parties != people or (people == seats and not is_rated):
                yield f"table {table} does not count for all who played"
        for table, player in self.sql(
            """SELECT table_id, player_id FROM parties JOIN results USING (number)
               WHERE stake = 'last'"""
        ):
            own = (move for move in self.moves[table] if move.user_id == self.users[player])
            has_idled = any(move.mover == "timeout" and self._is_excused(move) for move in own)
            if not has_idled and player not in self.club.forgotten:
                yield f"table {table}: player {player} is rated as a deserter"

    def badly_notified(self):
        """A lock screen is there for anyone to read."""
        for each in self.discord.notifications:
            if not each.words or _A_CARD.search(each.words):
                yield f"in {each.message.channel.name}: {each.words or each.message.content.text!r}"

    def impatient(self):
        """A process knows only of the waits that were asked of it."""
        for request, scope, asked_at in self.club.rig.rest.limiter.early:
            is_another_process = any(asked_at - 1 < at < request.at for at in self.club.launches)
            if not is_another_process:
                yield f"{request.method} {request.path}, into a wait for {scope}"

    def complained(self):
        yield from self.club.complaints
        yield from (f"{name} was shut to its watchers" for name in self.shut_rooms)
        for guild, words, was_cut_short in self.club.causes:
            told = self.club.times_told(guild, words)
            if told > 1 or not (told or was_cut_short):
                yield f"the owner of {guild.name} was told {told} times"
        registered = self.discord.commands.registered
        if "launch" not in registered or registered.get("play", {}).get("integration_types") != [0]:
            yield "the commands are not registered as they should be"


def _is_open(channel):
    everyones = (each for each in channel.overwrites if int(each["id"]) == channel.guild.id)
    return not any(Permissions(int(each["deny"])).view_channel for each in everyones)


def _true_time(at):
    """The bot's clock is only ever out by whole hours, and no run lasts for half of one."""
    return at - round((at - time.time()) / JUMP_SECONDS) * JUMP_SECONDS


def _cards(listed):
    """From `spades A 10; hearts 7`."""
    suits = (each.split() for each in listed.split(";"))
    return tuple(
        sorted(rank.replace("10", "T") + _SUITS[suit] for suit, *ranks in suits for rank in ranks)
    )


def _files(content):
    """Each one's name and checksum, whether it was just uploaded or was kept."""
    return [(each.name, each.data) for each in content.attachments]
