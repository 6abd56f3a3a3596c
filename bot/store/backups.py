"""Copies of the database, safe to take while the bot is writing to it."""

import logging
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

log = logging.getLogger(__name__)

_UPGRADE_BACKUP_KEPT = timedelta(days=30)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Open a database read-only. A plain `connect` would create one where there is none."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy(database: Path, target: Path) -> None:
    """Copy the database to one self-contained file, replacing `target` only once it is complete."""
    partial = target.with_name(f"{target.name}.part")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        with read_only(database) as live, closing(sqlite3.connect(partial)) as backup:
            live.backup(backup)
            backup.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@dataclass(frozen=True)
class Backups:
    database: Path
    folder: Path
    kept: int

    def daily(self) -> None:
        """Take today's backup, unless it exists, and delete the expired ones.

        A backup from before an upgrade expires by age, and is not counted among the daily ones.
        """
        expired = f"{self.database.stem}-{datetime.now(UTC) - _UPGRADE_BACKUP_KEPT:%Y-%m-%d}"
        for old in self._existing(r"-format-\d+\.db"):
            if old.name[: len(expired)] <= expired:
                old.unlink()
        for unfinished in self._existing(r"(-format-\d+)?\.db\.part(-journal|-wal|-shm)?"):
            unfinished.unlink()
        if self.kept and not self._named("").exists():
            self._take("")
            for old in self._existing(r"\.db")[: -self.kept]:
                old.unlink()

    def before_migration(self, version: int) -> None:
        self._take(f"-format-{version}")

    def _take(self, suffix: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        copy(self.database, self._named(suffix))
        log.info("The database is backed up in %s", self._named(suffix))

    def _existing(self, ending: str) -> list[Path]:
        """This database's files whose names, after the date, match a pattern. The oldest first."""
        name = re.compile(rf"{re.escape(self.database.stem)}-\d{{4}}-\d\d-\d\d{ending}")
        return sorted(file for file in self.folder.glob("*") if name.fullmatch(file.name))

    def _named(self, suffix: str) -> Path:
        return self.folder / f"{self.database.stem}-{datetime.now(UTC):%Y-%m-%d}{suffix}.db"
