"""What a player's picture costs, beside the same picture composed in RGB and saved as a PNG.

`python -m tests.benchmarks.render [--quick]`. docs/pictures.md has the method and the figures.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, cycle, islice
from math import inf, log10
from random import Random
from statistics import fmean
from time import process_time

from PIL import Image, ImageChops, ImageFilter, ImageStat

import engine
from bot.locales import catalogue
from engine.computer import choose
from renderers.cache import cached
from renderers.canvas import Canvas
from renderers.look import Look
from renderers.people import Person
from renderers.ring import RingPicture
from renderers.table import TablePicture

MOST_SHARE = 1 / 5
LEAST_PSNR = 35
MOST_BYTES = 120_000

_QUICK_PICTURES = 30
_WARMING_PICTURES = 100
_BUSY_TABLES = 150
_NAMES = ("Amal", "محمد علي", "प्रिया शर्मा", "Оксана", "Bilal Chaudhry", "عائشہ", "Дмитро", "Zara")


@dataclass(frozen=True)
class Sample:
    """One picture. Times are seconds of CPU."""

    drawing: float
    composing: float
    saving: float
    psnr: float
    size: int


@dataclass(frozen=True)
class Figures:
    samples: list[Sample]

    @property
    def drawing(self) -> float:
        return fmean(each.drawing for each in self.samples)

    @property
    def saving(self) -> float:
        return fmean(each.saving for each in self.samples)

    @property
    def baseline(self) -> float:
        return self.saving + fmean(each.composing for each in self.samples)

    @property
    def psnr(self) -> float:
        return min(each.psnr for each in self.samples)

    @property
    def size(self) -> int:
        return max(each.size for each in self.samples)

    @property
    def missed(self) -> list[str]:
        met = {
            "CPU": self.drawing / self.baseline <= MOST_SHARE,
            "PSNR": self.psnr >= LEAST_PSNR,
            "size": self.size < MOST_BYTES,
        }
        return [target for target, is_met in met.items() if not is_met]

    def row(self, title: str) -> str:
        return (
            f"{title:<16}{len(self.samples):>9}{self.drawing * 1000:>7.1f}"
            f"{self.baseline * 1000:>10.1f}{self.drawing / self.baseline:>8.3f}"
            f"{self.drawing / self.saving:>9.3f}{self.psnr:>7.1f}{self.size / 1000:>6.0f}"
            f"  {' '.join(f'MISSED {target}' for target in self.missed)}"
        ).rstrip()


def tables() -> Iterator[tuple[str, dict[str, str]]]:
    """Every game at every size, with as many sides as it allows."""
    for game in engine.GAMES.values():
        sizes = next((each.values for each in game.options if each.name == "players"), ())
        if not sizes:
            yield game.id, {}
        for players in sizes:
            yield game.id, {"players": players} | ({"teams": "pairs"} if int(players) > 4 else {})


def photograph(rng: Random) -> bytes:
    """Harder on a palette than most avatars: patches of every hue, with detail and grain."""

    def noise(cells: int) -> Image.Image:
        coarse = Image.frombytes("RGB", (cells, cells), rng.randbytes(3 * cells * cells))
        return coarse.resize((64, 64), Image.Resampling.BICUBIC)

    detailed = Image.blend(noise(4), noise(16), 0.25).filter(ImageFilter.SHARPEN)
    Image.blend(detailed, noise(64), 0.08).save(encoded := BytesIO(), "PNG")
    return encoded.getvalue()


def prompts(game: str, options: dict[str, str], seed: str) -> Iterator[TablePicture]:
    """The picture of the player to act, at each move of a match among people never seen before."""
    rng, match = Random(f"{game} {options} {seed}"), engine.new(game, options)
    names = rng.sample(_NAMES, match.seats)
    people = tuple(Person(f"{name} {rng.randrange(1000)}", photograph(rng)) for name in names)
    while not match.over:
        if match.to_act is None:
            match = match.apply(match.shuffle(rng))
        else:
            view = match.view(match.to_act)
            yield TablePicture(view, people, catalogue("en"), Look(four_colours=view.seat == 1))
            match = match.apply(choose(view, "club", rng))


def psnr(one: Image.Image, other: Image.Image) -> float:
    errors = ImageStat.Stat(ImageChops.difference(one, other)).rms
    mean_square = fmean(error**2 for error in errors)
    return 10 * log10(255**2 / mean_square) if mean_square else inf


def measure(picture: TablePicture) -> Sample:
    # Ours goes first, and so pays for every cache miss that the two have in common.
    start = process_time()
    drawn = picture.draw()
    after_drawing = process_time()
    composed = picture.compose(Canvas).image
    after_composing = process_time()
    composed.save(BytesIO(), "PNG")
    end = process_time()
    return Sample(
        drawing=after_drawing - start,
        composing=after_composing - after_drawing,
        saving=end - after_composing,
        psnr=psnr(composed, Image.open(BytesIO(drawn)).convert("RGB")),
        size=len(drawn),
    )


def busy(moves: int) -> float:
    """Seconds of CPU a picture when many tables take turns, and so compete for the cache."""
    games = cycle(engine.GAMES)
    playing = [islice(prompts(next(games), {}, str(n)), moves) for n in range(_BUSY_TABLES)]
    spent = []
    for picture in chain.from_iterable(zip(*playing, strict=False)):
        start = process_time()
        picture.draw()
        spent.append(process_time() - start)
    return fmean(spent)


def rings() -> tuple[float, int]:
    """Seconds of CPU for the ring of someone never seen before, and the largest file."""
    rng = Random(0)
    people = [Person(f"Amal {n}", photograph(rng)) for n in range(4 * _BUSY_TABLES)]
    start = process_time()
    sizes = [len(RingPicture(person, 0, 30, catalogue("en")).draw()) for person in people]
    return (process_time() - start) / len(people), max(sizes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the start of each match")
    limit = _QUICK_PICTURES if parser.parse_args().quick else None
    # A running bot has drawn the pack already, though for other people.
    for game, options in tables():
        for picture in islice(prompts(game, options, "warming"), _WARMING_PICTURES):
            picture.draw()
            picture.compose(Canvas)
    print("table            pictures     ms  baseline   share  of save     dB    KB")
    everything = []
    for game, options in tables():
        figures = Figures(list(map(measure, islice(prompts(game, options, "measured"), limit))))
        print(figures.row(f"{game} {options.get('players', 4)}"), flush=True)
        everything.append(figures)
    print(Figures([sample for each in everything for sample in each.samples]).row("all"))
    if limit is None:
        print(f"With {_BUSY_TABLES} tables in turn, {busy(moves=60) * 1000:.1f} ms a picture.")
        seconds, size = rings()
        print(f"A new player's ring takes {seconds * 1000:.1f} ms, and {size / 1000:.1f} KB.")
    print(f"The cache holds {cached.held / 1e6:.0f} of {cached.budget / 1e6:.0f} MB.")
    return int(any(each.missed for each in everything))


if __name__ == "__main__":
    sys.exit(main())
