"""A gateway with latency, whose session can be lost, and whose socket can go silent."""

import asyncio

from aiohttp import web

from bot.demo.loopback.gateway import GatewayServer

_LATENCY_SECONDS = 0.02


class _Socket(web.WebSocketResponse):
    def __init__(self):
        super().__init__()
        self.is_flowing = asyncio.Event()
        self.is_flowing.set()


class TroubledGateway(GatewayServer):
    def __init__(self, discord):
        super().__init__(discord)
        self._transport, self._socket = None, _Socket()
        self._is_reachable = asyncio.Event()
        self._is_reachable.set()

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
        is_flowing = self._socket.is_flowing
        is_flowing.clear()
        await asyncio.sleep(seconds)
        is_flowing.set()

    async def serve(self, request):
        await self._is_reachable.wait()
        self._transport, self._socket = request.transport, _Socket()
        return await self._converse(request, self._socket)

    def _dispatch(self, outbox, frame):
        asyncio.get_running_loop().call_later(_LATENCY_SECONDS, outbox.put_nowait, frame)

    async def _cross(self, socket):
        await socket.is_flowing.wait()
