"""The application's commands: which are registered, and the payload of one that is used."""

from tests.loopback.basics import ApiError, snowflake
from tests.loopback.model import Channel, Role, User

SLASH, ENTRY_POINT = 1, 4
IN_SERVERS, FOR_USERS = 0, 1
_SUBCOMMAND = 1
# A fraction goes as a whole number would, so that a test can ask for a tenth of a minute.
_OPTION_TYPES = {str: 3, int: 4, float: 4, bool: 5, User: 6, Channel: 7, Role: 8}


class Commands:
    def __init__(self, application_id, *, has_activity):
        self._application_id = application_id
        self.registered = {}
        if has_activity:
            self.replace([{"name": "launch", "type": ENTRY_POINT, "handler": 2}])

    def replace(self, given):
        if _has_entry_point(self.registered.values()) and not _has_entry_point(given):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
        self.registered = {each["name"]: self._completed(each) for each in given}

    def _completed(self, command):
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


def _has_entry_point(commands):
    return any(each.get("type") == ENTRY_POINT for each in commands)


def used(guild, name, given):
    """An interaction's data. Someone who is not in the server is resolved only as a user."""
    options, resolved = [], {"users": {}, "members": {}, "roles": {}, "channels": {}}
    for option, value in given.items():
        kind = _OPTION_TYPES[type(value)]
        if group := {User: "users", Role: "roles", Channel: "channels"}.get(type(value)):
            resolved[group][str(value.id)] = value.payload()
            if guild and value.id in guild.members:
                member = guild.member(value) | {"permissions": str(guild.permissions(value).value)}
                resolved["members"][str(value.id)] = member
                del member["user"]
        options.append({"name": option, "type": kind, "value": str(value.id) if group else value})
    root, _, sub = name.partition(" ")
    options = [{"name": sub, "type": _SUBCOMMAND, "options": options}] if sub else options
    resolved = {group: found for group, found in resolved.items() if found}
    return {"id": "1", "name": root, "type": SLASH, "options": options, "resolved": resolved}
