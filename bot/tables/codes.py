"""Room codes: easy to read out and type, and too many to guess."""

import unicodedata
from random import Random

LENGTH = 6
_ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("OILZSBU" + "АВЕЗКМНОРСТУХІ", "011258V" + "A8E3KMH0PCTYX1")


def new(rng: Random) -> str:
    return "".join(rng.choices(_ALPHABET, k=LENGTH))


def spelt(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def as_meant(typed: str) -> str:
    """Normalise a typed code's case, spacing, non-Latin digits and look-alike letters."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    kept = (str(unicodedata.digit(c, c)) for c in plain if c.isalnum())
    return "".join(kept).translate(_LOOK_ALIKES)
