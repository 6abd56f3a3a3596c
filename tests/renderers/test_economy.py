"""Pictures' size, quality and caching. `tests.benchmarks.render` has the timings."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import chain, islice
from random import Random

import pytest
from PIL import Image

from renderers import palette, png
from renderers.cache import Cache, cached
from renderers.canvas import Canvas
from renderers.indexed import IndexedCanvas
from renderers.people import Person
from tests.benchmarks import render
from tests.renderers.looking import changed, seen


@pytest.mark.parametrize(("game", "options"), list(render.tables()), ids=str)
def test_a_table_of_photographs_is_small_and_loses_nothing_visible(game, options):
    *_, picture = islice(render.prompts(game, options, "test"), 15)
    assert len(picture.draw()) < render.MOST_BYTES
    assert render.psnr(seen(picture), picture.compose(Canvas).image) >= render.LEAST_PSNR


def test_eight_photographs_lose_nothing_visible_in_the_shorter_picture_from_the_rail():
    *_, seated = islice(render.prompts("court-piece", {"players": "8"}, "test"), 15)
    picture = replace(seated, view=replace(seated.view, seat=None, hand=(), legal_actions=()))
    assert render.psnr(seen(picture), picture.compose(Canvas).image) >= render.LEAST_PSNR


def test_a_table_weighs_two_thirds_of_what_it_first_did():
    first_release = 149_075  # Bytes, for the same four views.
    pictures = islice(render.prompts("tarneeb", {}, "weight"), 4)
    assert sum(len(each.draw()) for each in pictures) <= render.MOST_SHARE * first_release


@pytest.mark.parametrize("spot", [(2, 40), (40, 2), (78, 40), (40, 78), (0, 0)], ids=str)
def test_what_overhangs_an_edge_is_cut_off_as_it_is_in_rgb(spot):
    class Ground:
        def image(self):
            return Canvas.blank(80, 80).image

    indexed, rgb = IndexedCanvas.over(Ground()), Canvas.over(Ground())
    for canvas in indexed, rgb:
        canvas.fill(Image.new("L", (31, 20), 255), palette.GOLD, *spot)
    assert Image.open(BytesIO(indexed.png())).convert("RGB").tobytes() == rgb.image.tobytes()


def test_flat_colours_come_through_the_png_exactly():
    colours = list(dict.fromkeys(chain(*palette.MEETINGS)))
    swatches = Image.frombytes("RGB", (len(colours), 1), bytes(chain(*colours)))
    encoded = Canvas(swatches).png()
    Image.open(BytesIO(encoded)).verify()
    assert Image.open(BytesIO(encoded)).convert("RGB") == swatches


def test_half_the_palette_is_left_for_photographs():
    assert len(png.COLOURS) // 3 <= 128


@pytest.mark.parametrize("avatar", [b"", b"not a picture", render.photograph(Random(0))[:200]])
def test_a_broken_avatar_gives_way_to_initials(avatar):
    picture = next(render.prompts("tarneeb", {}, "test"))
    broken, bare = (replace(picture, people=(Person("Amal", a),) * 4) for a in (avatar, None))
    assert changed(broken, bare) is None


def test_threads_that_fight_over_a_small_cache_draw_what_one_thread_does(monkeypatch):
    pictures = [next(render.prompts("deberc", {}, f"thread {n}")) for n in range(4)] * 2
    alone = [picture.draw() for picture in pictures]
    monkeypatch.setattr(cached, "calls", Cache(budget=2_000_000).calls)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda picture: picture.draw(), pictures)) == alone
    assert 0 < cached.calls.currsize <= 2_000_000


def test_the_cache_forgets_what_was_used_longest_ago():
    made = []

    @Cache(budget=25_000)
    def square(shade):
        made.append(shade)
        return Image.new("L", (100, 100), shade)

    for shade in (1, 2, 1, 3, 1, 2):
        assert square(shade).getpixel((0, 0)) == shade
    assert made == [1, 2, 3, 2]


def test_a_result_larger_than_the_cache_is_returned_and_evicts_nothing():
    zeros = Cache(budget=25_000)(lambda size: bytes(size))
    small = zeros(100)
    assert len(zeros(30_000)) == 30_000
    assert zeros(100) is small
