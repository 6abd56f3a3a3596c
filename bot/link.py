"""Whether players can reach us. While they cannot, no clock and no deadline may run out."""

import asyncio


class Link:
    def __init__(self) -> None:
        self.has_resumed = asyncio.Event()
        """Set once the tables and leagues have been picked up after start-up."""
        self.is_closing = False
        self.troubled_at = 0.0
        """The last moment at which a move could not have reached us, or could not be stored."""
        self._shards_down: set[int] = set()
        self._lost_at = 0.0

    @property
    def is_down(self) -> bool:
        return bool(self._shards_down)

    @property
    def is_up(self) -> bool:
        return self.has_resumed.is_set() and not self.is_down and not self.is_closing

    def lost(self, shard: int, now: float) -> None:
        if not self.is_down:
            self._lost_at = now
        self._shards_down.add(shard)

    def regained(self, shard: int, now: float) -> float | None:
        """When the outage began, if this ends one."""
        was_down = self.is_down
        self._shards_down.discard(shard)
        self.troubled_at = now if was_down else self.troubled_at
        return self._lost_at if was_down and not self.is_down else None
