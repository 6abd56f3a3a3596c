"""The SQLite file: one writer, a reader for quick queries and one for long, and migrations."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from bot.store.backups import Backups

NEWER = "it was written by a newer version of Baithak"
_QUICK_READ_MILLISECONDS = 10
"""How long the writer waits for readers before it gives up truncating the log."""

_Returned = TypeVar("_Returned")

Statement = tuple[str, Sequence[object] | Mapping[str, object]]


class DatabaseUnusable(Exception):
    """The file cannot be opened as our database. The message says why."""


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    return [file.read_text("utf-8") for file in sorted(folder.iterdir(), key=lambda f: f.name)]


class Database:
    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection
    _long_reader: aiosqlite.Connection

    def __init__(self, path: Path, backups: Backups) -> None:
        self._path = path
        self._backups = backups
        self.when_failing: Callable[[], None] = lambda: None
        self._connections = AsyncExitStack()

    async def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await self._connect()
            await self._migrate()
            self._reader = await self._connect()
            self._long_reader = await self._connect()
        except (OSError, sqlite3.Error) as error:
            await self.close()
            raise DatabaseUnusable(f"{self._path} cannot be used: {error}") from error

    async def close(self) -> None:
        await self._connections.aclose()

    async def _connect(self) -> aiosqlite.Connection:
        opening = aiosqlite.connect(self._path, isolation_level=None)
        connection = await self._connections.enter_async_context(opening)
        connection.row_factory = sqlite3.Row
        await connection.execute_fetchall("PRAGMA foreign_keys = ON")
        await connection.execute_fetchall("PRAGMA secure_delete = ON")
        return connection

    async def _migrate(self) -> None:
        ((version,),) = await self._writer.execute_fetchall("PRAGMA user_version")
        scripts = migrations()
        if version > len(scripts):
            raise sqlite3.DatabaseError(NEWER)
        if 0 < version < len(scripts):
            await asyncio.to_thread(self._backups.before_migration, version)
        await self._writer.execute_fetchall("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], start=version + 1):
            # Without the transaction, a script that fails would be left half applied.
            await self._writer.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT"
            )

    async def write(self, sql: str, *parameters: object) -> None:
        await self.write_all([(sql, parameters)])

    async def write_all(self, statements: Iterable[Statement]) -> None:
        """Commit all of the statements or none. Transactions run whole, in the order of the calls.

        Cancelling the caller does not withdraw a transaction.
        """
        try:
            await _on_its_thread(self._writer, partial(_commit, list(statements)))
        except sqlite3.IntegrityError:
            raise  # The fault is in this write, and not in the database.
        except sqlite3.Error:
            self.when_failing()
            raise

    # Reads use execute_fetchall, which keeps the cursor on the connection's thread. A cursor freed
    # on the event loop's thread could reset a cached statement that is in use again.

    async def read(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def read_long(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """Run a query whose cost grows with history on its own connection, so no `read` waits."""
        return list(await self._long_reader.execute_fetchall(sql, parameters))

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, so that no file holds what has been deleted.

        False if that must be tried again, because a reader such as a backup still needs the log.
        """
        # A passive checkpoint does the copying and blocks nobody. Only truncating stops writes.
        ((is_busy, pages, copied),) = await self.read_long("PRAGMA wal_checkpoint(PASSIVE)")
        if is_busy or copied < pages:
            return False
        return await _on_its_thread(self._writer, _truncate_log)


async def _on_its_thread(
    connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], _Returned]
) -> _Returned:
    """Run several statements in one trip to a connection's thread.

    A trip costs more than a move's SQL, and aiosqlite has no public call for this.
    """
    return cast(_Returned, await connection._execute(work, connection._conn))  # type: ignore[no-untyped-call]


def _commit(statements: Sequence[Statement], connection: sqlite3.Connection) -> None:
    with connection:  # Commits, or rolls back.
        if len(statements) > 1:
            connection.execute("BEGIN IMMEDIATE")
        for sql, parameters in statements:
            connection.execute(sql, parameters).fetchall()


def _truncate_log(connection: sqlite3.Connection) -> bool:
    ((usual,),) = connection.execute("PRAGMA busy_timeout")
    connection.execute(f"PRAGMA busy_timeout = {_QUICK_READ_MILLISECONDS}").fetchall()
    try:
        ((is_busy, _, _),) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual}").fetchall()
    return not is_busy


class Queries:
    """The SQL for one subject."""

    def __init__(self, database: Database) -> None:
        self._db = database
