"""The one retry policy: how long to wait after a failure, whatever it was that failed."""

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""What a request to Discord can raise."""

OPENING_DMS_TOO_FAST = 40003
_LONGEST_SECONDS = 300
_AFTER_A_REFUSAL_SECONDS = 60
"""The first wait after a refusal, such as a closed DM. Too many get the bot's IP address banned."""


def is_refusal(error: BaseException | None) -> bool:
    """Whether the error is a 4xx that would recur until someone changes something."""
    if not isinstance(error, discord.HTTPException) or error.code == OPENING_DMS_TOO_FAST:
        return False
    return 400 <= error.status < 500 and error.status not in (401, 429)


def wait_after(error: BaseException, failures: int) -> float:
    """Seconds before a retry: what a 429 asked for, or else exponential back-off."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    first = _AFTER_A_REFUSAL_SECONDS if is_refusal(error) else 1
    return min(first * 2.0 ** min(failures - 1, 10), _LONGEST_SECONDS)
