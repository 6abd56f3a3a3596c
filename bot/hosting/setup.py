"""`baithak setup`: asks for a token, checks it with Discord, saves it, and says what is left."""

import asyncio
import getpass
import os
import re
import sys
from collections.abc import Iterator

import discord

from bot.delivery import permissions
from bot.delivery.retry import FAILURES
from bot.hosting.env_file import TOKEN_NAME, save_token
from bot.hosting.failure import Failure
from bot.hosting.service import point_at
from bot.settings import ENV_FILE, Settings

_PORTAL = "https://discord.com/developers/applications"
_GETTING_A_TOKEN = f"""\
Baithak needs a bot's token.
  1. At {_PORTAL}, choose New Application.
  2. Under Bot, choose Reset Token, and copy it."""
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_LOOKALIKES = {
    r"\d{15,22}": "the Application ID",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
}
_PATIENCE_SECONDS = 20
_LONGEST_PASTE = 1000


class WrongToken(Failure):
    """What was pasted cannot be used, but something else might."""


def set_up(settings: Settings) -> None:
    point_at(settings)
    token, application = _working_token(settings)
    try:
        save_token(token)
    except (OSError, UnicodeError) as error:
        raise Failure(f"The token works, but {ENV_FILE} could not be written: {error}") from None
    print(f"The token of {application.name} works, and is saved in {ENV_FILE.absolute()}.")
    obstacles = [*_in_the_portal(application), *_on_this_machine(token)]
    steps = [
        *obstacles,
        "Start the bot: `make run` in a clone, or else `baithak run` in this folder.",
        " ".join(_about_inviting(application, settings))
        + f"\n     {permissions.invite_link(application.id)}",
    ]
    print("Next:", *(f"  {n}. {step}" for n, step in enumerate(steps, 1)), sep="\n", flush=True)
    if obstacles:
        raise Failure("Baithak will not work yet. Run this again to check what you have changed.")


def _working_token(settings: Settings) -> tuple[str, discord.AppInfo]:
    """Ask until Discord accepts one. Only a terminal is asked more than once."""
    known = settings.token.get_secret_value() if settings.token else ""
    print("A token is already set. Press Enter to keep it." if known else _GETTING_A_TOKEN)
    while True:
        if not (pasted := _ask() or known):
            raise Failure("No token was given, so nothing has changed.")
        try:
            token = token_in(pasted)
            return token, asyncio.run(_application(token))
        except WrongToken as why:
            if not sys.stdin.isatty():
                raise
            print(why)
            known = "" if pasted == known else known


def _ask() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline(_LONGEST_PASTE).strip()
    try:
        return getpass.getpass("Paste the token, which will not be shown: ").strip()
    except (EOFError, KeyboardInterrupt):
        raise Failure("\nNothing has changed.") from None


def token_in(pasted: str) -> str:
    """The token, without any quotes, `Bot ` or `DISCORD_TOKEN=` that were copied with it."""
    once = re.sub(r"^(.+?)\1+$", r"\1", pasted)  # Nothing is shown, so people paste again.
    if found := _TOKEN.search(once):
        return found[0]
    for pattern, name in _LOOKALIKES.items():
        if re.fullmatch(pattern, pasted):
            raise WrongToken(f"That looks like {name}. The token is under Bot, at Reset Token.")
    raise WrongToken("That is not one whole token, which has three parts with full stops between.")


async def _application(token: str) -> discord.AppInfo:
    try:
        async with (
            discord.Client(intents=discord.Intents(guilds=True)) as client,
            asyncio.timeout(_PATIENCE_SECONDS),
        ):
            await client.login(token)
    except discord.LoginFailure:
        raise WrongToken("Discord rejected that token. Under Bot, choose Reset Token.") from None
    except FAILURES as error:
        why = str(error) or "it did not answer"
        raise Failure(f"Discord could not be reached, so nothing has changed: {why}") from None
    assert client.application
    return client.application


def _in_the_portal(application: discord.AppInfo) -> Iterator[str]:
    page = f"{_PORTAL}/{application.id}"
    if application.bot_require_code_grant:
        yield f"Turn off Requires OAuth2 Code Grant, or the link adds no bot.\n     {page}/bot"
    if application.user_integration_config and not application.guild_integration_config:
        yield f"Turn on Guild Install, or the bot can join no server.\n     {page}/installation"
    if application.interactions_endpoint_url:
        yield (
            "Clear the Interactions Endpoint URL, or every command and tap goes there instead."
            f"\n     {page}/information"
        )


def _on_this_machine(token: str) -> Iterator[str]:
    if os.environ.get(TOKEN_NAME) not in (None, "", token):
        yield f"Unset {TOKEN_NAME} in your environment, where it overrides {ENV_FILE}."


def _about_inviting(application: discord.AppInfo, settings: Settings) -> Iterator[str]:
    yield "Invite it to a server that you manage."
    if not application.bot_public:
        yield "Public Bot is off, so only the application's owner can."
    if settings.servers:
        yield "It leaves any that is not in BAITHAK_SERVERS."
