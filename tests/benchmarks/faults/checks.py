"""What people were shown, held against what the database says happened."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import engine
from tests.benchmarks.faults.club import TURN_SECONDS
from tests.loopback.model import CATEGORY
from tests.loopback.players import Turn, table_of, turns
from tests.loopback.rest import TOKEN

_LONGEST_TURN = 30 + TURN_SECONDS + 15
"""Trying to prompt, then the clock, and time for retries."""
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
        self.shown = []
        self.discord.watchers.append(lambda message: self.shown.append((message, message.content)))
        self.moves = defaultdict(list)

    def tally(self):
        counted = {
            "moves": "moves WHERE mover = 'player'",
            "timeouts": "moves WHERE mover = 'timeout'",
            "matches played to the end": "tables WHERE ending = 'played'",
            "of them in the league": "tables WHERE ending = 'played' AND league_id",
        }
        return {name: self.sql(f"SELECT count(*) FROM {of}")[0][0] for name, of in counted.items()}

    def run(self):
        for table, *move in self.sql(
            """SELECT table_id, line, mover, at, user_id FROM moves
               LEFT JOIN players ON id = player_id ORDER BY table_id, number"""
        ):
            self.moves[table].append(Move(*move))
        checks = {
            "moves lost": self.lost,
            "moves applied twice or unasked": self.doubled,
            "hidden cards shown": self.leaked,
            "stuck tables": self.stuck,
            "channels left over or wrongly deleted": self.litter,
            "results missing or counted twice": self.miscounted,
            "timeouts caused by an outage": self.unfair,
            "secrets in the log": self.logged,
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

    def leaked(self):
        """A hand, in words, buttons or a picture, went only to someone who has held it."""
        held, readers = cache(self._hands_held), defaultdict(set)
        for message, shown in self.shown:
            for file in shown.files:
                readers[file].add(message.reader)
        for message, shown in self.shown:
            table, reader = table_of(shown), message.reader
            words = shown.alt + shown.text.replace("\u200b", "")
            hands = list(map(_cards, re.findall(r"Your hand: ([^.]+)", words)))
            played = {turn.line.split()[1] for turn in turns(shown) if turn.line.startswith("play")}
            own = held(table).get(reader.id, ()) if reader and (hands or played) else ()
            is_shared = hands and shown.alt and len(readers[shown.files[0]]) > 1
            if (
                is_shared
                or any(hand not in own for hand in hands)
                or (played and not any(played <= set(hand) for hand in own))
            ):
                yield f"table {table}, to {reader.name if reader else 'a channel'}"

    def _hands_held(self, table):
        ((header,),) = self.sql("SELECT header FROM tables WHERE id = ?", table)
        seats = self.sql(
            "SELECT seat, user_id FROM seats JOIN players ON id = player_id WHERE table_id = ?",
            table,
        )
        match, held = engine.replay(header), defaultdict(set)
        for move in self.moves[table]:
            match = match.apply(move.line)
            for seat, user_id in seats:
                held[user_id].add(tuple(sorted(map(str, match.view(seat).hand))))
        return held

    def stuck(self):
        for table, stage in self.sql("SELECT id, stage FROM tables WHERE stage != 'closed'"):
            yield f"table {table} is still at the stage '{stage}'"
        for table, moves in self.moves.items():
            for number, (last, move) in enumerate(pairwise(moves), start=1):
                began = max([last.at, *(end for _, end in self.club.outages if end < move.at)])
                if move.at - began > _LONGEST_TURN:
                    yield f"table {table} stood still before move {number}"
                if move.mover == "timeout" and not self._is_excused(move):
                    yield f"table {table}: a willing player could not make move {number}"

    def _is_excused(self, move):
        return any(who == move.user_id and a <= move.at <= b for who, a, b in self.club.excuses)

    def unfair(self):
        for table, moves in self.moves.items():
            for number, move in enumerate(moves):
                during = (
                    a < min(b, move.at) and b > move.at - TURN_SECONDS for a, b in self.club.outages
                )
                if move.mover == "timeout" and any(during):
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
                      (SELECT count(*) FROM leagues, json_each(state, '$.fixtures')
                       WHERE json_extract(value, '$.result.how') = 'played')"""
        )
        if won != counted:
            yield f"the league counts {counted} of its {won} matches"

    def logged(self):
        secret = re.compile(rf"{re.escape(TOKEN)}|Your hand|\b[2-9TJQKA][SHDC] [2-9TJQKA][SHDC]\b")
        yield from filter(secret.search, self.club.rig.log)


def _cards(listed):
    """From `spades A 10; hearts 7`."""
    suits = (each.split() for each in listed.split(";"))
    return tuple(
        sorted(rank.replace("10", "T") + _SUITS[suit] for suit, *ranks in suits for rank in ranks)
    )
