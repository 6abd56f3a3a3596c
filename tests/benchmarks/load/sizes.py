"""How large each part is, in a full run and in a quick one."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Size:
    match_moves: int | None
    """None plays the match to its end."""
    few_seconds: int
    tables: int
    """How many must hold."""
    league_tables: int
    seconds: int
    step_seconds: int
    beyond: Sequence[int]
    baseline: Sequence[int]
    requests_per_second: int
    """Where tokens and notifications are measured. With fewer, a few tables fill the queue."""
    without_tokens: Sequence[int]
    notified: Sequence[int]
    called: Sequence[int]
    token_step: int
    slow_tables: int
    slow_moves: int
    restarts: int
    idle_seconds: float
    matches: int


FULL = Size(
    match_moves=None,
    few_seconds=45,
    tables=150,
    league_tables=32,
    seconds=150,
    step_seconds=40,
    beyond=range(165, 241, 15),
    baseline=(40, 45, 50, 55),
    requests_per_second=45,
    without_tokens=range(150, 181, 5),
    notified=range(105, 166, 15),
    called=range(140, 241, 20),
    token_step=20,
    slow_tables=2000,
    slow_moves=150,
    restarts=3,
    idle_seconds=4,
    matches=150,
)
QUICK = Size(
    match_moves=16,
    few_seconds=0,
    tables=10,
    league_tables=0,
    seconds=8,
    step_seconds=20,
    beyond=(),
    baseline=(3,),
    requests_per_second=9,
    without_tokens=(28,),
    notified=(18,),
    called=(20,),
    token_step=12,
    slow_tables=20,
    slow_moves=6,
    restarts=1,
    idle_seconds=0.5,
    matches=15,
)
