"""Two-against-two Deberc card play against colver, which plays Belote.

With `overtrump on` the games differ only in that Belote sometimes excuses a player from trumping.
Deberc's rules bind both sides: where colver would discard, it plays the trump that its search
visited most, or else its lowest. It knows nothing of runs, so deals with one or with Bella are
skipped; and its contract is 80 of the 162 points, the nearest there is to avoiding a bite.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import colver

from engine import Match, View
from engine.actions import Choice, Play
from engine.cards import Card, Rank
from engine.events import RunsAnnounced
from tests.benchmarks.arena.measuring import Estimate, Finding, Player, Run, bid_by_club

CARDS = [Card.parse(rank + suit) for suit in "SHDC" for rank in "789JQKTA"]
KINDS = {"heuristic": 200, "naive ISMCTS": 100, "smart ISMCTS": 100}


@dataclass
class Colver:
    """One of colver's players, following the hand on a table of its own."""

    kind: str
    rival: Player
    env: Any = None
    overruled: int = 0

    def __post_init__(self) -> None:
        self.player = Player(self._choose)

    def sit_down(self, match: Match) -> None:
        view = match.view(None)
        assert view.trump is not None
        assert view.declarer is not None
        hands = [[CARDS.index(card) for card in match.view(seat).hand] for seat in range(4)]
        self.env = colver.Env.deal_with_hands(view.dealer, hands)
        self.env.set_contract("SHDC".index(view.trump), 80, view.declarer % 2, 0)
        self.env.set_phase_playing()
        self.env.smart_ismcts_init()

    def watch(self, action: Choice) -> None:
        assert isinstance(action, Play)
        self.env.smart_ismcts_step(CARDS.index(action.card))

    def _choose(self, view: View, rng: Random) -> Choice:
        assert self.env.current_player() == view.seat
        wishes = [Play(CARDS[card]) for card in self._wishes()]
        self.overruled += wishes[0] not in view.legal_actions
        return next((play for play in wishes if play in view.legal_actions), view.legal_actions[-1])

    def _wishes(self) -> list[int]:
        if self.kind == "heuristic":
            return [self.env.action_heuristic_play()]
        # Its limit is on the wall clock, so it gets longer whenever it has had less CPU than we.
        is_behind = self.player.milliseconds < 1.05 * self.rival.milliseconds
        limit = max(1, round(self.rival.milliseconds * (2 if is_behind else 0.7)))
        search = getattr(self.env, f"action_{self.kind.split()[0]}_ismcts_with_stats")(limit)
        by_visits = sorted(search["visit_counts"], key=lambda each: -each[1])
        return [search["best_action"], *(card for card, _ in by_visits)]


def section(run: Run) -> Iterator[Finding]:
    for kind, deals in KINDS.items():
        ours = Player.at("expert")
        theirs = Colver(kind, ours)
        edge = Estimate.of([_edge(seed, ours, theirs) for seed in run.seeds(kind, deals, 10)])
        name, figure = f"deberc: expert against {kind}", f"{edge:+.1f} points a hand"
        if kind == "heuristic":
            yield Finding(name, figure, "ahead by 2 errors", run.reaches(edge, 0, by_errors=2))
        else:
            yield Finding(name, figure, "level or better", run.reaches(edge, 0))
            mine, its = ours.milliseconds, theirs.player.milliseconds
            # It takes some hundreds of decisions for the two to even out.
            is_fair = None if run.is_quick else mine <= its
            yield Finding("CPU a decision", f"{mine:.1f} ms against {its:.1f}", "no more", is_fair)
        yield Finding(
            "overruled", f"{theirs.overruled / theirs.player.decisions:.1%} of its choices"
        )


def _edge(seed: str, ours: Player, theirs: Colver) -> float:
    """Our lead in points written, over one deal played from both sides."""
    rng, lead = Random(seed), 0
    while not _is_plain(start := bid_by_club("deberc", {"overtrump": "on"}, rng)):
        pass
    for side in range(2):
        match = start
        theirs.sit_down(match)
        while (seat := match.to_act) is not None:
            action = (ours if seat % 2 == side else theirs.player)(match.view(seat), rng)
            theirs.watch(action)
            match = match.apply(action)
        lead += match.scores[side] - match.scores[1 - side]
    return lead / 2


def _is_plain(match: Match) -> bool:
    views = [match.view(seat) for seat in range(4)]
    bella = {
        card
        for card in CARDS
        if card.suit is views[0].trump and card.rank in (Rank.KING, Rank.QUEEN)
    }
    has_run = any(isinstance(event, RunsAnnounced) for event in views[0].history)
    return not has_run and not any(bella <= set(view.hand) for view in views)
