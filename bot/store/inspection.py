"""Looking at a database from outside the bot, which may be running."""

import sqlite3
from pathlib import Path

from bot.store.backups import read_only
from bot.store.database import NEWER, migrations


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def condition(path: Path) -> str:
    """Check the database's integrity and version. Raises sqlite3.Error if it is unusable."""
    with read_only(path) as database:
        ((version,),) = database.execute("PRAGMA user_version")
        ((verdict,),) = database.execute("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged, so restore a backup ({verdict})")
    if version > len(migrations()):
        raise sqlite3.DatabaseError(NEWER)
    return "is sound, and will be upgraded" if version < len(migrations()) else "is sound"


def heartbeat(path: Path) -> tuple[float, str | None]:
    """When the bot was last healthy, and the cause of any outage that it has recorded."""
    with read_only(path) as database:
        at, *trouble = database.execute("SELECT * FROM heartbeat").fetchone()
    return at, next(iter(trouble), None)  # A database that is not yet upgraded has no such column.
