"""The loopback Discord enforces what the benchmarks rely on it to."""

import asyncio
import json
import sys
from collections import Counter

import aiohttp
import pytest

from bot.demo.loopback.content import SILENT, V2
from bot.demo.loopback.model import CATEGORY, overwrite
from tests.loopback.limits import ALL, NONE, USUAL, Limits, Rate
from tests.loopback.rest import TOKEN
from tests.loopback.rig import loopback


@pytest.fixture
async def api(tmp_path):
    async with loopback(tmp_path) as rig, aiohttp.ClientSession() as session:

        async def request(method, path, files=(), **body):
            address, headers = rig.environment["BAITHAK_API_URL"], {"Authorization": f"Bot {TOKEN}"}
            form = aiohttp.FormData({"payload_json": json.dumps(body)})
            for at, name in enumerate(files):
                form.add_field(f"files[{at}]", name.encode(), filename=name)
            given = {"data": form} if files else {"json": body}
            async with session.request(method, address + path, headers=headers, **given) as got:
                is_json = got.content_type == "application/json"
                return got.status, await (got.json() if is_json else got.text())

        request.rest, request.session = rig.rest, session
        request.discord, request.guild = rig.discord, rig.discord.add_guild("Card Club")
        request.channel = rig.discord.add_channel(request.guild, "cards")
        request.messages = f"/channels/{request.channel.id}/messages"
        yield request


@pytest.fixture
def time_stands_still(monkeypatch):
    monkeypatch.setattr("tests.loopback.limiter.monotonic", lambda: 0)


@pytest.mark.usefixtures("time_stands_still")
async def test_the_fifty_first_request_in_a_second_is_refused(api):
    answers = await asyncio.gather(*(api("GET", "/users/@me") for _ in range(60)))
    assert Counter(status for status, _ in answers) == {200: 50, 429: 10}


