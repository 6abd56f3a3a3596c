"""The tables at which a network trains: every size and option, at many points of a match."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import engine
from engine.computer.profiles import PROFILES
from engine.computer.profiles.base import GameProfile
from engine.computer.reading import as_dealt
from engine.computer.training.dealing import Opening
from engine.events import TrumpShown, TurnedUp
from engine.games.deberc.settling import THIRD_BITE_PENALTY
from engine.match import Match
from engine.view import View

_SCORES_WITH_NO_TARGET = 50


def openings(profile: GameProfile, how_many: int, variety: float, rng: Random) -> list[Opening]:
    """Tables of a profile's games. `variety` is the share that do not keep to the default rules."""
    games = [game for game, its in PROFILES.items() if its is profile]
    matches = (_new(rng.choice(games), rng.random() < variety, rng) for _ in range(how_many))
    return [_under_way(match, rng) for match in matches]


def opening(view: View) -> Opening:
    """The table of the first view of a hand, with its cards gathered up again."""
    position, bits = as_dealt(view), PROFILES[view.rules.game.id].card_bits(None)
    table = Opening(
        position,
        pack_size=len(view.rules.pack),
        unseen_at_first=position.terms.dealt - len(view.hand),
        turns_up=any(isinstance(event, TurnedUp) for event in view.history),
        shows_dealers_card=any(isinstance(event, TrumpShown) for event in view.history),
    )
    table.pack[: table.pack_size] = (bits[card] for card in view.rules.pack)
    return table


def first_view(match: Match, rng: Random) -> View:
    while match.to_act is None:
        match = match.apply(match.shuffle(rng))
    return match.view(match.to_act)


def _new(game: str, is_varied: bool, rng: Random) -> Match:
    while True:
        options = {
            option.name: rng.choice(option.values)
            for option in engine.GAMES[game].options
            if is_varied and rng.random() < (0.9 if option.name == "players" else 0.5)
        }
        with suppress(engine.OptionError):
            return engine.new(game, options)


def _under_way(match: Match, rng: Random) -> Opening:
    """A table with made-up scores, and now and then what else earlier hands leave behind."""
    view = first_view(match, rng)
    reach = as_dealt(view).terms.target or _SCORES_WITH_NO_TARGET
    progress = rng.random()
    scores = (
        min(int(reach * rng.gauss(progress, 0.3 * progress**0.5)), reach - 1) for _ in view.scores
    )
    table = opening(replace(view, scores=tuple(max(score, -(reach // 4)) for score in scores)))
    terms = table.position.terms
    terms.thrown_in = rng.choice((0, 0, 0, 0, 0, 1, 1, 2))
    terms.last_hand = progress > 0.85
    terms.pot = 80 * (rng.random() < 0.03)
    if view.rules.options.get("third-bite") == "on":
        terms.bite_penalty = [
            THIRD_BITE_PENALTY * (rng.random() < 0.15) for _ in terms.bite_penalty
        ]
    return table
