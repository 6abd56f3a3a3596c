"""Train the expert's networks by self-play alone, on two cores, and write their files."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Never

from threadpoolctl import threadpool_limits
from tqdm import tqdm

from engine.computer.expert import WEIGHTS, Role, weights_file
from engine.computer.network import Network
from engine.computer.profiles import PROFILES
from engine.computer.profiles.base import Unit
from engine.computer.training import teaching
from engine.computer.training.recipes import RECIPES


def main() -> None:
    parser = argparse.ArgumentParser("python -m engine.computer.training", description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(RECIPES)}; all by default")
    parser.add_argument("--seed", default="baithak", help="any text")
    parser.add_argument("--share", type=float, default=1.0, help="of the full length, such as 0.01")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the files")
    parser.add_argument("--only", type=Role, choices=list(Role), help="train just this network")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(RECIPES):
        parser.error(f"there is no recipe for {', '.join(sorted(unknown))}")
    if not arguments.share > 0:
        parser.error("--share must be more than 0")
    arguments.out.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(partial(_train, arguments), dict.fromkeys(arguments.games or RECIPES)))


def _train(arguments: argparse.Namespace, name: str) -> None:
    threadpool_limits(1)  # Each game has a core, and one thread adds in the same order every time.
    profile, recipe, seed = PROFILES[name], RECIPES[name], arguments.seed
    deals, surveyed = (int(arguments.share * each) for each in (recipe.deals, recipe.surveyed))
    recipe = replace(recipe, deals=deals, surveyed=surveyed)
    player, forecaster = (weights_file(profile, role, arguments.out) for role in Role)
    if arguments.only is not Role.FORECASTER:
        with _bar(name, Role.PLAYER, deals) as bar:
            teaching.train_player(profile, recipe, seed, partial(_show, bar, profile.unit)).save(
                player
            )
    if arguments.only is not Role.PLAYER:
        with _bar(name, Role.FORECASTER, surveyed) as bar:
            trained = teaching.train_forecaster(
                profile, recipe, Network.load(player), seed, partial(_show, bar, profile.unit)
            )
            trained.save(forecaster)


def _bar(name: str, role: Role, deals: int) -> "tqdm[Never]":
    is_live = sys.stderr.isatty()
    line = list(RECIPES).index(name) if is_live else 0
    return tqdm(
        desc=f"{name} {role}",
        total=deals,
        unit=" deals",
        unit_scale=True,
        position=line,
        mininterval=0.5 if is_live else 60,
    )


def _show(bar: "tqdm[Never]", unit: Unit, deals: int, result: float | None) -> None:
    if result is not None:
        bar.set_postfix_str(f"{result:.2f} {unit} against club")
    bar.update(deals)


if __name__ == "__main__":
    main()
