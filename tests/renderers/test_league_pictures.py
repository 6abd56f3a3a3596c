from dataclasses import replace

import pytest
from PIL import ImageChops, ImageFilter

from bot.locales import catalogue
from renderers import palette
from renderers.bracket import BracketPicture, Tie
from renderers.canvas import WIDTH
from renderers.graph import GraphPicture
from renderers.grid import GridPicture, Line
from tests.renderers.looking import changed, seen

HEADINGS = ("Pts", "W–L", "Buch", "H2H", "+/−")
FIGURES = ("33", "11–10", "120", "1", "−130")


def standings(name, **marks):
    return GridPicture(HEADINGS, (Line(1, name, FIGURES, **marks),))


def test_standings_are_read_out_with_their_marks():
    lines = Line(1, "Aces", ("6", "2–0"), is_marked=True), Line(2, "Jokers", ("2", "0–2"))
    assert GridPicture(("Pts", "W–L"), lines).alt_text() == (
        "Pts, W–L. 1: Aces ★, 6, 2–0. 2: Jokers, 2, 0–2."
    )


def test_a_full_page_of_long_names_is_read_to_its_last_line():
    lines = tuple(Line(place, "W" * 43, FIGURES, is_marked=True) for place in range(101, 117))
    alt = GridPicture(HEADINGS, lines).alt_text()
    assert len(alt) <= 1024
    assert alt.count("W… ★, 33, 11–10, 120, 1, −130.") == 16


@pytest.mark.parametrize("is_marked", [False, True])
def test_a_long_name_stops_short_of_the_figures(is_marked):
    short = standings("I", is_marked=is_marked)
    name = changed(short, standings("W" * 32, is_marked=is_marked))
    other_points = replace(short.lines[0], figures=("88", *FIGURES[1:]))
    assert name[2] < changed(short, replace(short, lines=(other_points,)))[0]


def test_a_playoff_place_is_marked_by_more_than_its_shade():
    def bright(picture):
        return seen(picture).convert("L").point(lambda shade: 255 * (shade > 128))

    added = ImageChops.subtract(
        bright(standings("Aces", is_marked=True)), bright(standings("Aces"))
    )
    mark = added.crop(added.filter(ImageFilter.MinFilter(3)).getbbox() or (0, 0, 0, 0))
    assert all(12 <= side <= 24 for side in mark.size)
    assert mark.histogram()[255] > 100


def test_a_bracket_is_read_out_as_far_as_it_is_known():
    semis = Tie(("Aces", "nobody"), 0), Tie(("Kings", "Queens"))
    assert BracketPicture(("Semi-finals", "Final"), (semis, (Tie(("", "")),))).alt_text() == (
        "Semi-finals: Aces ✓ – nobody; Kings – Queens."
    )


def test_a_bracket_of_long_names_keeps_them_in_their_column_and_tells_the_final():
    def bracket(first):
        rest = Tie(("Chandni Chowk Champs & Dmytro the Unbeaten", "W" * 32), 1)
        rounds = (Tie((first, "nobody"), 0), *[rest] * 3), (rest,) * 2, (rest,)
        return BracketPicture(("Quarter-finals", "Semi-finals", "Final"), rounds)

    assert changed(bracket("I"), bracket("W" * 32))[2] < WIDTH // 3
    assert bracket("W" * 32).alt_text().count("✓") == 7


@pytest.mark.parametrize("ratings", [(1000,), (1000, 1000), (1000, 984), (40, -20), range(500)])
def test_any_course_of_ratings_is_drawn_clear_of_the_edges(ratings):
    image = seen(GraphPicture(tuple(ratings), catalogue("en")))
    bright = image.getchannel("R").point(lambda red: 255 * (red > palette.GOLD[0] - 30))
    left, top, right, bottom = bright.getbbox()
    assert 0 < left < WIDTH // 4 < WIDTH * 3 // 4 < right < WIDTH
    assert 0 < top < bottom < image.height


def test_a_long_course_is_told_as_far_back_as_it_is_drawn():
    assert GraphPicture((2000, *range(1001, 1500)), catalogue("en")).alt_text() == (
        "The last 200 rated matches. The rating went from 1299 to 1499, and was 1499 at best."
    )
