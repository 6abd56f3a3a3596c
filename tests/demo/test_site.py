"""The demo's web server, with no bot behind it."""

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.demo import site
from bot.demo.club import Club
from bot.demo.loopback.content import Content


@pytest.fixture
def club():
    return Club()


@pytest.fixture
async def client(club):
    async with TestClient(TestServer(site.application(club, "a token"))) as started:
        yield started


async def ask(socket, **request):
    await socket.send_json(request | {"number": 1})
    while "answer" not in (frame := await socket.receive_json()):
        pass
    return frame["answer"]


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/", {}, 200),
        ("/", {"Host": "example.com"}, 403),
        ("/members/Omar", {"Origin": "http://example.com"}, 403),
        ("/gateway", {"Origin": "null"}, 403),
        ("/members/Nobody", {}, 404),
        ("/..%2Fsite.py", {}, 404),
        ("/files/1", {}, 404),
        ("/api/users/@me", {}, 401),
    ],
)
async def test_it_serves_its_own_page_and_nothing_else(client, path, headers, status):
    assert (await client.get(path, headers=headers)).status == status


async def test_a_tab_neither_gets_nor_can_tap_what_is_for_another_member(club, client):
    omar, post = club.members["Omar"], club.discord.post
    hidden = (
        post(omar.dm, Content(words="his hand")),
        post(club.channel, Content(words="too"), omar),
    )
    post(club.channel, Content(words="a lobby"))
    async with client.ws_connect("/members/Priya") as socket:
        first = await socket.receive_json()
        assert [each["words"] for each in first["state"]["changed"]] == ["a lobby"]
        assert first["state"]["notifications"] == []
        for message in hidden:
            assert "failed" in await ask(socket, do="tap", message=str(message.id), customId="x")
    assert club.discord.interactions == {}


async def test_a_tap_on_a_message_that_has_just_been_deleted_still_reaches_the_bot(club, client):
    message = club.discord.post(club.members["Omar"].dm, Content(words="your turn"))
    async with client.ws_connect("/members/Omar") as socket:
        await socket.receive_json()
        club.discord.delete(message)
        club.changed()
        await socket.receive_json()
        await socket.send_json(
            {"do": "tap", "message": str(message.id), "customId": "x", "number": 1}
        )
    assert [each.custom_id for each in club.discord.interactions.values()] == ["x"]
