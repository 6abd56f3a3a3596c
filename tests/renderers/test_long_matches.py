"""A picture in the 300th hand takes no more work than one in the second."""

import pickle
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest

import engine
from bot.delivery.render_worker import Pickles, pictures
from bot.locales import catalogue
from renderers import sheet
from renderers.people import Person
from renderers.sheet import SheetPicture
from tests.benchmarks.render import prompts


class CountingWords:
    def __init__(self):
        self.calls = 0

    def __call__(self, key, /, **values):
        self.calls += 1
        return catalogue("en")(key, **values)


@pytest.fixture(scope="module")
def table():
    return next(each for each in prompts("deberc", {}, "long") if len(each.view.sheet) == 1)


def after(hands, table):
    # Each row is a copy, since pickle would send a repeated object only once.
    rows = tuple(pickle.loads(pickle.dumps(table.view.sheet[0])) for _ in range(hands))
    return replace(table, view=replace(table.view, sheet=rows))


def its_sheet(table):
    return SheetPicture(table.view, tuple(each.name for each in table.people), table.words, 2)


KINDS = pytest.mark.parametrize("kind", [lambda table: table, its_sheet], ids=["table", "sheet"])


@KINDS
@pytest.mark.parametrize("work", ["alt_text", "draw"])
def test_as_little_is_worded(table, kind, work):
    early, late = (replace(kind(after(n, table)), words=CountingWords()) for n in (2, 300))
    for picture in early, late:
        getattr(picture, work)()
    assert late.words.calls == early.words.calls > 0


@KINDS
def test_as_little_is_pickled(table, kind):
    early, late = (len(Pickles().of(kind(after(n, table)))) for n in (2, 300))
    assert late <= early + 1  # The hand's number takes a second byte.


@pytest.mark.parametrize("hands", [0, 1, 300])
def test_a_pickled_sheet_shows_the_same(table, hands):
    picture = its_sheet(after(hands, table))
    copy = pickle.loads(Pickles().of(picture))
    assert (copy.draw(), copy.alt_text()) == (picture.draw(), picture.alt_text())


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_pickled_table_shows_the_same(game):
    for picture in islice(prompts(game, {}, "pickled"), 0, 60, 7):
        copy = pickle.loads(Pickles().of(picture))
        assert (copy.draw(), copy.alt_text()) == (picture.draw(), picture.alt_text())


def with_avatars(table, first):
    people = (Person(f"P{n}", bytes([n]) * 5000) for n in range(first, first + len(table.people)))
    return replace(table, people=tuple(people))


def test_an_avatar_is_pickled_once(table):
    pickles, picture = Pickles(), with_avatars(table, 0)
    first, second = pickles.of(picture), pickles.of(picture)
    assert (b"\1" * 5000 in first, b"\1" * 5000 in second) == (True, False)


def test_people_keep_their_seats_when_both_sides_let_go_of_what_was_sent(table):
    pickles, few = Pickles(pictures_kept=3), [with_avatars(table, first) for first in (0, 2, 7)]
    sent = [few[at] for at in (0, 1, 0, 2, 1, 2, 0, 0)]
    loaded = pictures(BytesIO(b"".join(map(pickles.of, sent))))
    assert [each.people for each in loaded] == [each.people for each in sent]


def test_people_in_a_picture_that_could_not_be_pickled_are_sent_with_the_next(table):
    pickles, picture = Pickles(), with_avatars(table, 40)
    first = pickles.of(table)
    with pytest.raises(TypeError):
        pickles.of(replace(picture, words=(word for word in ())))
    loaded = pictures(BytesIO(first + pickles.of(picture)))
    assert [each.people for each in loaded] == [table.people, picture.people]


@pytest.mark.parametrize(("last", "count"), [(None, 5), (9, 5), (5, 5), (2, 2), (0, 0)])
def test_the_last_lines_keep_their_hands_numbers(table, last, count):
    view = after(5, table).view
    whole = list(sheet.lines(view, table.phrases))
    assert list(sheet.lines(view, table.phrases, last=last)) == whole[5 - count :]


def test_only_the_last_lines_are_worded(table):
    early, late = CountingWords(), CountingWords()
    for hands, words in (2, early), (300, late):
        list(sheet.lines(after(hands, table).view, replace(table.phrases, words=words), last=2))
    assert late.calls == early.calls > 0


def test_a_sheets_alt_text_tells_the_hands_that_are_drawn_latest_first(table):
    picture = its_sheet(after(300, table))
    phrases = picture.phrases.shortened(12)
    *_, hidden, earlier, latest = sheet.lines(picture.view, phrases, itemised=True)
    assert picture.alt_text().endswith(f"{latest}. {earlier}.")
    assert hidden not in picture.alt_text()
