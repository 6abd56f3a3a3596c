"""The gateway: one shard, whose session can be resumed or lost."""

import asyncio
import json
import secrets
from collections import deque
from contextlib import suppress

from aiohttp import web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
_LATENCY_SECONDS = 0.02


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._session, self._sequence, self._sent = None, 0, deque(maxlen=5000)
        self._outbox = self._transport = None
        self._is_reachable = asyncio.Event()
        self._is_reachable.set()
        self.is_connected = asyncio.Event()

    def emit(self, event, data):
        """Kept for a session that may yet be resumed, and otherwise lost if nobody is there."""
        if self._session:
            self._sequence += 1
            frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
            self._sent.append((self._sequence, frame))
            if self._outbox:
                loop = asyncio.get_running_loop()
                loop.call_later(_LATENCY_SECONDS, self._outbox.put_nowait, frame)

    async def drop(self, seconds, *, is_resumable):
        self._is_reachable.clear()
        self._session = self._session if is_resumable else None
        if self._transport:
            self._transport.abort()
        self.is_connected.clear()
        await asyncio.sleep(seconds)
        self._is_reachable.set()

    async def serve(self, request):
        await self._is_reachable.wait()
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self._transport = request.transport
        sending = asyncio.create_task(self._send(socket, outbox))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    self._receive(json.loads(frame.data), outbox)
        finally:
            sending.cancel()
            if self._outbox is outbox:
                self._outbox = None
                self.is_connected.clear()
        return socket

    def _receive(self, frame, outbox):
        discord, given = self._discord, frame["d"]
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
            self._session, self._sequence, self._outbox = secrets.token_hex(8), 0, outbox
            self._sent.clear()
            guilds = [guild for guild in discord.guilds.values() if discord.bot.id in guild.members]
            ready = {
                "user": discord.bot.payload(),
                "session_id": self._session,
                "resume_gateway_url": discord.gateway_url,
                "shard": [0, 1],
                "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            }
            self.emit("READY", ready)
            for guild in guilds:
                self.emit("GUILD_CREATE", guild.payload(discord.bot) | {"unavailable": False})
            self.is_connected.set()

    @staticmethod
    async def _send(socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await outbox.get())
