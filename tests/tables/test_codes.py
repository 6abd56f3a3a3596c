import pytest

from bot.tables import codes


@pytest.mark.parametrize(
    "typed", ["0K1 8P5", "okl-bps", " O K I B P S ", "ОК1 ВР5", "٠k١٨p٥", "０Ｋ１８Ｐ５"]
)
def test_a_code_ignores_case_spaces_and_look_alikes(typed):
    assert codes.as_meant(typed) == "0K18P5"
