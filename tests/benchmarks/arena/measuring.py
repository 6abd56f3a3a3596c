"""What every section measures with: seeds, players with a stopwatch, and standard errors."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple, Self

from tqdm import tqdm

import engine
from engine import Match, View
from engine.actions import Choice
from engine.computer import choose
from engine.hand import Phase


class Estimate(NamedTuple):
    mean: float
    error: float
    samples: int

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)), len(samples))

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ± {self.error:{spec.lstrip('+')}}"


class Finding(NamedTuple):
    what: str
    figure: str
    target: str = ""
    is_met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: "open" if self.target else ""}[self.is_met]
        return f"{self.what:<50} {self.figure:<36} {self.target:<18} {verdict}".rstrip()


@dataclass(frozen=True)
class Run:
    seed: str
    is_quick: bool
    games: Sequence[str]

    def among(
        self, tables: Sequence[tuple[str, dict[str, str]]]
    ) -> list[tuple[str, dict[str, str]]]:
        return [(game, options) for game, options in tables if game in self.games]

    def seeds(self, name: str, full: int, quick: int) -> Iterator[str]:
        for number in tqdm(
            range(quick if self.is_quick else full), name, leave=False, disable=None
        ):
            yield f"{self.seed} {name} {number}"

    def reaches(self, estimate: Estimate, least: float, by_errors: float = 0) -> bool | None:
        """A quick run leaves a target open unless its few samples settle it either way."""
        gap = estimate.mean - least
        if self.is_quick and (estimate.samples < 10 or abs(gap) <= 3 * estimate.error):
            return None
        return gap >= by_errors * estimate.error


@dataclass
class Player:
    """A way of choosing, and the CPU time that it has spent on turns with a choice."""

    choose: Callable[[View, Random], Choice]
    seconds: float = 0.0
    decisions: int = 0

    @classmethod
    def at(cls, level: str) -> Self:
        return cls(lambda view, rng: choose(view, level, rng))

    def turn(self, match: Match, rng: Random) -> Choice:
        return self(match.view(match.to_act), rng)

    def __call__(self, view: View, rng: Random) -> Choice:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        start = process_time()
        action = self.choose(view, rng)
        self.seconds += process_time() - start
        self.decisions += 1
        return action

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / max(self.decisions, 1)


def play_hand(match: Match, players: Sequence[Player], rng: Random) -> Match:
    """The players take the seats in turn, so that of two, the first has the even seats."""
    while (seat := match.to_act) is not None:
        match = match.apply(players[seat % len(players)].turn(match, rng))
    return match


def bid_by_club(game: str, options: dict[str, str], rng: Random) -> Match:
    """A first hand at its opening lead, dealt again if it was thrown in."""
    while True:
        match = engine.new(game, options, dealer=3)
        match = match.apply(match.shuffle(rng))
        while match.to_act is not None:
            view = match.view(match.to_act)
            if view.phase is Phase.PLAY:
                return match
            match = match.apply(choose(view, "club", rng))


def trick_edge(seed: str, ours: Player, theirs: Player) -> float:
    """Our tricks above an even split, over one deal of Tarneeb played from both sides."""
    rng = Random(seed)
    start, tricks = bid_by_club("tarneeb", {}, rng), 0
    for side, players in enumerate([(ours, theirs), (theirs, ours)]):
        taken = play_hand(start, players, rng).view(None).tricks
        tricks += sum(trick.winner % 2 == side for trick in taken)
    return (tricks - 13) / 2
