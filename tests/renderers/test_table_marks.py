"""What the table's picture marks out: sides, the trick, tens, runs, computers and reactions."""

from dataclasses import replace

import pytest

from bot.locales import catalogue
from engine.cards import Card, Suit
from renderers import cards, palette
from renderers.canvas import Box
from renderers.layout import CORNERS, SCORES, columns, places
from renderers.people import Person
from renderers.table import TablePicture
from tests.engine import notation
from tests.engine.games.test_deberc_scoring import BELLA_IN_A_TIERCE, play
from tests.engine.notation import act, deal, start
from tests.renderers.looking import changed, seen

WORDS = catalogue("en")
PEOPLE = tuple(map(Person, ("Amal", "Bilal", "Chandni", "Dmytro")))
RING = places(4, 0, clockwise=False)
LEADING = act(deal(start("tarneeb"), "5.H | A.H | 2.H | 3.H"), "bid 13, trump S")


def picture(match, seat=0, people=PEOPLE):
    return TablePicture(match.view(seat), people[: match.seats], WORDS)


def cropped(image, box):
    return image.crop((box.left, box.top, box.right, box.bottom))


def colours(image, box):
    return {colour for _, colour in cropped(image, box).getcolors(256)}


def saying(text):
    return picture(LEADING, people=(PEOPLE[0], replace(PEOPLE[1], says=text), *PEOPLE[2:]))


def faces(table, size, monkeypatch):
    """The cards that are drawn face up at this size."""
    drawn, face = [], cards.Face
    monkeypatch.setattr(cards, "Face", lambda *a: drawn.append(face(*a)) or drawn[-1])
    table.draw()
    return tuple(each.card for each in drawn if each.size == size)


@pytest.mark.parametrize(("seat", "side"), [(0, 0), (1, 1), (3, 1), (None, 0)])
def test_the_viewers_side_has_the_first_score_box(seat, side):
    first = colours(seen(picture(LEADING, seat)), columns(SCORES, 2)[0])
    assert first & set(palette.SIDES) == {palette.SIDES[side]}


def test_with_personal_scores_the_viewer_is_first_and_their_partner_next():
    assert picture(deal(start("400"), ""), 3).phrases.order == [3, 1, 0, 2]


@pytest.mark.parametrize(("plays", "winner"), [("5H", 0), ("5H AH 2H", 1), ("5H AH 2H 3H", 1)])
def test_only_the_winning_card_has_a_halo(plays, winner):
    image = seen(picture(act(LEADING, plays)))
    halos = (cards.halo(cards.ON_TABLE, *place.card) for place in RING)
    edges = (image.getpixel((halo.left + 2, halo.y)) for halo in halos)
    assert [seat for seat, edge in enumerate(edges) if edge == palette.GOLD] == [winner]


def test_only_the_led_card_has_a_tag():
    image = seen(picture(act(LEADING, "5H AH 2H")))
    feet = (
        Box.around(x, y + cards.ON_TABLE.height // 2 - 6, 40, 4) for x, y in (p.card for p in RING)
    )
    assert [seat for seat, foot in enumerate(feet) if palette.PLATE in colours(image, foot)] == [0]


def test_collected_tens_are_drawn_as_cards_in_their_sides_box(monkeypatch):
    match = deal(start("dehla-pakad"), "AK.H | T9.H | 87.H | 65.H")
    table = picture(act(match, "AH TH 8H 6H, KH 9H 7H 5H"))
    has_heart = [
        palette.ink(Suit.HEARTS, four_colours=False) in colours(seen(table), box)
        for box in columns(SCORES, 2)
    ]
    assert has_heart == [True, False]
    assert faces(table, cards.SMALL, monkeypatch) == (Card.parse("TH"),)


def test_a_scoring_run_lies_in_a_corner_of_the_felt(monkeypatch):
    table = picture(play(start("deberc", "players 2, declare first-move"), BELLA_IN_A_TIERCE, 1))
    image = seen(table)
    assert sum(palette.TRUMP_PAPER in colours(image, corner) for corner in CORNERS[1:]) == 1
    assert set(faces(table, cards.SMALL, monkeypatch)) == set(notation.cards("JQK.S"))


def test_eight_computers_have_eight_different_faces():
    match = deal(start("dehla-pakad", "players 8"), "")
    x, y = places(8, 0, clockwise=False)[0].portrait

    def face(number):
        people = (Person("Bolt", is_computer=True, face=number),) * 8
        return cropped(seen(picture(match, 0, people)), Box.around(x, y, 48, 48)).tobytes()

    assert len(set(map(face, range(1, 9)))) == 8


def test_a_reaction_is_drawn_on_its_senders_plate():
    left, top, right, bottom = changed(saying(None), saying(WORDS("reaction-wow")))
    plate = RING[1].plate.grown(8)
    assert plate.left <= left < right <= plate.right
    assert plate.top <= top < bottom <= plate.bottom


def test_the_words_of_a_reaction_are_drawn():
    assert changed(saying(WORDS("reaction-oops")), saying(WORDS("reaction-wow")))


def test_a_reaction_is_in_the_alt_text_with_no_second_stop():
    text = WORDS("reaction-wow")
    alt = saying(text).alt_text()
    assert WORDS("says", name="Bilal", text=text) in alt
    assert "!." not in alt


def test_the_alt_text_separates_a_name_from_its_card():
    table = picture(act(LEADING, "5H AH"))
    assert f"Bilal: {table.phrases.card(Card.parse('AH'))}" in table.alt_text()