@pytest.mark.usefixtures("time_stands_still")
async def test_a_channel_takes_five_writes_in_five_seconds_and_a_nonce_once(api):
    path = f"/channels/{api.channel.id}/messages"
    answers = [
        await api("POST", path, content="Hi", nonce=n // 2, enforce_nonce=True) for n in range(6)
    ]
    assert [status for status, _ in answers] == [200] * 5 + [429]
    assert len(api.channel.messages) == 3


async def test_an_answer_has_three_seconds_and_its_token_fifteen_minutes(api):
    late, prompt = (api.discord.command(api.guild.owner, api.channel, "help") for _ in range(2))
    late.at -= 3.1
    assert (await api("POST", f"/interactions/1/{late.id}/callback", type=5))[1]["code"] == 10062
    prompt.at += 60
    assert (await api("POST", f"/interactions/1/{prompt.id}/callback", type=5))[0] == 204
    assert (await api("POST", f"/webhooks/1/{prompt.id}", content="Hi"))[0] == 200
    prompt.at -= 16 * 60 + 1
    assert (await api("POST", f"/webhooks/1/{prompt.id}", content="Hi"))[0] == 401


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


TEXT = [{"type": 10, "content": "Your turn"}]


def picture(name):
    item = {"media": {"url": f"attachment://{name}"}, "description": name}
    return {"type": 12, "items": [item]}


async def test_a_plain_message_becomes_v2_only_by_losing_its_content_and_never_goes_back(api):
    assert (await api("POST", api.messages, content="x" * 2001))[0] == 400
    assert (await api("POST", api.messages, content="Hi", components=TEXT, flags=V2))[0] == 400
    path = f"{api.messages}/{(await api('POST', api.messages, content='Hi'))[1]['id']}"
    api.discord.limits = NONE
    assert (await api("PATCH", path, components=TEXT, content=None))[0] == 400
    assert (await api("PATCH", path, components=TEXT, flags=V2))[0] == 400
    assert (await api("PATCH", path, components=TEXT, flags=V2, content=None))[0] == 200
    assert (await api("PATCH", path, components=[], flags=0, content="Hi"))[0] == 400


@pytest.mark.parametrize(("more", "status"), [({}, 200), ({"custom_id": "1:hand:1:0:"}, 400)])
async def test_a_link_button_has_no_custom_id(api, more, status):
    link = {"type": 2, "style": 5, "label": "Room", "url": "discord://-/channels/1/2"} | more
    assert (await api("POST", api.messages, components=[{"type": 1, "components": [link]}]))[
        0
    ] == status


@pytest.mark.parametrize(("questions", "status"), [(5, 204), (6, 400)])
async def test_a_modal_holds_five_questions(api, questions, status):
    token = api.discord.command(api.guild.owner, api.channel, "help").id
    selects = ({"type": 3, "custom_id": str(n), "options": []} for n in range(questions))
    labels = [{"type": 18, "label": "Target", "component": each} for each in selects]
    form = {"custom_id": "1:set-all:1:0:", "title": "Rules", "components": labels}
    assert (await api("POST", f"/interactions/1/{token}/callback", type=9, data=form))[0] == status


async def test_a_phone_gets_the_content_of_new_messages_that_are_not_silent(api):
    owner, other = api.guild.owner, api.discord.add_user("Amal", api.guild)
    both = f"<@{owner.id}> <@{other.id}>"
    await api("POST", api.messages, content=both, allowed_mentions={"users": [str(owner.id)]})
    await api("POST", api.messages, content=both, flags=SILENT)
    await api("POST", f"/channels/{other.dm.id}/messages", components=TEXT, flags=V2)
    pushed = [(each.words, each.to) for each in api.discord.notifications]
    assert pushed == [(both, {owner}), ("", {other})]


async def test_an_edit_keeps_only_the_attachments_that_it_lists(api):
    both = [picture("a.png"), picture("b.png")]
    _, sent = await api("POST", api.messages, files=["a.png", "b.png"], components=both, flags=V2)
    path, first = f"{api.messages}/{sent['id']}", {"id": sent["attachments"][0]["id"]}
    assert sent["components"][0]["items"][0]["media"]["attachment_id"] == first["id"]
    assert (await api("PATCH", path, components=both, attachments=[first]))[0] == 400
    assert (await api("PATCH", path, components=both[:1], attachments=[first]))[0] == 200
    assert [each.name for each in api.channel.messages[int(sent["id"])].content.attachments] == [
        "a.png"
    ]
    assert api.rest.uploaded_bytes == {"a.png": 5, "b.png": 5}


@pytest.mark.usefixtures("time_stands_still")
async def test_a_token_takes_five_edits_in_two_seconds_when_that_is_switched_on(api):
    api.discord.limits = USUAL.with_token_limits()
    token = api.discord.command(api.guild.owner, api.channel, "help").id
    path = f"/interactions/1/{token}/callback?with_response=true"
    _, answer = await api("POST", path, type=4, data={"content": "Hi"})
    path = f"/webhooks/1/{token}/messages/{answer['resource']['message']['id']}"
    assert [(await api("PATCH", path, content="Hi"))[0] for _ in range(6)] == [200] * 5 + [429]


@pytest.mark.usefixtures("time_stands_still")
async def test_old_messages_take_three_edits_and_ten_dms_can_be_opened_at_once(api):
    api.discord.limits, api.discord.age_of_new_messages = ALL, 3601
    path = f"{api.messages}/{(await api('POST', api.messages, content='Hi'))[1]['id']}"
    edits = [await api("PATCH", path, content="Hi") for _ in range(4)]
    assert [said.get("code") for _, said in edits] == [None] * 3 + [30046]
    whose = api.guild.owner.id
    opened = [await api("POST", "/users/@me/channels", recipient_id=whose) for _ in range(11)]
    assert [said.get("code") for _, said in opened] == [None] * 10 + [40003]


async def test_too_many_refusals_bring_a_ban_and_a_request_sent_into_it_is_noted(api):
    api.discord.limits, api.guild.owner.dms_are_open = Limits(refusals=Rate(2, 600)), False
    for _ in range(3):
        await api("POST", f"/channels/{api.guild.owner.dm.id}/messages", content="Hi")
    assert await api("GET", "/users/@me") == (429, "error code: 1015")
    assert api.rest.limiter.early == []
    await asyncio.sleep(1.1)
    await api("GET", "/users/@me")
    assert [each.request.path for each in api.rest.limiter.early] == ["/users/@me"]


async def test_the_gateway_blanks_hidden_channels_omits_archived_threads_and_finds_members(api):
    api.discord.limits = ALL
    api.channel.overwrites = [overwrite(api.discord.bot, view_channel=False)]
    api.discord.add_thread(api.channel, "old").is_archived = True
    async with api.session.ws_connect(api.discord.gateway.url) as socket:
        await socket.send_json({"op": 2, "d": {}})
        asked = {"guild_id": api.guild.id, "user_ids": [api.guild.owner.id], "nonce": "ping"}
        await socket.send_json({"op": 8, "d": asked})
        *_, guild, chunk = [(await socket.receive_json())["d"] for _ in range(4)]
    assert [(c["name"], c["flags"]) for c in guild["channels"]] == [("___hidden___", 1 << 17)]
    assert guild["threads"] == []
    assert (chunk["nonce"], len(chunk["members"])) == ("ping", 1)
    assert (await api("GET", "/gateway/bot"))[1]["session_start_limit"]["remaining"] == 999


async def test_a_process_that_the_rig_starts_can_look_up_no_name(tmp_path):
    async with loopback(tmp_path, command=[sys.executable, "-c"]) as rig:
        code, said = await rig.run("import socket; socket.getaddrinfo('localhost', 80)")
    assert code == 1
    assert "localhost is not the loopback Discord" in said
