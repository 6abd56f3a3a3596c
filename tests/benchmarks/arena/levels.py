"""Each level against the one below, on duplicate deals."""

from collections.abc import Iterator

from tests.benchmarks.arena.duels import (
    ROUNDS,
    duel,
    hand_duel,
    lead_figure,
    table_name,
    wins_figure,
)
from tests.benchmarks.arena.measuring import Estimate, Finding, Player, Run, trick_edge

# Pairs of matches, for club against casual and for expert against club: fewer where a match is
# long, and more where luck counts for much.
PAIRS = {
    "tarneeb": (50, 100),
    "400": (25, 30),
    "dehla-pakad": (100, 500),
    "court-piece": (100, 2000),
    "deberc": (300, 200),
    "klabber": (200, 200),
    "klabor": (30, 100),
}
HOME_RULE_DEALS = 600

_ROUNDS_RULES = [
    {"trump": "hidden"},
    {"trump": "hidden", "call-from": "all"},
    {"collect": "ace-rule"},
    {"kot": "double"},
    {"kot": "match"},
    {"trump": "regular", "redeal": "no-pictures"},
]
HOME_RULES = [
    *((game, options) for game in ROUNDS for options in _ROUNDS_RULES),
    ("dehla-pakad", {"trump": "regular"}),
    ("dehla-pakad", {"trump": "regular", "call-from": "all"}),
    ("tarneeb", {"redeal": "no-pictures"}),
    ("400", {"trump": "turned"}),
    ("400", {"scoring": "syrian"}),
    ("deberc", {"runs": "declared"}),
    ("klabber", {"runs": "declared"}),
]


def club_against_random(run: Run) -> Iterator[Finding]:
    club, random = Player.at("club"), Player.at("random")
    edge = Estimate.of([trick_edge(seed, club, random) for seed in run.seeds("random", 1000, 100)])
    figure = f"{edge:+.2f} tricks a deal"
    yield Finding("tarneeb: club against random", figure, "1.7 or more", run.reaches(edge, 1.7))


def club_against_casual(run: Run) -> Iterator[Finding]:
    for game, (pairs, _) in PAIRS.items():
        seeds = run.seeds(f"{game} club", pairs, 2)
        edge, wins = duel(game, {}, Player.at("club"), Player.at("casual"), seeds)
        yield Finding(game, lead_figure(game, edge), "over 3 errors", run.reaches(edge, 0, 3))
        yield Finding("", wins_figure(wins))


def expert_against_club(run: Run) -> Iterator[Finding]:
    for game in run.games:
        seeds = run.seeds(f"{game} expert", PAIRS[game][1], 2)
        edge, wins = duel(game, {}, Player.at("expert"), Player.at("club"), seeds)
        yield Finding(game, lead_figure(game, edge), "over 3 errors", run.reaches(edge, 0, 3))
        yield Finding("", wins_figure(wins), "65% or more", run.reaches(wins, 0.65))


def home_rules(run: Run) -> Iterator[Finding]:
    """The expert against club, in single hands."""
    for game, options in run.among(HOME_RULES):
        name = table_name(game, options)
        seeds = run.seeds(name, HOME_RULE_DEALS, 3)
        edge = hand_duel(game, options, Player.at("expert"), Player.at("club"), seeds)
        yield Finding(name, lead_figure(game, edge), "over 2 errors", run.reaches(edge, 0, 2))
