"""Tables written to the store and read back."""

import sqlite3
from contextlib import closing

from bot.store.database import migrations
from bot.store.tables import TableStore


class MemoryDatabase:
    """The real schema, with no file and no thread."""

    def __init__(self):
        self.connection = sqlite3.connect(":memory:")
        self.connection.row_factory = sqlite3.Row
        self.connection.executescript(";".join(migrations()))

    def close(self):
        self.connection.close()

    def know_only(self, people):
        self.connection.execute("UPDATE players SET user_id = NULL")
        rows = [(player.id, player.user_id) for player in people]
        self.connection.executemany("REPLACE INTO players (id, user_id) VALUES (?, ?)", rows)

    async def write_all(self, statements):
        for sql, parameters in statements:
            self.connection.execute(sql, parameters)

    async def read(self, sql, *parameters):
        return self.connection.execute(sql, parameters).fetchall()

    read_long = read


async def read_back(table):
    with closing(MemoryDatabase()) as database:
        database.know_only(table.players)
        await (store := TableStore(database)).save([(None, table)], 0)
        return await store.get(table.id)
