"""How often the expert plays a card that annoys its partner."""

from collections import Counter
from collections.abc import Iterator
from random import Random

import engine
from tests.benchmarks.arena.measuring import Finding, Player, Run
from tests.benchmarks.arena.released import Released
from tests.engine.computer.rudeness import rudeness


def section(run: Run) -> Iterator[Finding]:
    for game in run.games:
        rate, figure = _rate(game, Player.at("expert"), list(run.seeds(f"{game} manners", 500, 15)))
        yield Finding(game, figure, "2 or fewer", rate <= 2)
        if not run.is_quick:
            yield Finding(
                "  the first release's",
                _rate(game, Released(), list(run.seeds(f"{game} manners", 100, 0)))[1],
            )


def _rate(game: str, player: Player, seeds: list[str]) -> tuple[float, str]:
    """Rude plays in 100 hands, by all four seats together."""
    kinds, plays, hands = Counter(), 0, 0
    for rng in map(Random, seeds):
        match = engine.new(game)
        while not any(not row.thrown_in for row in match.sheet) and not match.over:
            if match.to_act is None:
                match = match.apply(match.shuffle(rng))
                continue
            action = player.turn(match, rng)
            found = rudeness(match, action)
            kinds, plays, match = kinds + found, plays + bool(found), match.apply(action)
        hands += 1
    listed = ", ".join(f"{kind} {100 * n / hands:.1f}" for kind, n in kinds.most_common())
    return 100 * plays / hands, f"{100 * plays / hands:.1f} in 100 hands" + f" ({listed})" * bool(
        listed
    )
