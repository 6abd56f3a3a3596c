"""Measures the bytes and CPU of table pictures, and compares them with the first release's.

`python -m tests.benchmarks.render [--quick]`. docs/pictures.md has the method and the figures.
"""

import os
import pickle
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from math import inf, log10
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from PIL import Image, ImageChops, ImageFilter, ImageStat

import engine
from bot.locales import catalogue
from engine.computer import choose
from renderers.canvas import Canvas
from renderers.people import Person
from renderers.ring import RingPicture
from renderers.table import TablePicture
from tests.benchmarks.release import COMMIT, release
from tests.benchmarks.report import Report, parser
from tests.renderers import meter

MOST_SHARE = 0.666
"""The greatest size allowed, as a share of the release's bytes."""
MOST_SHARE_OF_PILLOW = 0.2
"""The most CPU allowed, as a share of composing the picture in RGB and saving it with Pillow."""
LEAST_PSNR = 35
MOST_BYTES = 120_000

_QUICK_MOVES = 30
_WARMING_MOVES = 100
_PILLOW_SAMPLE = 20
"""Pillow is slow, so it is timed on only one picture in this many."""
_NAMES = ("Amal", "محمد علي", "प्रिया शर्मा", "Оксана", "Bilal Chaudhry", "عائشہ", "Дмитро", "Zara")


def tables() -> Iterator[tuple[str, dict[str, str]]]:
    """Every game at every size, with as many sides as it allows."""
    for game in engine.GAMES.values():
        sizes = next((each.values for each in game.options if each.name == "players"), ())
        if not sizes:
            yield game.id, {}
        for players in sizes:
            yield game.id, {"players": players} | ({"teams": "pairs"} if int(players) > 4 else {})


def photograph(rng: Random) -> bytes:
    """A synthetic avatar that is harder to quantise than most: every hue, detail and grain."""

    def noise(cells: int) -> Image.Image:
        coarse = Image.frombytes("RGB", (cells, cells), rng.randbytes(3 * cells * cells))
        return coarse.resize((64, 64), Image.Resampling.BICUBIC)

    detailed = Image.blend(noise(4), noise(16), 0.25).filter(ImageFilter.SHARPEN)
    Image.blend(detailed, noise(64), 0.08).save(encoded := BytesIO(), "PNG")
    return encoded.getvalue()


def played(game: str, options: dict[str, str], seed: str):
    """New random players, and a lazy iterator over the moves of their match."""
    rng, match = Random(f"{game} {options} {seed}"), engine.new(game, options)
    names = rng.sample(_NAMES, match.seats)
    people = [(f"{name} {rng.randrange(1000)}", photograph(rng)) for name in names]

    def moves(match):
        while not match.over:
            if match.to_act is None:
                move = match.shuffle(rng)
            else:
                move = choose(match.view(match.to_act), "club", rng)
            yield str(move)
            match = match.apply(move)

    return people, moves(match)


def prompts(game: str, options: dict[str, str], seed: str) -> Iterator[TablePicture]:
    """The picture of the player to act, at each move of a match."""
    return meter.pictures(game, options, *played(game, options, seed))


def matches(seed: str, most_moves: int | None):
    """A match at every table, as `meter` takes it."""
    for game, options in tables():
        people, moves = played(game, options, seed)
        yield game, options, people, list(islice(moves, most_moves))


def psnr(one: Image.Image, other: Image.Image) -> float:
    errors = ImageStat.Stat(ImageChops.difference(one, other)).rms
    mean_square = fmean(error**2 for error in errors)
    return 10 * log10(255**2 / mean_square) if mean_square else inf


@contextmanager
def metered(folder: Path):
    """A function that has the version in `folder` draw a match, and returns its totals."""
    with subprocess.Popen(
        [sys.executable, "-P", meter.__file__],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:

        def totals(match) -> Counter:
            pickle.dump(match, process.stdin)
            process.stdin.flush()
            return Counter(pickle.load(process.stdout))

        yield totals
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def compare(report: Report, warming, measured) -> float:
    """Report the shares of the release's costs, and return today's seconds a picture."""
    with release() as folder, metered(folder) as old, metered(Path(__file__).parents[2]) as new:
        # Warm the caches: a running bot has already drawn the cards, but not these players.
        for match in warming:
            old(match)
            new(match)
        report.heading(f"Bytes at each table, as a share of {COMMIT}'s")
        before, after = Counter(), Counter()
        for match in measured:
            # Interleaved, so that other load on the machine affects both alike.
            then, now = old(match), new(match)
            game, _, people, _ = match
            share = now["bytes"] / then["bytes"]
            report.target(f"{game} for {len(people)}", share, "<=", MOST_SHARE)
            before += then
            after += now
    report.heading(f"All {after['pictures']:,} pictures")
    for key, name, unit, scale in (
        ("bytes", "bytes", "KB", 1e-3),
        ("drawing", "CPU to draw", "ms", 1e3),
        ("alt", "CPU for alt text", "ms", 1e3),
    ):
        for version, total in ((COMMIT, before), ("now", after)):
            report.figure(f"{name}, {version}", scale * total[key] / total["pictures"], unit)
        report.figure(f"{name}, as a share", after[key] / before[key])
    return after["drawing"] / after["pictures"]


def against_rgb(report: Report, measured, drawing_seconds: float) -> None:
    report.heading("Against the same pictures in RGB")
    qualities, sizes, pillow_seconds = [], [], []
    for at, picture in enumerate(each for match in measured for each in meter.pictures(*match)):
        drawn, composed = picture.draw(), picture.compose(Canvas).image
        qualities.append(psnr(composed, Image.open(BytesIO(drawn)).convert("RGB")))
        sizes.append(len(drawn))
        if at % _PILLOW_SAMPLE == 0:
            start = process_time()
            picture.compose(Canvas).image.save(BytesIO(), "PNG")
            pillow_seconds.append(process_time() - start)
    report.target("lowest PSNR", min(qualities), ">=", LEAST_PSNR, "dB")
    report.target("largest file", max(sizes), "<", MOST_BYTES, "bytes")
    share = drawing_seconds / fmean(pillow_seconds)
    report.target("CPU, as a share of Pillow's", share, "<=", MOST_SHARE_OF_PILLOW)


def rings(report: Report) -> None:
    report.heading("The ring of someone never seen before")
    rng = Random(0)
    people = [Person(f"Amal {n}", photograph(rng)) for n in range(200)]
    start = process_time()
    sizes = [len(RingPicture(person, 0, 30, catalogue("en")).draw()) for person in people]
    report.figure("CPU", 1000 * (process_time() - start) / len(people), "ms")
    report.figure("largest file", max(sizes), "bytes")


def main() -> None:
    is_quick, report = parser(__doc__).parse_args().quick, Report()
    measured = list(matches("measured", _QUICK_MOVES if is_quick else None))
    drawing_seconds = compare(report, matches("warming", _WARMING_MOVES), measured)
    against_rgb(report, measured, drawing_seconds)
    rings(report)
    report.finish()


if __name__ == "__main__":
    main()
