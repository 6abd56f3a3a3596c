"""Room codes: easy to read out and type, and too many to guess."""

import unicodedata
from collections import deque
from random import Random

from bot.refusal import Refusal

LENGTH = 6
_ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("OILZSBU" + "АВЕЗКМНОРСТУХІ", "011258V" + "A8E3KMH0PCTYX1")

_GUESSES, _GUESS_SECONDS = 5, 600


def new(rng: Random) -> str:
    return "".join(rng.choices(_ALPHABET, k=LENGTH))


def spelt(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def as_meant(typed: str) -> str:
    """Whatever the case, spacing, script of digits or look-alike letter."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    kept = (str(unicodedata.digit(c, c)) for c in plain if c.isalnum())
    return "".join(kept).translate(_LOOK_ALIKES)


class Guesses:
    """Recent wrong codes. After a few, a person must wait, even with the right one."""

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
