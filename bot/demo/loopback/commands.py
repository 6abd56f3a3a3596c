"""The application's commands: which are registered, and the payload of one that is used."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping

from bot.delivery.components import Json
from bot.demo.loopback.basics import ApiError, snowflake
from bot.demo.loopback.content import Attachment
from bot.demo.loopback.model import Channel, Guild, GuildRole, User

SLASH, ENTRY_POINT = 1, 4
IN_SERVERS, FOR_USERS = 0, 1
SUBCOMMAND = 1
# A fraction goes as a whole number would, so that a test can ask for a tenth of a minute.
_OPTION_TYPES = {
    str: 3,
    int: 4,
    float: 4,
    bool: 5,
    User: 6,
    Channel: 7,
    GuildRole: 8,
    Attachment: 11,
}
_GROUPS = {User: "users", GuildRole: "roles", Channel: "channels", Attachment: "attachments"}

Argument = str | float | User | Channel | GuildRole | Attachment


class CommandRegistry:
    def __init__(self, application_id: int) -> None:
        self._application_id = application_id
        self.registered: dict[str, Json] = {}
        self.are_registered = asyncio.Event()

    def replace(self, given: list[Json]) -> None:
        if _has_entry_point(self.registered.values()) and not _has_entry_point(given):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
        self.registered = {each["name"]: self._completed(each) for each in given}
        self.are_registered.set()

    def _completed(self, command: Json) -> Json:
        """The application can be installed both ways, and a command defaults to that."""
        known = self.registered.get(command["name"], {})
        return {
            "type": SLASH,
            "description": "",
            "integration_types": [IN_SERVERS, FOR_USERS],
            "contexts": None,
            **{key: value for key, value in command.items() if value is not None},
            "id": known.get("id") or str(snowflake()),
            "application_id": str(self._application_id),
            "version": "1",
        }


def _has_entry_point(commands: Iterable[Json]) -> bool:
    return any(each.get("type") == ENTRY_POINT for each in commands)


def used(guild: Guild | None, name: str, given: Mapping[str, Argument], focused: str = "") -> Json:
    """An interaction's data. Someone who is not in the server is resolved only as a user."""
    options: list[Json] = []
    resolved: defaultdict[str, Json] = defaultdict(dict)
    for option, value in given.items():
        filled = {"name": option, "type": _OPTION_TYPES[type(value)], "value": value}
        if isinstance(value, User | Channel | GuildRole | Attachment):
            filled["value"] = str(value.id)
            resolved[_GROUPS[type(value)]][str(value.id)] = value.payload()
        if guild and isinstance(value, User) and value.id in guild.members:
            member = guild.member(value) | {"permissions": str(guild.permissions(value).value)}
            del member["user"]
            resolved["members"][str(value.id)] = member
        options.append(filled | {"focused": True} if option == focused else filled)
    root, _, sub = name.partition(" ")
    options = [{"name": sub, "type": SUBCOMMAND, "options": options}] if sub else options
    return {"id": "1", "name": root, "type": SLASH, "options": options, "resolved": resolved}
