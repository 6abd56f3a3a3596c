"""Names and labels in every script, with FriBiDi and without."""

import pytest
from PIL import features
from PIL.ImageFont import Layout

from bot.locales import catalogue
from renderers import fonts, lettering, names
from renderers.bidi import isolated
from renderers.cache import cached
from renderers.layout import SCORES, columns
from renderers.people import Person
from renderers.phrases import Phrases
from renderers.table import TablePicture
from tests.engine.notation import act, deal, start
from tests.renderers.looking import changed

ZALGO = "Z\u0335\u0322\u031b\u0316a\u0334\u0321\u0310\u0311l\u0336g\u0489o"
LONG_ARABIC = "عبد الرحمن بن محمد بن عبد العزيز"
LONG_HINDI = "क्षत्रिय श्रीकृष्ण द्विवेदी"


@pytest.fixture(params=[Layout.RAQM, Layout.BASIC], ids=["raqm", "basic"])
def layout(request, monkeypatch):
    if request.param is Layout.RAQM and not features.check("raqm"):
        pytest.skip("FriBiDi is not installed")
    monkeypatch.setattr(fonts, "LAYOUT", request.param)
    forget_lettering()
    yield request.param
    forget_lettering()


def forget_lettering():
    lettering.fitted.cache_clear()
    lettering._advance.cache_clear()
    cached.clear()


def shown(text):
    """The line's words from left to right, each in its own spelling."""
    found = []
    for piece in lettering.pieces(text):
        found += piece.text.split()[:: -1 if piece.is_right_to_left else 1]
    return found


@pytest.mark.parametrize(
    ("name", "drawn", "initials"),
    [
        ("amal haddad", "amal haddad", "AH"),
        ("Оксана Їжак 99", "Оксана Їжак 99", "ОЇ"),
        ("محمد علي", "محمد علي", "م"),
        ("عائشہ Ali", "عائشہ Ali", "ع"),
        ("प्रिया शर्मा", "प्रिया शर्मा", "प्रि"),
        ("𝓩𝓪𝓻𝓪 🔥", "Zara", "Z"),
        ("꧁༒Zara༒꧂ツ", "Zara", "Z"),
        ("🅩🅰🆁🅰", "ZARA", "Z"),
        ("Ｗ" * 32, "W" * 32, "W"),
        ("Nguye\u0302\u0303n", "Nguyễn", "N"),
        (ZALGO, "Zalgo", "Z"),
        ("\u202eevil\u2069\nname ♥\ufe0f", "evil name ♥", "EN"),
        ("さくら", "Sakura", "S"),
        ("名前", "MingQian", "M"),
        ("007", "007", "0"),
        ("👨\u200d👩\u200d👧", "", ""),
        ("\u200b\u3164\u0301", "", ""),
    ],
)
def test_a_name_is_made_readable(name, drawn, initials):
    assert (names.drawable(name), names.initials(name)) == (drawn, initials)


@pytest.mark.parametrize(
    "parts",
    [
        ["e\u0302\u0303", "n"],
        ["क्ष", "त्रि", "य"],
        ["क्", " ", "ष"],
        ["مُ", "حَ"],
        ["ه\u200dش", "م\u200c", "ی"],
        ["👨\u200d👩\u200d👧", "👍🏽", "🇺🇦", "🇮🇳"],
        ["\u1112\u1161\u11ab", "\u1100\u1173\u11af"],
        ["a", "\u2068b", "c\u2069\u200f", " "],
    ],
    ids=["accents", "conjuncts", "virama", "vowels", "joiners", "emoji", "hangul", "isolate"],
)
def test_text_is_split_into_grapheme_clusters(parts):
    assert names.clusters("".join(parts)) == parts


def test_a_name_with_nothing_to_draw_goes_by_its_seat_or_is_spelt_out():
    phrases = Phrases(catalogue("en"), start("tarneeb").rules, ("A", "B", "🔥", "D"))
    assert phrases.for_drawing().names[2] == isolated("Seat 3")
    assert [names.readable(name) for name in ("🔥", "\u200b")] == ["fire", "—"]


