"""The expert against the first release's: in matches, at other sizes, and as club's partner."""

from collections.abc import Iterator

from tests.benchmarks.arena.duels import (
    duel,
    first_hand,
    hand_duel,
    lead_figure,
    table_name,
    wins_figure,
)
from tests.benchmarks.arena.measuring import Estimate, Finding, Player, Run
from tests.benchmarks.arena.released import Released

# Pairs of matches: enough for a standard error of 2%, and more where a match is cheap.
PAIRS = {
    "tarneeb": 280,
    "400": 250,
    "dehla-pakad": 400,
    "court-piece": 800,
    "deberc": 600,
    "klabber": 600,
    "klabor": 280,
}
OTHER_TABLES = [
    *((game, {"players": n}) for game in ("dehla-pakad", "court-piece") for n in "68"),
    *((game, {"players": n}) for game in ("deberc", "klabber", "klabor") for n in "23"),
    ("deberc", {"teams": "solo"}),
    ("klabor", {"teams": "pairs"}),
]
# Deals, by the number of players: a hand with eight takes twenty times as long as one with two.
DEALS = {"2": 1500, "3": 1000, "4": 800, "6": 300, "8": 200}
PARTNERED_DEALS = 1200


def matches(run: Run) -> Iterator[Finding]:
    for game in run.games:
        ours, theirs = Player.at("expert"), Released()
        if run.is_quick:  # A match takes seconds, so this only shows that the two can meet.
            edge = hand_duel(game, {}, ours, theirs, run.seeds(f"{game} released", 0, 4))
            yield Finding(game, lead_figure(game, edge), "55% of matches")
        else:
            edge, wins = duel(game, {}, ours, theirs, run.seeds(f"{game} released", PAIRS[game], 0))
            is_met = wins.mean >= 0.55 and wins.error <= 0.02
            yield Finding(game, wins_figure(wins), "55%, within 2%", is_met)
            yield Finding("", lead_figure(game, edge))
        yield _cpu(ours, theirs)


def other_tables(run: Run) -> Iterator[Finding]:
    for game, options in [] if run.is_quick else run.among(OTHER_TABLES):
        name, ours, theirs = table_name(game, options), Player.at("expert"), Released()
        seeds = run.seeds(name, DEALS[options.get("players", "4")], 0)
        edge = hand_duel(game, options, ours, theirs, seeds)
        yield Finding(name, lead_figure(game, edge), "not behind", run.reaches(edge, 0))
        yield _cpu(ours, theirs)


def with_club(run: Run) -> Iterator[Finding]:
    """Each expert in turn takes seat 0, with a club player in every other, on the same deals."""
    club = Player.at("club")
    for game in run.games:
        options = {"teams": "pairs"} if game == "klabor" else {}
        leads = [
            [
                first_hand(game, options, (player, club, club, club), seed)
                for player in (Player.at("expert"), Released(), club)
            ]
            for seed in run.seeds(f"{game} partner", PARTNERED_DEALS, 3)
        ]
        gain = Estimate.of([ours - theirs for ours, theirs, _ in leads])
        yield Finding(game, lead_figure(game, gain), "no worse", run.reaches(gain, 0))
        over_club = Estimate.of([ours - clubs for ours, _, clubs in leads])
        yield Finding("  over club in that seat", lead_figure(game, over_club))


def _cpu(ours: Player, theirs: Player) -> Finding:
    figure = f"{ours.milliseconds:.2f} ms a decision against {theirs.milliseconds:.1f}"
    return Finding("", figure, "a fifth or less", 5 * ours.milliseconds <= theirs.milliseconds)
