"""Per-user rate limits on commands and buttons. Every limit is far above real use."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum
from math import ceil

from cachetools import LRUCache

from bot.refusal import Refusal

_GUESSES, _GUESS_SECONDS = 5, 600


class Rate(Enum):
    """A rate limit: the size of a burst, and the seconds in which that allowance refills."""

    TURN = 600, 60
    """Playing a card or making a call."""
    ORDINARY = 240, 60
    """Whatever has no other rate."""
    TYPING = 300, 60
    """Autocomplete requests, which Discord sends at each keystroke."""
    COSTLY = 60, 60
    """Whatever draws a picture afresh, searches, or reads a long history."""
    OPENING = 60, 600
    """/play."""
    STARTING = 30, 3600
    """Successfully starting a table.

    Discord limits how many channels a server may make in a day.
    """
    NOTIFYING = 6, 600
    """Whatever succeeds in notifying someone who did not ask for it."""

    INVITING_AGAIN = 2, 1800
    """Invitations from one person to one other."""
    TALK = 6, 60
    """Reactions."""

    def __init__(self, burst: int, seconds: int) -> None:
        self.burst = burst
        self.seconds_each = seconds / burst


class Cooldowns:
    """A token bucket for each person and rate, kept as the moment at which it is full again."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._full_at: LRUCache[tuple[Hashable, Rate], float] = LRUCache(20_000)

    def spend(self, user_id: Hashable, rate: Rate) -> None:
        """Take one token, or refuse with the time to wait if there is none."""
        now, whole = self._now(), rate.burst * rate.seconds_each
        # The upper bound matters only if the system's clock has been set back.
        owed = min(max(self._full_at.get((user_id, rate), now) - now, 0), whole)
        if (wait := round(owed + rate.seconds_each - whole, 3)) > 0:
            self._full_at[user_id, rate] = now + owed
            raise Refusal("too-fast", n=ceil(wait))
        self._full_at[user_id, rate] = now + owed + rate.seconds_each

    @contextmanager
    def spending(self, user_id: Hashable, rate: Rate) -> Iterator[None]:
        """As `spend`, but the token is refunded if the body raises."""
        self.spend(user_id, rate)
        try:
            yield
        except Exception:
            if (user_id, rate) in self._full_at:
                self._full_at[user_id, rate] -= rate.seconds_each
            raise


class Guesses:
    """A rate limit on wrong room codes. Past it, even the right code is refused for a while."""

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, int]] = deque()

    def check(self, user_id: int, now: float) -> None:
        while self._wrong and self._wrong[0][0] <= now - _GUESS_SECONDS:
            self._wrong.popleft()
        own = [at for at, who in self._wrong if who == user_id]
        if len(own) >= _GUESSES:
            raise Refusal("guessing", minutes=int(own[0] + _GUESS_SECONDS - now) // 60 + 1)

    def missed(self, user_id: int, now: float) -> None:
        self._wrong.append((now, user_id))