def test_nothing_that_the_fonts_lack_is_left_in_a_name():
    box = lettering.line("\U0010ffff", 16)
    for code in range(0x80, 0x1FB00, 211):
        for character in names.readable(chr(code)):
            assert lettering.line(character, 16) != box, hex(code)


@pytest.mark.parametrize(
    ("label", "from_the_left"),
    [
        ("محمد علي Оля", "Оля علي محمد"),
        ("Оля محمد علي", "Оля علي محمد"),
        ("\u2068Amal\u2069 طلب 8", "8 طلب Amal"),
        ("\u2068محمد 7\u2069 bid 8", "7 محمد bid 8"),
        ("طلب \u2068Amal 7\u2069 8", "8 Amal 7 طلب"),
        ("\u200fAmal طلب 8", "8 طلب Amal"),
        ("\u200eطلب Amal", "طلب Amal"),
        ("خسر −16 ثم +7", "+7 ثم −16 خسر"),
        ("خسر \u2068−16\u2069", "−16 خسر"),
        ("خسر −\u206816\u2069", "−16 خسر"),
        ("خسر \u200e-16", "-16 خسر"),
        ("معه 10♠ K♥", "K ♥ 10 ♠ معه"),
        ("مجموع 1,001 من ١٢", "١٢ من 1,001 مجموع"),
        ("Ali (علي) 5", "Ali ( علي ) 5"),
    ],
)
def test_a_line_of_mixed_direction_is_put_in_order(label, from_the_left):
    assert shown(label) == from_the_left.split()


def test_a_right_to_left_name_is_cut_on_the_left(layout):
    text, _ = lettering.fitted(isolated(LONG_ARABIC), 29, lettering.BOLD, 168)
    assert (shown(text)[0], shown(text)[-1]) == ("…", "عبد")


def test_no_cut_falls_inside_a_conjunct_or_a_figure(layout):
    def cuts(text):
        return {lettering.fitted(text, 29, 550, room)[0] for room in range(20, 110, 3)} - {text}

    assert {"क्ष…", "क्षत्रि…"} <= cuts("क्षत्रियों का") <= {"…", "क्ष…", "क्षत्रि…", "क्षत्रियों…"}
    assert cuts("a −160 b") == {"…", "a…"}
    assert {cut[-2:] for cut in cuts("Computer 3")} == {"…3"}
    assert names.shortened(LONG_HINDI, 7) == "क्ष…"
    assert names.shortened(isolated(LONG_ARABIC), 5) == isolated("عبد…")


@pytest.mark.parametrize("text", ["W" * 32, LONG_ARABIC, LONG_HINDI, f"{LONG_ARABIC} Оля −16 K♠"])
def test_a_long_line_keeps_to_its_room(layout, text):
    for room in (80, 168, 240):
        assert room / 2 < lettering.line(text, 29, lettering.BOLD, room).width <= room


def test_arabic_is_joined_and_runs_from_the_right(layout):
    mask = lettering.line("سببا", 60)
    left, top, right, _ = mask.getbbox()
    assert all(mask.getprojection()[0][left:right])
    # The alif, which ends the word, is its only tall letter.
    assert mask.crop((0, top, mask.width, top + 8)).getbbox()[2] < mask.width / 3


def test_the_short_i_of_hindi_stands_before_its_consonant(layout):
    mask = lettering.line("कि", 60)
    stem = [mask.getpixel((x, mask.height // 2 + 18)) for x in range(mask.width // 4)]
    assert max(stem) == 255


def test_a_right_to_left_name_leaves_the_score_beside_it_in_place(layout):
    def picture(name, score):
        match = act(deal(start("400", scores=(score, 0, 0, 0)), ""), "bid 3")
        return TablePicture(match.view(None), (Person(name), *[Person("B")] * 3), catalogue("en"))

    latin, arabic = (changed(picture(n, -16), picture(n, -28)) for n in ("Ali", "علي 7"))
    assert latin == arabic
    assert columns(SCORES, 4)[0].x < arabic[0] < arabic[2] < columns(SCORES, 4)[0].right
