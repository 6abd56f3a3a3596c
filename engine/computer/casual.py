"""The casual player: a club player who misjudges hands, forgets tricks and acts on impulse."""

from random import Random

from engine.actions import Choice
from engine.computer.kernel.bits import beating, height
from engine.computer.kernel.club import club_move
from engine.computer.kernel.position import KernelPhase, Position, add, side_bid
from engine.computer.reading import actions_by_move, bit, read
from engine.view import View

MISJUDGEMENT = 0.6
"""The most by which it miscounts its hand, in tricks."""
IMPULSE = 0.25
"""How often it plays the first card that comes to mind."""


def choose(view: View, rng: Random) -> Choice:
    position, actions = read(view), actions_by_move(view)
    if position.phase != KernelPhase.PLAY:
        position.daring = rng.uniform(-MISJUDGEMENT, MISJUDGEMENT)
    elif rng.random() < IMPULSE:
        return actions[_obvious(position, list(actions))]
    _forget(position, view)
    return actions[club_move(position)]


def _forget(position: Position, view: View) -> None:
    """Treat the cards of earlier tricks as unplayed, and forget who is void in what."""
    position.lacks = [0] * len(position.lacks)
    for trick in view.tricks:
        for card in trick.cards:
            add(position.live, bit(view, card))


def _obvious(position: Position, cards: list[int]) -> int:
    """High if that might win a trick that is wanted, and otherwise low; never a needless trump."""
    side = position.terms.side[position.turn]
    is_wanted = not position.terms.exact_bids or position.tricks[side] < side_bid(position, side)
    plain = [card for card in cards if not card & position.trump] or cards
    if is_wanted and not position.led:
        return max(plain, key=height)
    if is_wanted and position.terms.side[position.best_seat] != side:
        takers = [card for card in cards if card & beating(position.best, position.trump)]
        if takers:
            return max(takers) if takers[0] & position.led else min(takers)
    return min(plain, key=height)
