"""Tables, with their seats and moves."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, fields

from pydantic import TypeAdapter

import engine
from bot.store import players, results
from bot.store.database import Queries, Statement
from bot.tables.setup import Mode, Setup
from bot.tables.table import (
    Ending,
    Move,
    Mover,
    Player,
    Request,
    Seat,
    Sitter,
    Stage,
    Table,
    Vote,
    Wait,
)


@dataclass(frozen=True)
class _Pending:
    """The fields of a Table that no query needs, kept together as JSON."""

    is_rematch: bool
    cap_at: float | None
    starters: tuple[int | None, ...]
    is_rated: bool
    departures: frozenset[tuple[int, int]]
    is_locked: bool
    kicked: frozenset[int]
    seen: frozenset[tuple[int, int]]
    uncovered: int | None
    considered: str | None
    hinted: tuple[int, int] | None
    vote: Vote | None
    pauses: int
    request: Request | None
    declined: frozenset[int]
    rematch: frozenset[int]


_PENDING = TypeAdapter(_Pending)
_PLAIN = (
    "id",
    "revision",
    "host_id",
    "guild_id",
    "channel_id",
    "room_id",
    "code",
    "due",
    "league_id",
    "fixture",
)


class TableStore(Queries):
    async def save(self, changes: Iterable[tuple[Table | None, Table]], now: float) -> None:
        """Store what is new in each table, all or nothing."""
        await self._db.write_all(each for old, new in changes for each in _saving(old, new, now))

    async def get(self, table_id: int) -> Table | None:
        if not (rows := await self._db.read("SELECT * FROM tables WHERE id = ?", table_id)):
            return None
        seats = await self._db.read(
            """SELECT seats.*, user_id, preferences FROM seats
               LEFT JOIN players ON players.id = player_id
               WHERE table_id = ? ORDER BY seat""",
            table_id,
        )
        moves = await self._db.read(
            "SELECT * FROM moves WHERE table_id = ? ORDER BY number", table_id
        )
        return _table(rows[0], tuple(map(_seat, seats)), tuple(map(_move, moves)))

    async def open_ids(self) -> list[int]:
        rows = await self._db.read("SELECT id FROM tables WHERE stage != 'closed'")
        return [row["id"] for row in rows]

    async def last_id(self) -> int:
        rows = await self._db.read("SELECT seq FROM sqlite_sequence WHERE name = 'tables'")
        return int(rows[0]["seq"]) if rows else 0

    async def note_alive(self, now: float) -> None:
        await self._db.write("UPDATE heartbeat SET at = ?", now)

    async def last_alive(self) -> float:
        (row,) = await self._db.read(
            """SELECT max(at, coalesce(max(changed_at), 0))
               FROM heartbeat LEFT JOIN tables ON stage != 'closed'"""
        )
        return float(row[0])


def _saving(old: Table | None, new: Table, now: float) -> Iterator[Statement]:
    pending = _Pending(**{each.name: getattr(new, each.name) for each in fields(_Pending)})
    row = {name: getattr(new, name) for name in _PLAIN} | {
        "stage": new.stage,
        "game": new.setup.game,
        "setup": json.dumps(new.setup.values),
        "is_private": new.is_private,
        "wait": new.wait,
        "header": new.match and new.match.header(),
        "ending": new.ending,
        "pending": _PENDING.dump_json(pending).decode(),
        "changed_at": now,
    }
    if old is None:
        sql = f"INSERT INTO tables ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    else:
        sql = (
            f"UPDATE tables SET {', '.join(f'{c} = :{c}' for c in row if c != 'id')} WHERE id = :id"
        )
    yield sql, row
    if old and len(old.seats) > len(new.seats):
        yield "DELETE FROM seats WHERE table_id = ? AND seat >= ?", (new.id, len(new.seats))
    for at, seat in enumerate(new.seats):
        if old is None or old.seats[at : at + 1] != (seat,):
            yield f"REPLACE INTO seats VALUES (?{', ?' * 10})", (new.id, at, *_seat_row(seat))
    stored = len(old.moves) if old else 0
    for number, move in enumerate(new.moves[stored:], stored):
        yield "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", (new.id, number, *astuple(move))
    if new.stage is Stage.OVER and (old is None or old.stage is not Stage.OVER):
        yield from results.recording(new, now)
    if new.stage is Stage.CLOSED:
        yield "DELETE FROM messages WHERE subject = ?", (new.subject,)


def _seat_row(seat: Seat) -> tuple[object, ...]:
    who = seat.player
    player = (who.id, who.name, who.avatar, who.is_guest) if who else (None,) * 4
    return seat.sitter, *player, seat.alias, seat.timeouts, seat.reserve, seat.nudges


def _seat(row: sqlite3.Row) -> Seat:
    player = row["player_id"] and Player(
        row["player_id"],
        row["user_id"] or 0,
        row["name"],
        row["avatar"],
        bool(row["is_guest"]),
        players.preferences(row),
    )
    return Seat(
        Sitter(row["sitter"]), player, row["alias"], row["timeouts"], row["reserve"], row["nudges"]
    )


def _move(row: sqlite3.Row) -> Move:
    return Move(row["line"], Mover(row["mover"]), row["at"], row["seat"], row["player_id"])


def _table(row: sqlite3.Row, seats: tuple[Seat, ...], moves: tuple[Move, ...]) -> Table:
    values = json.loads(row["setup"])
    return Table(
        **{name: row[name] for name in _PLAIN},
        **vars(_PENDING.validate_json(row["pending"])),
        stage=Stage(row["stage"]),
        setup=Setup.of(row["game"], Mode(values["mode"]), values),
        seats=seats,
        is_private=bool(row["is_private"]),
        wait=Wait(row["wait"]),
        match=row["header"] and engine.replay(row["header"] + "\n".join(m.line for m in moves)),
        moves=moves,
        ending=row["ending"] and Ending(row["ending"]),
    )
