"""The loopback Discord enforces what the benchmarks rely on it to."""

import asyncio
from collections import Counter

import aiohttp
import pytest

from tests.loopback.model import CATEGORY
from tests.loopback.rest import TOKEN
from tests.loopback.rig import loopback


@pytest.fixture
async def api(tmp_path):
    async with loopback(tmp_path) as rig, aiohttp.ClientSession() as session:

        async def request(method, path, **body):
            address, headers = rig.environment["BAITHAK_API_URL"], {"Authorization": f"Bot {TOKEN}"}
            async with session.request(method, address + path, json=body, headers=headers) as got:
                return got.status, await got.json()

        request.discord, request.guild = rig.discord, rig.discord.add_guild("Card Club")
        request.channel = rig.discord.add_channel(request.guild, "cards")
        yield request


async def test_the_fifty_first_request_in_a_second_is_refused(api, monkeypatch):
    monkeypatch.setattr("tests.loopback.rest.monotonic", lambda: 0)
    answers = await asyncio.gather(*(api("GET", "/users/@me") for _ in range(60)))
    assert Counter(status for status, _ in answers) == {200: 50, 429: 10}


async def test_a_channel_takes_five_writes_in_five_seconds_and_a_nonce_once(api, monkeypatch):
    monkeypatch.setattr("tests.loopback.rest.monotonic", lambda: 0)
    path = f"/channels/{api.channel.id}/messages"
    answers = [await api("POST", path, nonce=n // 2, enforce_nonce=True) for n in range(6)]
    assert [status for status, _ in answers] == [200] * 5 + [429]
    assert len(api.channel.messages) == 3


async def test_an_answer_has_three_seconds_and_its_token_fifteen_minutes(api):
    late, prompt = (api.discord.command(api.guild.owner, api.channel, "help") for _ in range(2))
    late.at -= 3.1
    assert (await api("POST", f"/interactions/1/{late.id}/callback", type=5))[1]["code"] == 10062
    prompt.at += 60
    assert (await api("POST", f"/interactions/1/{prompt.id}/callback", type=5))[0] == 200
    assert (await api("POST", f"/webhooks/1/{prompt.id}"))[0] == 200
    prompt.at -= 16 * 60 + 1
    assert (await api("POST", f"/webhooks/1/{prompt.id}"))[0] == 401


async def test_channels_are_capped_and_need_permissions(api):
    category, path = (
        api.discord.add_channel(api.guild, "Full", kind=CATEGORY),
        f"/guilds/{api.guild.id}/channels",
    )
    for _ in range(50):
        api.discord.add_channel(api.guild, "room", parent_id=category.id)
    assert (await api("POST", path, name="x", type=0, parent_id=category.id))[1]["code"] == 50035
    grant = {"id": api.guild.id, "allow": 8, "deny": 0}
    assert (await api("POST", path, name="x", type=0, permission_overwrites=[grant]))[0] == 403
    for _ in range(500 - len(api.guild.channels)):
        api.discord.add_channel(api.guild, "room")
    assert (await api("POST", path, name="x", type=0))[1]["code"] == 30013
