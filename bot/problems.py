"""Something about a server that gets in the bot's way, and that only a person can put right."""

from dataclasses import dataclass
from enum import StrEnum


class ProblemKind(StrEnum):
    """Each has its words under `problem-`, and is stored, so that a server is told of it once."""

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
    """The bits of those that are missing."""
    channel_id: int = 0
    until: float = 0
    code: int = 0
    """Discord's, for a refusal that we have no name for."""

    @property
    def key(self) -> str:
        """The same for two problems that have the same cure. Rooms come and go, so not those."""
        where = self.channel_id if self.kind is ProblemKind.LEAGUE_HELD else 0
        return f"{self.kind} {self.permissions} {self.code} {where}"
