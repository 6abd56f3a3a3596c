"""The `baithak` command."""

import argparse
import asyncio
import io
import logging
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import discord
from PIL import features
from pydantic import ValidationError

import engine
from bot.delivery.retry import FAILURES
from bot.hosting import maintenance, service, setup
from bot.hosting.failure import Failure
from bot.locales import catalogue
from bot.settings import Settings, user_path
from bot.store.database import DatabaseUnusable
from bot.text import one_line
from engine import verifying
from engine.record import MAX_BYTES
from engine.shuffle import SHOWN_DIGITS
from renderers import sheet
from renderers.phrases import Phrases

log = logging.getLogger(__name__)

_SETUP = "run `baithak setup`, or in a clone `make setup`"
_NO_SECRET = """\
there is no "# shuffle" comment, so the deals cannot be checked.
A match's download has one if its table showed a fingerprint. Duplicate and daily deals do not."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Names, suits and minus signs do not fit the code page that Windows gives a pipe.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    given = _parser().parse_args(arguments)
    try:
        with suppress(KeyboardInterrupt):
            match given.command:
                case "run":
                    _run(_settings(), or_demo=given.or_demo)
                case "demo":
                    _demo(_settings(), given.game, open_browser=not given.no_browser)
                case "setup":
                    setup.set_up(_settings())
                case "replay":
                    print(_replay(given.file))
                case "verify":
                    print(_verify(given.file))
                case "doctor":
                    _doctor()
                case "health":
                    print(maintenance.health(_settings()))
                case "backup":
                    print(maintenance.backup(_settings(), given.file))
    except (Failure, DatabaseUnusable) as failure:
        print(failure, file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="baithak", description="Trick-taking games on Discord.")
    commands = parser.add_subparsers(dest="command", required=True)
    run = commands.add_parser("run", help="connect to Discord with DISCORD_TOKEN")
    run.add_argument("--or-demo", action="store_true", help="with no token, start the demo")
    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--game", choices=list(engine.GAMES), help="deal this game at once")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    commands.add_parser("setup", help="ask for a token, check it, save it and print an invite link")
    replay = commands.add_parser("replay", help="check a record and print its score sheet")
    replay.add_argument("file", type=user_path, metavar="FILE")
    verify = commands.add_parser("verify", help="check a record's deals against its secret")
    verify.add_argument("file", type=user_path, metavar="FILE")
    commands.add_parser("doctor", help="check the settings, database, fonts and text shaping")
    commands.add_parser("health", help="exit with 0 if the bot is connected and writing")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=user_path, metavar="FILE")
    return parser


def _doctor() -> None:
    findings = list(maintenance.doctor(_settings))
    for passed, finding in findings:
        print("ok  " if passed else "FAIL", finding)
    if not all(passed for passed, _ in findings):
        raise Failure("Mend what has failed, and run this again.")


def _settings() -> Settings:
    try:
        return Settings.load()
    except ValidationError as error:
        faults = (
            f"BAITHAK_{str(each['loc'][0]).upper()}: {each['msg']}" for each in error.errors()
        )
        raise Failure("\n".join([*faults, "Mend that in .env, or in the environment."])) from None
    except (OSError, UnicodeDecodeError) as error:
        raise Failure(f".env cannot be read ({error}). Save it as UTF-8.") from None


def _run(settings: Settings, *, or_demo: bool) -> None:
    if settings.token is None:
        if not or_demo:
            raise Failure(f"DISCORD_TOKEN is not set: {_SETUP}.\n`baithak demo` needs no token.")
        print(f"To put Baithak on a real server, {_SETUP}.")
        return _demo(settings, None, open_browser=True)
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    logging.getLogger("discord").setLevel(logging.WARNING)  # The bot logs its own outages.
    if not features.check("raqm"):
        log.warning(maintenance.NO_SHAPING)
    try:
        return asyncio.run(service.serve(settings, settings.token.get_secret_value()))
    except discord.LoginFailure:
        raise Failure(f"Discord rejected DISCORD_TOKEN. To set another, {_SETUP}.") from None
    except (*FAILURES, discord.ConnectionClosed, discord.GatewayNotFound) as error:
        raise Failure(f"Discord could not be reached: {error}") from None


def _demo(settings: Settings, game: str | None, *, open_browser: bool) -> None:
    from bot.demo import session  # Here, so that no other command loads a web server.

    asyncio.run(session.serve(settings, game, open_browser=open_browser))


@contextmanager
def _record_in(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Failure(f"{path}: {error.strerror}") from None
    except engine.RecordError as error:
        raise Failure(f"{path}: {error}") from None


def _verify(path: Path) -> str:
    with _record_in(path) as record:
        found = verifying.verify(record)
    if found is None:
        raise Failure(f"{path}: {_NO_SECRET}")
    return (
        f"Every deal follows from the secret. Deals checked: {found.deals}\n"
        f"Fingerprint: {found.fingerprint}\n"
        f"If the table showed {found.fingerprint[:SHOWN_DIGITS]}, no deal was changed after it did."
    )


def _replay(path: Path) -> str:
    with _record_in(path) as record:
        match = engine.replay(record)
    words = catalogue("en")
    names = [one_line(name or words("seat-number", n=at)) for at, name in enumerate(match.names)]
    text = sheet.as_text(match, Phrases(words, match.rules, names))
    return re.sub("[\u2068\u2069]", "", text)  # A console may show these direction marks as boxes.
