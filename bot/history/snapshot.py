"""A ledger of ratings as bytes: lines of JSON, compressed by zlib, which adds a checksum.

The first line holds the last day's meetings, and each later line one player. A line at a time lets
a thread that does this work share the GIL with the event loop.
"""

import json
import zlib
from array import array

import openskill

from engine.league.ratings import METHOD, Ledger, PlayerRating, new_rating

_FORMAT = 1
VERSION = f"format {_FORMAT}, method {METHOD}, openskill {openskill.__version__}"
"""Snapshots of any other version are ignored."""


def encode(ledger: Ledger) -> bytes:
    lines = [json.dumps(list(ledger.today))]
    for player, record in ledger.records.items():
        rating, opponents = record.rating, sorted(record.opponents)
        fields = player, rating.mu, rating.sigma, record.won, opponents, record.course.tolist()
        lines.append(json.dumps(fields, separators=(",", ":")))
    return zlib.compress("\n".join(lines).encode(), level=1)


def decode(stored: bytes) -> Ledger:
    """Raises ValueError if the bytes are not an encoded ledger."""
    try:
        lines = map(json.loads, zlib.decompress(stored).split(b"\n"))
        today = [(at, [(one, other) for one, other in pairs]) for at, pairs in next(lines)]
        records = {
            player: PlayerRating(new_rating(mu, sigma), won, set(opponents), array("i", course))
            for player, mu, sigma, won, opponents, course in lines
        }
    except (zlib.error, TypeError, OverflowError) as error:
        raise ValueError(f"not a ledger: {error}") from error
    return Ledger(records, today)
