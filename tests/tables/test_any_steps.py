"""What stays true of a table, whatever is done to it and in whatever order."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace

import engine
from bot.refusal import Refusal
from bot.store.database import migrations
from bot.store.tables import TableStore
from bot.tables import play, votes
from bot.tables.seat import SeatStatus
from bot.tables.stage import Stage
from bot.tables.timer import Wait
from engine.actions import Deal
from tests.bot.wording import REFUSALS
from tests.tables.making import rung
from tests.tables.walk import STEPS, Walk

WALKS, LENGTH = 40, 200


class MemoryDatabase:
    """The real schema, with no file and no thread."""

    def __init__(self):
        self.connection = sqlite3.connect(":memory:")
        self.connection.row_factory = sqlite3.Row
        self.connection.executescript(";".join(migrations()))

    def close(self):
        self.connection.close()

    def know_only(self, people):
        self.connection.execute("UPDATE players SET user_id = NULL")
        rows = [(player.id, player.user_id) for player in people]
        self.connection.executemany("REPLACE INTO players (id, user_id) VALUES (?, ?)", rows)

    async def write_all(self, statements):
        for sql, parameters in statements:
            self.connection.execute(sql, parameters)

    async def read(self, sql, *parameters):
        return self.connection.execute(sql, parameters).fetchall()

    read_long = read


def check_moves_are_only_appended(old, new):
    assert new.moves[: len(old.moves)] == old.moves
    assert old.ending is None or new.moves == old.moves


def check_seats(table, people):
    assert len(table.seats) == table.setup.rules.seats
    assert table.seats_of(table.host_id) or not table.players
    assert not table.access.kicked & {player.id for player in table.audience}
    assert set(table.audience) <= set(people), "someone forgotten is still at the table"
    assert len(set(table.audience)) == len(table.audience)
    for seat in table.seats:
        assert (seat.player is None) == (seat.status in (SeatStatus.NOBODY, SeatStatus.COMPUTER))
        assert seat.player is None or seat.player in people or not seat.player.name
        assert seat.status is not SeatStatus.NOBODY or table.match is None
        assert seat.reserve >= 0


def check_ending(old, new):
    assert (new.ending is not None) == (new.stage in (Stage.OVER, Stage.CLOSED))
    assert old.ending in (None, new.ending)
    assert new.match is None or new.match.over == (new.ending is not None)
    assert new.ending is None or not (new.ballot.vote or new.access.request)


def check_votes(old, new):
    assert new.ballot.pauses <= votes.PAUSES_ALLOWED or not new.is_online
    if vote := new.ballot.vote:
        assert vote.ayes <= {player.id for player in new.players}
        is_waiting_for_someone = votes.voters(new, vote.motion, vote.seat) - vote.ayes
        assert is_waiting_for_someone or not new.present
        assert len(new.match.sheet) == len(old.match.sheet), "a vote has outlived its hand"


def check_it_waits_for_something_that_can_happen(table):
    assert table.match.legal_actions()
    assert table.timer.due >= table.timer.since
    is_here = table.seats[table.match.to_act].status is SeatStatus.HERE
    match table.timer.wait:
        case Wait.PROMPT | Wait.CLOCK:
            assert is_here
            assert table.setup.turn_seconds
        case Wait.UNTIMED:
            assert is_here
        case Wait.FORCED:
            assert is_here
            assert len(table.match.legal_actions()) == 1
        case Wait.COMPUTER:
            assert not is_here
            assert table.present
        case Wait.RETURN:
            assert not table.present
        case wait:
            assert wait in (Wait.PAUSE, Wait.SHEET)


class Witness:
    """Which seats' cards each person has seen in this hand, under whatever ids they have had."""

    def __init__(self):
        self.seen = defaultdict(set)

    def check_nobody_takes_a_second_seat(self, old, new, people):
        is_new_hand = any(isinstance(move.action, Deal) for move in new.moves[len(old.moves) :])
        if is_new_hand or old is new:
            self.seen.clear()
        for person, player in enumerate(people):
            held = set(new.seats_of(player.id)) if new.stage is Stage.PLAYING else set()
            if held - set(old.seats_of(player.id)):
                assert self.seen[person] <= held
            self.seen[person] |= held


def as_stored(table):
    return replace(table, log=None, screen=replace(table.screen, last_hand=None, hint=None))


def check_same_match(read_back, table):
    assert read_back.match == table.match
    for read, made in zip(read_back.moves, table.moves, strict=True):
        assert (read.line, read.mover) == (made.line, made.mover)
        assert (read.seat, read.player_id) == (made.seat, made.player_id)
        assert abs(read.at - made.at) < 0.001  # SQLite's JSON keeps 15 digits.


async def walk_and_check(walk, database):
    """Returns how often each kind of step changed the table, and how often one was refused."""
    store, witness, taken = TableStore(database), Witness(), Counter()
    database.know_only(walk.people)
    await store.save([(None, walk.table)], walk.now)
    for _ in range(LENGTH):
        if not (step := walk.next_step()):
            break
        try:
            new = getattr(walk, step)()
        except Refusal as refusal:
            assert f"refused-{refusal.key}" in REFUSALS  # noqa: PT017
            taken["refused"] += 1
            continue
        if step == "forget":
            database.know_only(walk.people)
        if new == walk.table:
            continue
        taken[step] += 1
        stored = None if step == "rematch" else walk.table
        old, walk.table = stored or new, new
        check_moves_are_only_appended(old, new)
        check_seats(new, walk.people)
        check_ending(old, new)
        check_votes(old, new)
        witness.check_nobody_takes_a_second_seat(old, new, walk.people)
        if new.stage is Stage.PLAYING:
            check_it_waits_for_something_that_can_happen(new)
        await store.save([(stored, new)], walk.now)
        assert as_stored(await store.get(new.id)) == as_stored(new)
    check_same_match(await store.get(walk.table.id), walk.table)
    return taken


def check_it_closes_if_left_alone(walk):
    table = walk.table
    for _ in range(2000):
        if table.stage in (Stage.OPENING, Stage.CLOSED):
            return
        walk.now = max(walk.now, play.runs_out(table))
        table = rung(play.prompted(table, walk.context, len(table.moves)), walk.context)
    raise AssertionError(f"still waiting for {table.timer.wait}")


async def test_no_sequence_of_steps_breaks_a_table():
    taken, games = Counter(), list(engine.GAMES)
    for seed in range(WALKS):
        walk = Walk(games[seed % len(games)], seed)
        print("Seed", seed)  # Shown on a failure.
        with closing(MemoryDatabase()) as database:
            taken += await walk_and_check(walk, database)
        check_it_closes_if_left_alone(walk)
    assert set(taken) == {*STEPS, "refused"}
