"""Two players compared on the same deals, in whole matches or in single hands."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import fmean

import engine
from engine import Match
from tests.benchmarks.arena.measuring import Estimate, Player, play_hand

ROUNDS = ("dehla-pakad", "court-piece")

Options = Mapping[str, str]


def duel(
    game: str, options: Options, ours: Player, theirs: Player, seeds: Iterable[str]
) -> tuple[Estimate, Estimate]:
    """Our lead a hand and our share of the matches. A pair of matches is one sample."""
    players, leads, hands, wins = (ours, theirs), [], [], []
    for seed in seeds:
        pair = [_match(game, options, seating, seed) for seating in (players, players[::-1])]
        leads.append(_lead(pair[0]) - _lead(pair[1]))
        hands.append(sum(not row.thrown_in for match in pair for row in match.sheet))
        wins.append(fmean(match.winners[0] % 2 == side for side, match in enumerate(pair)))
    # Matches differ in length, so this is a ratio, and its error is that of the residuals.
    lead = sum(leads) / sum(hands)
    residuals = [(each - lead * n) / fmean(hands) for each, n in zip(leads, hands, strict=True)]
    return Estimate.of(residuals)._replace(mean=lead), Estimate.of(wins)


def hand_duel(
    game: str, options: Options, ours: Player, theirs: Player, seeds: Iterable[str]
) -> Estimate:
    """Our lead in a first hand, which is played from both sides."""
    seatings = (ours, theirs), (theirs, ours)
    pairs = ([first_hand(game, options, each, seed) for each in seatings] for seed in seeds)
    return Estimate.of([(one - other) / 2 for one, other in pairs])


def first_hand(game: str, options: Options, players: Sequence[Player], seed: str) -> float:
    """The even seats' lead after one deal, whose dealer the seed picks too."""
    deals, match = Random(seed), engine.new(game, options)
    match = engine.new(game, options, dealer=deals.randrange(match.seats))
    return _lead(play_hand(match.apply(match.shuffle(deals)), players, Random(f"{seed} choices")))


def lead_figure(game: str, edge: Estimate) -> str:
    return f"{edge:+.3f} rounds a hand" if game in ROUNDS else f"{edge:+.2f} points a hand"


def wins_figure(wins: Estimate) -> str:
    return f"{wins:.1%} of {2 * wins.samples} matches"


def table_name(game: str, options: Options) -> str:
    return ", ".join([game, *(f"{name} {value}" for name, value in options.items())])


def _match(game: str, options: Options, players: Sequence[Player], seed: str) -> Match:
    match, deals, choices = engine.new(game, options), Random(seed), Random(f"{seed} choices")
    while not match.over:
        match = play_hand(match.apply(match.shuffle(deals)), players, choices)
    return match


def _lead(match: Match) -> float:
    """By how much the even seats' scores lead the odd seats'. A Court counts as one round."""
    scores: Sequence[int] = match.scores
    if match.rules.game.id in ROUNDS:
        played = [row for row in match.sheet if not row.thrown_in]
        scores = [sum(row.entries[side].points > 0 for row in played) for side in range(2)]
    return fmean(scores[::2]) - fmean(scores[1::2])
