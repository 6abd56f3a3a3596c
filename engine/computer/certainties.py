"""What a hand is sure of before play, however the other cards lie.

Such hands are too rare for the networks to have learned them, so they are counted instead.
"""

from engine.computer.kernel.bits import SUITS, count, highest, unbeaten
from engine.computer.kernel.position import Position, own_cards, unseen_cards


def sure_tricks(position: Position, trump: int, *, is_on_lead: bool) -> int:
    """For a game with one pack. `trump` is 0 if there is none."""
    hand, unseen = own_cards(position), unseen_cards(position)
    tricks = _sure_trumps(hand & trump, unseen & trump)
    can_draw_trumps = count(unbeaten(hand & trump, unseen & trump)) >= count(unseen & trump)
    if is_on_lead and can_draw_trumps:
        tricks += sum(count(unbeaten(hand & it, unseen & it)) for it in SUITS if it != trump)
    return tricks


def _sure_trumps(ours: int, theirs: int) -> int:
    """A trump loses only to a higher one, and each of those can beat only one."""
    most = ahead = 0
    while card := highest(ours | theirs):
        ahead += 1 if card & ours else -1
        most, ours, theirs = max(most, ahead), ours & ~card, theirs & ~card
    return most
