import pytest

from bot.text import blanked


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Zubeida Khan", "Zubeida Khan moved away", "… moved away"),
        ("Zubeida Khan", "zubeida moved away", "… moved away"),
        ("Zubeida 🌸", "Ask Zubeida.", "Ask …."),
        ("سلمى", "كريم وسلمى غابا", "كريم و… غابا"),
        ("प्रिया शर्मा", "प्रिया नहीं आईं", "… नहीं आईं"),
        ("Sam", "Sam, the same Samira", "…, the same Samira"),
        ("Ali the 2nd", "the rest", "the rest"),
    ],
)
def test_a_name_is_blanked_as_people_write_it(name, text, left):
    assert blanked(text, [name]) == left
