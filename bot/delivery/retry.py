"""The one retry policy: how long to wait after a failure, whatever it was that failed."""

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""What a request to Discord can raise."""

OPENING_DMS_TOO_FAST = 40003
_LONGEST_SECONDS = 300
_AFTER_A_REFUSAL_SECONDS = 60
"""Too many refusals get the bot's address banned, so a closed DM is not tried on every card."""


def is_refusal(error: BaseException | None) -> bool:
    """Whether Discord has said no, and would say so again until someone changes something."""
    if not isinstance(error, discord.HTTPException) or error.code == OPENING_DMS_TOO_FAST:
        return False
    return 400 <= error.status < 500 and error.status not in (401, 429)


def wait_after(error: BaseException, failures: int) -> float:
    """Exactly as long as Discord asked; or else twice as long after each failure in a row."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    first = _AFTER_A_REFUSAL_SECONDS if is_refusal(error) else 1
    return min(first * 2.0 ** min(failures - 1, 10), _LONGEST_SECONDS)
