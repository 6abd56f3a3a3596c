"""The channels that we made, and those that we have asked Discord for."""

from typing import NamedTuple

from bot.store.database import Queries

_ADD = "INSERT OR IGNORE INTO channels VALUES (?, ?, ?)"


class ChannelOrder(NamedTuple):
    """A record of a request to create a channel.

    Any channel with this name and an id between `after` and `before` is the bot's.
    """

    guild_id: int
    name: str
    after: int
    before: int


class ChannelStore(Queries):
    async def order(self, order: ChannelOrder) -> None:
        await self._db.write("INSERT INTO orders VALUES (?, ?, ?, ?)", *order)

    async def fulfil(self, order: ChannelOrder, channel_id: int, *, is_category: bool) -> None:
        """Record the created channel, and narrow the order's id range: any duplicate is older."""
        narrowing = """UPDATE orders SET before_id = ?
                       WHERE (guild_id, name, after_id, before_id) = (?, ?, ?, ?)"""
        await self._db.write_all(
            [(_ADD, (channel_id, order.guild_id, is_category)), (narrowing, (channel_id, *order))]
        )

    async def orders(self, guild_id: int) -> list[ChannelOrder]:
        rows = await self._db.read("SELECT * FROM orders WHERE guild_id = ?", guild_id)
        return [ChannelOrder(*row) for row in rows]

    async def drop_orders(self, guild_id: int, before: int) -> None:
        sql = "DELETE FROM orders WHERE guild_id = ? AND before_id < ?"
        await self._db.write(sql, guild_id, before)

    async def add(self, guild_id: int, channel_id: int, *, is_category: bool) -> None:
        await self._db.write(_ADD, channel_id, guild_id, is_category)

    async def forget(self, channel_id: int) -> None:
        await self._db.write("DELETE FROM channels WHERE id = ?", channel_id)

    async def categories(self, guild_id: int) -> list[int]:
        sql = "SELECT id FROM channels WHERE guild_id = ? AND is_category ORDER BY id"
        return [row["id"] for row in await self._db.read(sql, guild_id)]

    async def servers_to_sweep(self) -> set[int]:
        rows = await self._db.read(
            "SELECT guild_id FROM channels WHERE NOT is_category UNION SELECT guild_id FROM orders"
        )
        return {row["guild_id"] for row in rows}

    async def disused_rooms(self, guild_id: int) -> list[int]:
        rows = await self._db.read(
            """SELECT id FROM channels WHERE guild_id = ? AND NOT is_category AND id NOT IN
               (SELECT room_id FROM tables WHERE stage != 'closed' AND room_id IS NOT NULL)""",
            guild_id,
        )
        return [row["id"] for row in rows]
