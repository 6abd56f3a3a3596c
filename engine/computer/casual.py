"""The casual player: a club player who misjudges hands, forgets tricks and acts on impulse."""

from random import Random

from engine.actions import Choice
from engine.computer import club
from engine.computer.kernel.bits import beating, height
from engine.computer.kernel.table import Family, Stage, Table, add, side_bid
from engine.computer.reading import actions_by_move, bit, read
from engine.view import View

MISJUDGEMENT = 0.6
"""The most by which it miscounts its hand, in tricks."""
IMPULSE = 0.25
"""How often it plays the first card that comes to mind."""


def choose(view: View, rng: Random) -> Choice:
    table, actions = read(view), actions_by_move(view)
    if table.stage != Stage.PLAY:
        table.daring = rng.uniform(-MISJUDGEMENT, MISJUDGEMENT)
    elif rng.random() < IMPULSE:
        return actions[_obvious(table, list(actions))]
    _forget(table, view)
    return actions[club.move(table)]


def _forget(table: Table, view: View) -> None:
    table.lacks = [0] * len(table.lacks)
    for trick in view.tricks:
        for card in trick.cards:
            add(table.live, bit(view, card))


def _obvious(table: Table, cards: list[int]) -> int:
    """High if that might win a trick that is wanted, and otherwise low; never a needless trump."""
    side = table.terms.side[table.turn]
    is_wanted = table.terms.family != Family.KLABOR or table.tricks[side] < side_bid(table, side)
    plain = [card for card in cards if not card & table.trump] or cards
    if is_wanted and not table.led:
        return max(plain, key=height)
    if is_wanted and table.terms.side[table.best_seat] != side:
        takers = [card for card in cards if card & beating(table.best, table.trump)]
        if takers:
            return max(takers) if takers[0] & table.led else min(takers)
    return min(plain, key=height)
