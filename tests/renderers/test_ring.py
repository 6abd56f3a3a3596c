from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageSequence

from bot.locales import catalogue
from renderers import palette
from renderers.people import Person
from renderers.ring import SIZE, RingPicture
from tests.benchmarks.render import photograph

AMAL = Person("Amal", photograph(Random(0)))


def ring(person=AMAL, seconds=30):
    return RingPicture(person, 0, seconds, catalogue("en"))


def frames(picture):
    """Each with the moment at which it appears, in seconds."""
    found, elapsed = [], 0
    for frame in ImageSequence.Iterator(Image.open(BytesIO(picture.draw()))):
        found.append((elapsed / 1000, frame.convert("RGB")))
        elapsed += frame.info["duration"]
    return found


def amount(image, colour):
    return sum(count for count, each in image.getcolors(256) if each == colour)


@pytest.mark.parametrize(("seconds", "warning"), [(15, 5), (30, 10), (60, 10), (120, 10), (7, 2.3)])
def test_it_runs_down_once_in_real_time_and_warns_near_the_end(seconds, warning):
    film = frames(ring(seconds=seconds))
    left = [amount(image, palette.GOLD) + amount(image, palette.ALARM) for _, image in film]
    assert all(before > after for before, after in pairwise(left))
    assert (film[-1][0], left[-1]) == (seconds, 0)
    assert left[len(left) // 2] == pytest.approx(left[0] / 2, rel=0.05)
    turns_red = next(moment for moment, image in film if amount(image, palette.ALARM))
    assert turns_red == pytest.approx(seconds - warning, abs=0.1)
    assert "loop" not in Image.open(BytesIO(ring(seconds=seconds).draw())).info


def test_the_portrait_is_the_players_own_and_stays_to_the_end():
    def middles(person):
        film = frames(ring(person))
        return {image.crop((26, 26, SIZE - 26, SIZE - 26)).tobytes() for _, image in film}

    people = AMAL, Person("Amal"), Person("محمد"), Person("🔥"), Person("Amal", is_computer=True)
    assert len(set().union(*map(middles, people))) == len(people)


def test_it_is_small_and_drawn_only_once():
    assert len(ring().draw()) < 8000
    assert ring() == ring() != ring(seconds=15)
    assert ring().draw() is ring().draw()
    assert ring().alt_text() == "Amal has 30 seconds to move"


@pytest.mark.parametrize("seconds", [0, 86_400])
def test_a_turn_that_no_ring_could_time_is_refused(seconds):
    with pytest.raises(ValueError, match="2 to 3600 seconds"):
        ring(seconds=seconds)
