import gc
import logging
from contextlib import asynccontextmanager

import pytest

from tests.bot.world import running


def pytest_collection_modifyitems(items):
    """The loopback tests mostly wait, so one worker starts on them while the others compute."""
    items.sort(key=lambda item: "/loopback/" not in item.nodeid)


def pytest_collection_finish():
    """As in the bot's own process, the garbage collector need not walk what start-up loaded."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def make_world(tmp_path, caplog):
    """The bot logs what goes wrong and carries on, so a logged error fails the test."""

    @asynccontextmanager
    async def make(name="baithak", **settings):
        async with running(tmp_path / f"{name}.db", **settings) as world:
            world.expected_errors = 0
            yield world
        records = caplog.get_records("call")
        errors = [record for record in records if record.levelno >= logging.ERROR]
        assert len(errors) == world.expected_errors, [(e.message, e.exc_text) for e in errors]
        rejected = [record.message for record in records if "Invalid Form Body" in record.message]
        assert not rejected

    return make


@pytest.fixture
async def world(make_world, request):
    marker = request.node.get_closest_marker("settings")
    async with make_world(**marker.kwargs if marker else {}) as made:
        yield made


@pytest.fixture
def four(world):
    return world.people("Amal", "Bilal", "Chandni", "Dmytro")


@pytest.fixture
def few_pictures(world):
    world.draw_seldom()
