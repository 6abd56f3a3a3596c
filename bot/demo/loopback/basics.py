"""Discord's ids and its errors."""

import time
from itertools import count

_EPOCH = 1_420_070_400
_serial = count()


def snowflake(seconds_ago: float = 0) -> int:
    return (int((time.time() - seconds_ago - _EPOCH) * 1000) << 22) + next(_serial) % (1 << 22)


def age_of(made: int) -> float:
    """In seconds, from a snowflake."""
    return time.time() - _EPOCH - (made >> 22) / 1000


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.code, self.message = status, code, message


def invalid(why: str) -> ApiError:
    return ApiError(400, 50035, f"Invalid Form Body: {why}")
