"""Measure the computer players against their targets. Exits with 1 if any is missed."""

import argparse
import sys

from tqdm import tqdm

import engine
from engine.computer import expert
from tests.benchmarks.arena import belote, coaching, ismcts, levels, manners, rival
from tests.benchmarks.arena.measuring import Run

SECTIONS = {
    "random": levels.club_against_random,
    "club": levels.club_against_casual,
    "expert": levels.expert_against_club,
    "home": levels.home_rules,
    "released": rival.matches,
    "tables": rival.other_tables,
    "partner": rival.with_club,
    "manners": manners.section,
    "hints": coaching.hints,
    "reviews": coaching.reviews,
    "open-spiel": ismcts.section,
    "colver": belote.section,
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m tests.benchmarks.arena", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="about a minute: few deals, which leave most targets open",
    )
    parser.add_argument("--seed", default="arena", help="any text; the default was never tuned on")
    parser.add_argument("--game", action="append", choices=engine.GAMES, help="only this game")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(sorted(unknown))}")
    expert.prepare()
    run, missed = Run(arguments.seed, arguments.quick, arguments.game or list(engine.GAMES)), 0
    for name in arguments.sections or SECTIONS:
        tqdm.write(f"\n{name}")
        for finding in SECTIONS[name](run):
            tqdm.write(f"  {finding}")
            sys.stdout.flush()
            missed += finding.is_met is False
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
