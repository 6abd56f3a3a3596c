"""Keys for the table, league or server that a message or an outage is about.

They are stored, so their format must never change.
"""

from typing import NewType

Subject = NewType("Subject", str)

EVERYWHERE = Subject("")
"""The whole bot."""


def table_subject(table_id: int) -> Subject:
    return Subject(f"Table {table_id}")


def league_subject(league_id: int) -> Subject:
    return Subject(f"League {league_id}")


def server_subject(guild_id: int | None) -> Subject:
    return Subject(f"Server {guild_id}")
