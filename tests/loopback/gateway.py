"""The gateway: one shard, whose session can be resumed or lost, and whose socket can go silent."""

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import suppress

from aiohttp import web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8
IDENTIFIES_A_DAY = 1000
_LATENCY_SECONDS = 0.02


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._session, self._sequence, self._sent = None, 0, deque(maxlen=5000)
        self._outbox = self._transport = None
        self._is_reachable = asyncio.Event()
        self._is_reachable.set()
        self.is_connected, self._is_flowing = asyncio.Event(), asyncio.Event()
        self.identifies, self._day_began = 0, time.time()

    def session_start_limit(self):
        return {
            "total": IDENTIFIES_A_DAY,
            "remaining": max(0, IDENTIFIES_A_DAY - self.identifies),
            "reset_after": int((self._day_began + 24 * 3600 - time.time()) * 1000),
            "max_concurrency": 1,
        }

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

    async def go_silent(self, seconds):
        """The socket stays open, and what is sent either way is held up. A new one would work."""
        is_flowing = self._is_flowing
        is_flowing.clear()
        await asyncio.sleep(seconds)
        is_flowing.set()

    async def serve(self, request):
        await self._is_reachable.wait()
        socket, outbox, is_flowing = web.WebSocketResponse(), asyncio.Queue(), asyncio.Event()
        await socket.prepare(request)
        self._transport, self._is_flowing = request.transport, is_flowing
        is_flowing.set()
        sending = asyncio.create_task(self._send(socket, outbox, is_flowing))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        try:
            async for frame in socket:
                await is_flowing.wait()
                if frame.type is web.WSMsgType.TEXT:
                    self._receive(json.loads(frame.data), outbox)
        finally:
            sending.cancel()
            if self._outbox is outbox:
                self._outbox = None
                self.is_connected.clear()
        return socket

    def _receive(self, frame, outbox):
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

    def _identify(self, outbox):
        discord = self._discord
        self._session, self._sequence, self._outbox = secrets.token_hex(8), 0, outbox
        self._sent.clear()
        self.identifies += 1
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
            discord.emit(
                guild, "GUILD_CREATE", discord.guild_payload(guild) | {"unavailable": False}
            )
        self.is_connected.set()

    def _send_members(self, asked):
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
        chunk = {
            "guild_id": str(guild.id),
            "members": list(map(guild.member, found)),
            "not_found": list(map(str, wanted - guild.members.keys())),
            "chunk_index": 0,
            "chunk_count": 1,
        }
        if isinstance(nonce := asked.get("nonce"), str) and len(nonce.encode()) <= 32:
            chunk["nonce"] = nonce
        self._discord.emit(guild, "GUILD_MEMBERS_CHUNK", chunk)

    @staticmethod
    async def _send(socket, outbox, is_flowing):
        with suppress(ConnectionError):
            while True:
                frame = await outbox.get()
                await is_flowing.wait()
                await socket.send_str(frame)
