"""A player's choice of pack and order, and what can be told without colour."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from bot.locales import catalogue
from engine.cards import Card
from renderers import cards, palette
from renderers.layout import HAND, places
from renderers.look import Look, Order
from renderers.people import Person
from renderers.sides import Badge
from renderers.table import TablePicture
from tests.engine import notation
from tests.engine.notation import act, deal, start
from tests.renderers.looking import changed, seen
from tests.renderers.test_open_hands import first_trick

MATCH = act(deal(start("tarneeb"), "AK2.S Q73.H J94.C T865.D"), "bid 13, trump C")
TABLE = TablePicture(MATCH.view(0), (Person("Amal"),) * 4, catalogue("en"))


def colours(picture):
    return {colour for _, colour in seen(picture).getcolors(256)}


@pytest.mark.parametrize(
    ("order", "hand", "told"),
    [
        (Order.HIGH_FIRST, "AK2.S Q73.H J94.C T865.D", "spades A K 2; hearts Q 7 3; clubs"),
        (Order.LOW_FIRST, "2KA.S 37Q.H 49J.C 568T.D", "spades 2 K A; hearts 3 7 Q; clubs"),
        (Order.TRUMPS_FIRST, "J94.C T865.D AK2.S Q73.H", "clubs J 9 4; diamonds 10 8 6 5; spades"),
    ],
)
def test_the_hand_is_arranged_and_read_out_in_the_chosen_order(order, hand, told):
    look = Look(order=order)
    assert look.arranged(TABLE.view.hand, TABLE.view) == notation.cards(hand)
    assert replace(TABLE, look=look).alt_text().startswith(f"Your hand: {told}")


def test_another_order_changes_the_hand_and_nothing_else():
    assert changed(TABLE, replace(TABLE, look=Look(order=Order.LOW_FIRST)))[1] >= HAND.top


def test_low_to_high_follows_the_games_own_ranking():
    view = replace(start("deberc").view(None), trump=Card.parse("AH").suit)
    arranged = Look(order=Order.LOW_FIRST).arranged(notation.cards("J9AT.S J9AT.H"), view)
    assert arranged == notation.cards("9JTA.S TA9J.H")


def test_before_there_are_trumps_the_order_is_the_usual_one():
    view = deal(start("tarneeb"), "AK2.S Q73.H J94.C T865.D").view(0)
    assert Look(order=Order.TRUMPS_FIRST).arranged(view.hand, view) == view.hand


@pytest.mark.parametrize("picture", [TABLE, first_trick("tarneeb", "")], ids=["table", "replay"])
def test_only_the_four_colour_pack_has_green_and_blue_suits(picture):
    extra = {palette.GREEN_INK, palette.BLUE_INK}
    assert extra <= colours(replace(picture, look=Look(four_colours=True)))
    assert not extra & colours(picture)


def test_each_side_has_a_shape_of_its_own():
    shapes = [
        Badge(side).image().convert("L").point(lambda v: 255 * (v > 100)) for side in range(4)
    ]
    for one, other in combinations(shapes, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 20


@pytest.mark.parametrize("size", [cards.IN_HAND, cards.ON_TABLE, cards.SMALL])
def test_a_trump_is_plain_to_see_in_grey(size):
    def foot(trump):
        face = cards.Face(Card.parse("2S"), size, trump, four_colours=False).image()
        return face.convert("L").getpixel((20, size.height - 5))

    assert foot(trump=True) < foot(trump=False) - 80


def test_whose_turn_it_is_is_plain_to_see_in_grey():
    grey = seen(TABLE).convert("L")
    boxes = (place.caption for place in places(4, 0, clockwise=False))
    acting, *waiting = (
        ImageStat.Stat(grey.crop((b.left, b.top, b.right, b.bottom))).median[0] for b in boxes
    )
    assert acting > max(waiting) + 120
