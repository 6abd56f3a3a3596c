"""The gateway: one shard, whose session can be resumed."""

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

from aiohttp import web

from bot.delivery.components import Json

if TYPE_CHECKING:
    from bot.demo.loopback.discord import Discord

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8
IDENTIFIES_A_DAY = 1000

Outbox = asyncio.Queue[str]


class GatewayServer:
    def __init__(self, discord: "Discord") -> None:
        self._discord = discord
        self._session: str | None = None
        self._sequence, self._sent = 0, deque[tuple[int, str]](maxlen=5000)
        self._outbox: Outbox | None = None
        self.url = ""
        self.is_connected = asyncio.Event()
        self.identifies, self._day_began = 0, time.time()

    def session_start_limit(self) -> Json:
        return {
            "total": IDENTIFIES_A_DAY,
            "remaining": max(0, IDENTIFIES_A_DAY - self.identifies),
            "reset_after": int((self._day_began + 24 * 3600 - time.time()) * 1000),
            "max_concurrency": 1,
        }

    def emit(self, event: str, data: Json) -> None:
        """Kept for a session that may yet be resumed, and otherwise lost if nobody is there."""
        if self._session:
            self._sequence += 1
            frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
            self._sent.append((self._sequence, frame))
            if self._outbox:
                self._dispatch(self._outbox, frame)

    def _dispatch(self, outbox: Outbox, frame: str) -> None:
        outbox.put_nowait(frame)

    async def _cross(self, socket: web.WebSocketResponse) -> None:
        """Awaited before each frame crosses the socket, so that a subclass can hold it up."""

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        return await self._converse(request, web.WebSocketResponse())

    async def _converse(
        self, request: web.Request, socket: web.WebSocketResponse
    ) -> web.WebSocketResponse:
        await socket.prepare(request)
        outbox = Outbox()
        sending = asyncio.create_task(self._send(socket, outbox))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        try:
            async for frame in socket:
                await self._cross(socket)
                if frame.type is web.WSMsgType.TEXT:
                    self._receive(json.loads(frame.data), outbox)
        finally:
            sending.cancel()
            if self._outbox is outbox:
                self._outbox = None
                self.is_connected.clear()
        return socket

    async def _send(self, socket: web.WebSocketResponse, outbox: Outbox) -> None:
        with suppress(ConnectionError):
            while True:
                frame = await outbox.get()
                await self._cross(socket)
                await socket.send_str(frame)

    def _receive(self, frame: Json, outbox: Outbox) -> None:
        given = frame["d"]
        if frame["op"] == HEARTBEAT:
            # discord.py takes an answer that beats its own bookkeeping for one a whole beat late.
            asyncio.get_running_loop().call_later(0.2, outbox.put_nowait, json.dumps({"op": ACK}))
        elif frame["op"] == RESUME and given["session_id"] != self._session:
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
        elif frame["op"] == RESUME:
            for sequence, missed in self._sent:
                if sequence > given["seq"]:
                    outbox.put_nowait(missed)
            self._outbox = outbox
            self.emit("RESUMED", {})
            self.is_connected.set()
        elif frame["op"] == IDENTIFY:
            self._identify(outbox)
        elif frame["op"] == REQUEST_MEMBERS:
            self._send_members(given)

    def _identify(self, outbox: Outbox) -> None:
        discord = self._discord
        self._session, self._sequence, self._outbox = secrets.token_hex(8), 0, outbox
        self._sent.clear()
        self.identifies += 1
        guilds = [guild for guild in discord.guilds.values() if discord.bot.id in guild.members]
        ready = {
            "user": discord.bot.payload(),
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        self.emit("READY", ready)
        for guild in guilds:
            discord.emit(
                guild, "GUILD_CREATE", discord.guild_payload(guild) | {"unavailable": False}
            )
        self.is_connected.set()

    def _send_members(self, asked: Json) -> None:
        """There is no answer for a server that is unavailable, or that the bot is not in."""
        if (guild := self._discord.guilds.get(int(asked["guild_id"]))) is None:
            return
        wanted, prefix = asked.get("user_ids") or [], asked.get("query")
        wanted = set(map(int, wanted if isinstance(wanted, list) else [wanted]))
        found = [
            user
            for user in guild.members.values()
            if user.id in wanted or (prefix and user.name.lower().startswith(prefix.lower()))
        ]
        chunk: Json = {
            "guild_id": str(guild.id),
            "members": list(map(guild.member, found)),
            "not_found": list(map(str, wanted - guild.members.keys())),
            "chunk_index": 0,
            "chunk_count": 1,
        }
        if isinstance(nonce := asked.get("nonce"), str) and len(nonce.encode()) <= 32:
            chunk["nonce"] = nonce
        self._discord.emit(guild, "GUILD_MEMBERS_CHUNK", chunk)
