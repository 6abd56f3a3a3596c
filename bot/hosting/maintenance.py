"""`doctor`, `health` and `backup`, which neither contact Discord nor change the database."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values
from PIL import features

from bot.hosting.failure import Failure
from bot.hosting.service import HEARTBEAT_SECONDS
from bot.settings import ENV_FILE, Settings, env_encoding
from bot.store import inspection
from bot.store.backups import copy
from renderers import lettering

NO_SHAPING = (
    "FriBiDi is not installed (libfribidi0 on Debian), so pictures fall back to plainer Arabic "
    "and Devanagari"
)


def doctor(load: Callable[[], Settings]) -> Iterator[tuple[bool, str]]:
    """Each check: whether it passed, and what it found."""
    checks: dict[str, Callable[[], str]] = {
        "Settings": lambda: _settings(load()),
        "Token": lambda: _token(load()),
        "Database": lambda: _database(load().database),
        "Fonts": _fonts,
        "Text shaping": _shaping,
    }
    for name, check in checks.items():
        try:
            yield True, f"{name}: {check()}"
        except (Failure, OSError, LookupError, sqlite3.Error) as failure:
            yield False, f"{name}: {failure}"


def _settings(settings: Settings) -> str:
    known = [f"BAITHAK_{name.upper()}" for name in type(settings).model_fields if name != "token"]
    given = {*os.environ, *dotenv_values(ENV_FILE, encoding=env_encoding())}
    for name in sorted(map(str.upper, given)):
        if name.startswith("BAITHAK_") and name not in known:
            nearest = get_close_matches(name, [*known, "DISCORD_TOKEN"], n=1, cutoff=0)[0]
            raise Failure(f"{name} is not a setting. Did you mean {nearest}?")
    if not ENV_FILE.exists() and Path(f"{ENV_FILE}.txt").exists():
        raise Failure(f"rename {ENV_FILE}.txt to {ENV_FILE}")
    return "all are known and valid"


def _token(settings: Settings) -> str:
    if settings.token is None:
        raise Failure("DISCORD_TOKEN is not set")
    if settings.token.get_secret_value().count(".") != 2:
        raise Failure("DISCORD_TOKEN does not look like a bot's token, which has two full stops")
    return "set, but not tried"


def _database(path: Path) -> str:
    folder = next(each for each in path.resolve().parents if each.exists())
    for needed in (folder, *[path] * path.exists()):
        if not os.access(needed, os.W_OK):
            raise Failure(f"{needed} cannot be written to")
    return f"{path} {inspection.condition(path) if path.exists() else 'will be made at start-up'}"


def _fonts() -> str:
    for sample in ("Tarneeb", "Деберц", "طرنيب", "दहला"):
        if lettering.line(sample, 24).getbbox() is None:
            raise Failure(f"{sample} cannot be drawn")
    return "Latin, Cyrillic, Arabic and Devanagari are drawn"


def _shaping() -> str:
    if not features.check("raqm"):
        raise Failure(NO_SHAPING)
    return "FriBiDi is installed"


def health(settings: Settings) -> str:
    try:
        well_at, trouble = inspection.heartbeat(settings.database)
    except sqlite3.Error as error:
        raise Failure(f"{settings.database} cannot be read: {error}") from None
    if trouble:
        raise Failure(f"Play is on hold: {trouble}.")
    if time.time() - well_at > 4 * HEARTBEAT_SECONDS:
        raise Failure("For over a minute the bot has been stopped, cut off, or unable to write.")
    return "The bot is connected, and writing to its database."


def backup(settings: Settings, target: Path) -> str:
    database = settings.database
    own = [Path(f"{database.resolve()}{end}") for end in ("", "-wal", "-shm", ".lock")]
    if not database.is_file():
        raise Failure(f"There is no database at {database}.")
    if target.resolve() in own or (target.exists() and not inspection.is_database(target)):
        raise Failure(f"{target} is not an earlier backup, so it has been left alone.")
    try:
        copy(database, target)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"{target} could not be written: {error}") from None
    return f"{database} is backed up in {target}."
