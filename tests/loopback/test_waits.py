"""Long global rate limits, each with a process of its own, since they stop all of it."""

import asyncio

import pytest

from tests.loopback.rest import Fault
from tests.loopback.server import PATIENCE_SECONDS, Server, running, soon


@pytest.fixture
async def playing(tmp_path):
    async with running(tmp_path) as rig:
        server = await Server(rig).invite()
        await server.deal()
        server.may_play.set()
        yield server


async def test_play_and_health_come_back_after_two_global_waits_running(playing):
    """Together they outlast the 30 s after which a request is usually given up."""
    rig, (first, second) = playing.rig, (Fault(429, seconds=16, is_global=True) for _ in range(2))
    rig.rest.faults += [first, second]
    assert await soon(first.struck.is_set)
    was_unhealthy = await rig.health_becomes(1, first.seconds)
    assert await soon(second.struck.is_set)
    await asyncio.sleep(second.seconds)
    assert await playing.plays_on(4)
    assert was_unhealthy
    assert await rig.health_becomes(0, PATIENCE_SECONDS)
    assert rig.rest.limiter.early == []


async def test_nothing_is_sent_into_a_global_wait_that_is_too_long_for_discord_py(playing):
    playing.rig.rest.faults.append(wait := Fault(429, seconds=50, is_global=True))
    assert await soon(wait.struck.is_set)
    await asyncio.sleep(8)
    assert playing.rig.rest.limiter.early == []
