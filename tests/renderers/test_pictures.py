from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

import engine
from bot.locales import catalogue
from renderers import cards, lettering, palette
from renderers.canvas import WIDTH, Box
from renderers.layout import FELT, HAND, TABLE_WIDTH, places
from renderers.people import Person
from renderers.sheet import SheetPicture
from renderers.table import TablePicture
from tests.engine.notation import act, deal, start
from tests.engine.test_conformance import sample
from tests.renderers.looking import changed, seen

NAMES = ("W" * 32, "محمد علي", "🔥🔥", "𝓩𝓪𝓻𝓪", "प्रिया शर्मा", "Оксана", "\u200b", "名前")


def picture(match, seat, names=("Amal", "Bilal", "Chandni", "Dmytro")):
    people = tuple(map(Person, names[: match.seats]))
    return TablePicture(match.view(seat), people, catalogue("en"))


@pytest.mark.parametrize("game", engine.GAMES)
def test_any_position_can_be_drawn_and_played_from_its_alt_text(game):
    for match, rng in sample(game, 8, hands=2):
        table = picture(match, match.to_act, NAMES)
        sheet = SheetPicture(table.view, NAMES[: match.seats], catalogue("en"), 5)
        alt, phrases = table.alt_text(), table.phrases
        assert max(len(alt), len(sheet.alt_text())) <= 1024
        assert phrases.by_suit(table.view.hand) in alt
        assert all(phrases.card(card) in alt for _, card in table.view.trick)
        assert "Score:" in alt
        if match.to_act is None or rng.random() < 0.02:
            assert_shows_the_cards(table)
            assert_shows_the_totals(sheet)


def assert_shows_the_cards(table):
    """There is a card before each seat that has played, and none before any other."""
    view, image = table.view, seen(table)
    assert (image.width, image.height > HAND.top + 8) == (TABLE_WIDTH, bool(view.hand))
    plays = view.trick or (view.tricks[-1].plays if view.tricks else ())
    ring = places(view.rules.seats, view.seat or 0, clockwise=view.rules.game.clockwise)
    papers = {palette.PAPER, palette.TRUMP_PAPER}
    papers |= set(map(palette.dimmed, papers))
    corners = ((x + 30, y - 45) for x, y in (place.card for place in ring))
    with_cards = {seat for seat, corner in enumerate(corners) if image.getpixel(corner) in papers}
    assert with_cards == {seat for seat, _ in plays}
    if view.hand:
        row = {image.getpixel((x, HAND.y + 35)) for x in range(HAND.left, HAND.right)}
        assert row & papers


def assert_shows_the_totals(sheet):
    """Another total for the first scorer changes the foot of the first column, and no more."""
    image, (first, *others) = seen(sheet), sheet.view.scores
    assert image.width == WIDTH
    other = replace(sheet, view=replace(sheet.view, scores=(first + 1, *others)))
    _, top, right, _ = changed(sheet, other)
    assert right < WIDTH / len(sheet.view.scores)
    assert top > image.height - 110


def test_the_alt_text_says_what_the_picture_shows():
    match = deal(start("tarneeb"), "A5.H | T2.H AKQJT987654.S")
    assert picture(act(match, "bid 8, pass, pass, pass, trump S, AH"), 1).alt_text() == (
        "Your hand: spades A K Q J 10 9 8 7 6 5 4; hearts 10 2. You may play: hearts 10 2. "
        "Your turn. Trump is spades. This trick: Amal ace of hearts. You play with Dmytro. "
        "Amal bid 8. Playing to 41. Score: Them 0, Us 0. Them: 0 of 8 tricks. Us: 0 tricks. "
        "Amal: 0 tricks. Bilal: 0 tricks. Chandni: 0 tricks. Dmytro: 0 tricks. Dmytro dealt."
    )


def test_unplayable_cards_are_dimmed_and_trumps_are_tinted():
    match = act(deal(start("tarneeb"), "A5.H | T2.H AKQJT987654.S"), "bid 13, trump S")

    def paper(match, x):
        return seen(picture(match, 1)).getpixel((x, HAND.bottom - 34))

    trump, dimmed_trump, plain = paper(match, 29), paper(act(match, "AH"), 29), paper(match, 586)
    assert trump[2] < plain[2] - 40
    assert sum(dimmed_trump) < sum(trump) * 0.7


def test_sixteen_cards_leave_every_index_in_view():
    assert (HAND.width - cards.IN_HAND.width) / 15 >= cards.IN_HAND.strip
    widest = max(
        lettering.index(rank, cards.IN_HAND.lettering).width for rank in ("10", "A", "Q", "K")
    )
    assert widest <= cards.IN_HAND.strip


@pytest.mark.parametrize("seats", [2, 3, 4, 6, 8])
def test_nothing_on_the_felt_overlaps(seats):
    ring = places(seats, 0, clockwise=False)
    boxes = [box for p in ring for box in (p.plate, Box.around(*p.card, *cards.ON_TABLE[:2]))]
    for a, b in combinations(boxes, 2):
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


@pytest.mark.parametrize("game", engine.GAMES)
def test_the_viewer_sits_at_the_bottom_and_play_runs_the_games_own_way_round(game):
    viewer = Random(game).randrange(4)
    ring = places(4, viewer, clockwise=engine.GAMES[game].clockwise)
    assert ring[viewer].plate.y > FELT.y
    next_is_on_the_left = ring[(viewer + 1) % 4].plate.x < FELT.x
    assert next_is_on_the_left == (game in ("deberc", "klabber", "klabor"))
