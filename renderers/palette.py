"""Every colour in the pictures."""

from engine.cards import Suit

Colour = tuple[int, int, int]

NIGHT: Colour = (16, 26, 28)
PANEL: Colour = (31, 45, 48)
RULE: Colour = (84, 104, 104)
FELT_EDGE: Colour = (11, 66, 52)
FELT_CENTRE: Colour = (27, 117, 88)
PLATE: Colour = (10, 45, 38)
WOOD: Colour = (112, 78, 44)
GOLD: Colour = (255, 209, 92)
OLD_GOLD: Colour = (205, 150, 40)
CHALK: Colour = (245, 247, 244)
MIST: Colour = (184, 203, 197)
LOSS: Colour = (255, 138, 128)

PAPER: Colour = (254, 253, 249)
TRUMP_PAPER: Colour = (255, 238, 184)
PAPER_EDGE: Colour = (150, 150, 142)
INK: Colour = (24, 26, 32)
RED_INK: Colour = (205, 26, 42)
CARD_BACK: Colour = (140, 32, 48)

# Blue, orange, purple and white, as the catalogue names them.
SIDES: tuple[Colour, ...] = ((92, 176, 255), (255, 152, 64), (200, 150, 255), (228, 232, 230))


def ink(suit: Suit) -> Colour:
    return RED_INK if suit.is_red else INK
