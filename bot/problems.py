"""Problems in a server, such as a missing permission, that only a person can fix."""

from dataclasses import dataclass
from enum import StrEnum


class ProblemKind(StrEnum):
    """The kinds of problem, each worded by the locale key `problem-<value>`.

    The values are stored, so that a server is told of each problem once.
    """

    ROOM_PERMISSIONS = "room-permissions"
    ROOM_REFUSED = "room-refused"
    TWO_FACTOR = "two-factor"
    CHANNEL_LIMIT = "channel-limit"
    CHANNELS_FULL = "channels-full"
    HISTORY = "history"
    CHANNEL_PERMISSIONS = "channel-permissions"
    UPLOADS = "uploads"
    MESSAGE_REFUSED = "message-refused"
    LEAGUE_HELD = "league-held"


ROOM_KINDS = (
    ProblemKind.ROOM_PERMISSIONS,
    ProblemKind.ROOM_REFUSED,
    ProblemKind.TWO_FACTOR,
    ProblemKind.CHANNEL_LIMIT,
    ProblemKind.CHANNELS_FULL,
)
"""Why no room can be made."""
PERMISSION_KINDS = (ProblemKind.HISTORY, ProblemKind.CHANNEL_PERMISSIONS)
"""These can end, or come back, only when someone changes our permissions."""


@dataclass(frozen=True)
class Problem:
    kind: ProblemKind
    permissions: int = 0
    """The missing permissions, as a bit mask."""
    channel_id: int = 0
    until: float = 0
    code: int = 0
    """Discord's error code, for a refusal that has no kind of its own."""

    @property
    def key(self) -> str:
        """A key shared by problems that have the same fix.

        It includes the channel only for a league, since rooms come and go.
        """
        where = self.channel_id if self.kind is ProblemKind.LEAGUE_HELD else 0
        return f"{self.kind} {self.permissions} {self.code} {where}"
