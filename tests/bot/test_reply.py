"""Answering an interaction when it is not known whether an earlier answer arrived."""

from types import SimpleNamespace

import discord

from bot.delivery.reply import Reply
from bot.demo.loopback.basics import ApiError
from bot.demo.loopback.content import Content
from bot.demo.loopback.discord import Discord
from bot.demo.loopback.routes import ROUTES, Routes
from bot.screens.layout import notice


class LosingTheFirstResponse:
    def __init__(self, simulated):
        self._routes, self._is_first = Routes(simulated), True

    async def request(self, route, patience, json=None, params=None):
        path = route.path.format(webhook_id="{_}", webhook_token="{token}", message_id="{message}")
        ids = {"_": 0, "token": int(route.webhook_token)}
        if "/messages/" in path:
            path, ids["message"] = path.replace("@original", "{message}"), route.url.split("/")[-1]
        try:
            answer = ROUTES[route.method, path](self._routes, (json or {}) | {"files": []}, **ids)
        except ApiError as error:
            response = SimpleNamespace(status=error.status, reason="")
            raise discord.HTTPException(response, {"code": error.code}) from None
        if self._is_first:
            self._is_first = False
            raise ConnectionResetError
        return answer


async def test_a_private_screen_never_replaces_the_message_that_was_tapped_for_it():
    simulated = Discord()
    guild = simulated.add_guild("Club")
    room = simulated.post(simulated.add_channel(guild, "room"), Content(words="The table"))
    tap = simulated.click(guild.owner, room, "My hand")
    public = SimpleNamespace(flags=discord.MessageFlags())
    interaction = SimpleNamespace(
        id=tap.id, token=str(tap.id), application_id=1, guild_id=guild.id, message=public, data={}
    )
    reply = Reply(interaction, LosingTheFirstResponse(simulated), None, None)

    await reply.defer()
    await reply.send(notice("Your hand"), keep=True)
    await reply.edit(notice("Your hand, later"))

    shown = [(each.content.text, each.only_for) for each in room.channel.messages.values()]
    assert shown == [("The table", None), ("Your hand, later", guild.owner)]
