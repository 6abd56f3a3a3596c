"""One browser tab's socket: it sends the member's feed, and does what they ask on Discord."""

import asyncio
import base64
from contextlib import suppress
from dataclasses import replace

from aiohttp import web

from bot.delivery.components import Json
from bot.demo.club import Club
from bot.demo.feed import Feed
from bot.demo.loopback.basics import ApiError
from bot.demo.loopback.commands import Argument
from bot.demo.loopback.content import Attachment
from bot.demo.loopback.discord import ANSWER_SECONDS
from bot.demo.loopback.model import Channel, Interaction, Message, User


class Undeliverable(Exception):
    """Why a tab's request could not be passed to the bot, in its user's terms."""


class Tab:
    def __init__(
        self, club: Club, member: User, socket: web.WebSocketResponse, origin: str
    ) -> None:
        self._club, self._member, self._socket, self._origin = club, member, socket, origin
        self._feed = Feed(club, member)

    async def run(self) -> None:
        """Until the tab is closed."""
        is_behind = asyncio.Event()
        self._club.listeners.add(is_behind)
        tasks = {asyncio.create_task(self._keep_up(is_behind))}
        try:
            await self._send(hello=self._feed.hello())
            async for frame in self._socket:
                if frame.type is web.WSMsgType.TEXT:
                    request = frame.json()
                    answering = self._answer(request["number"], self._pass_on(request))
                    tasks.add(task := asyncio.create_task(answering))
                    task.add_done_callback(tasks.discard)
        finally:
            self._club.listeners.discard(is_behind)
            for task in tasks:
                task.cancel()

    async def _keep_up(self, is_behind: asyncio.Event) -> None:
        while await is_behind.wait():
            is_behind.clear()
            await self._send()

    async def _send(self, **more: Json) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json({"state": self._feed.state(), **more})

    async def _answer(self, number: int, passed_on: Interaction | Json) -> None:
        answer = await _outcome(passed_on) if isinstance(passed_on, Interaction) else passed_on
        await self._send(answer=answer | {"to": number})

    def _pass_on(self, request: Json) -> Interaction | Json:
        """Act without waiting, so that a tap counts even if the tab closes just after it."""
        try:
            return self._act(request) or {}
        except Undeliverable as why:
            return {"failed": str(why)}
        except ApiError as error:
            return {"failed": error.message}

    def _act(self, request: Json) -> Interaction | None:
        club, discord, member = self._club, self._club.discord, self._member
        match request:
            case {"do": "tap", "message": message, "customId": custom_id}:
                return discord.click(
                    member, self._message(message), custom_id, request.get("values")
                )
            case {"do": "command", "place": place, "name": name, "given": given}:
                return discord.command(member, self._place(place), name, **self._arguments(given))
            case {
                "do": "suggest",
                "place": place,
                "name": name,
                "given": given,
                "focused": focused,
            }:
                arguments = self._arguments(given)
                return discord.autocomplete(member, self._place(place), name, arguments, focused)
            case {"do": "submit", "form": form, "answers": answers}:
                if (asked := discord.interactions.get(int(form))) is None:
                    raise Undeliverable("That form was open for too long. Open it again.")
                return discord.submit(asked, answers)
            case {"do": "dismiss", "message": message}:
                if (found := self._message(message)).only_for and found.exists:
                    discord.delete(found)
                    club.changed()
            case {"do": "read", "place": place}:
                club.mark_read(member, self._place(place))
        return None

    def _message(self, message_id: str) -> Message:
        if (found := self._feed.message(message_id)) is None:
            raise Undeliverable("That message has gone.")
        self._place(str(found.channel.id))
        return found

    def _place(self, place_id: str) -> Channel:
        for place in self._club.places(self._member):
            if str(place.id) == place_id:
                return place
        raise Undeliverable("That room has closed.")

    def _arguments(self, given: Json) -> dict[str, Argument]:
        return {name: self._argument(value) for name, value in given.items()}

    def _argument(self, value: Json | str | float) -> Argument:
        club = self._club
        match value:
            case {"user": user_id}:
                return club.discord.users[int(user_id)]
            case {"role": role_id}:
                return club.guild.other_roles[int(role_id)]
            case {"channel": channel_id} if int(channel_id) in club.guild.channels:
                return club.guild.channels[int(channel_id)]
            case {"file": name, "base64": encoded}:
                file = Attachment.of(name, base64.b64decode(encoded))
                return club.upload(replace(file, folder=f"{self._origin}/files"))
            case str() | int() | float():
                return value
        raise Undeliverable("Something that you picked has gone.")


async def _outcome(interaction: Interaction) -> Json:
    """Wait for the bot to answer. Whatever messages it sends or edits go in the feed."""
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            await interaction.is_answered.wait()
    except TimeoutError:
        return {"failed": "Baithak did not answer in time. Try again."}
    if form := interaction.form:
        return {"form": {"id": str(interaction.id), "title": form.title, "labels": form.labels}}
    return {"suggestions": interaction.suggestions}
