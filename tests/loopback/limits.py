"""The limits that Discord always applies, as opposed to faults, which come and go."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Rate(NamedTuple):
    count: int
    seconds: float


@dataclass(frozen=True)
class Limits:
    """None or False switches one off. Discord publishes only `requests` and `refusals`."""

    requests: Rate | None = None
    """In any one second, which is stricter than in each fixed one. Interactions are exempt."""
    channel_writes: Rate | None = None
    """Shared by everything that is done to a channel's messages."""
    new_channels: Rate | None = None
    """For each server, and shown in the headers."""
    new_dms: Rate | None = None
    """Answered with 40003."""
    old_edits: Rate | None = None
    """For each channel, of messages over an hour old. The headers give no warning."""
    token_edits: Rate | None = None
    """For each interaction's token."""
    all_token_edits: Rate | None = None
    refusals: Rate | None = None
    """Answers of 401, 403 and 429, beyond which the address is banned for as long again."""
    overwrites_in_a_request: int | None = None
    grants_history_by_channel: bool = False
    """New servers grant Read Message History in their own channels, and not to @everyone."""
    has_activity: bool = False
    """The application has an entry point command, which a bulk update must keep."""
    blanks_hidden_channels: bool = False

    def with_token_limits(self):
        return replace(self, token_edits=Rate(5, 2), all_token_edits=Rate(50, 1))


NONE = Limits()
USUAL = Limits(requests=Rate(50, 1), channel_writes=Rate(5, 5))
ALL = replace(
    USUAL.with_token_limits(),
    new_channels=Rate(2000, 24 * 3600),
    new_dms=Rate(10, 5),
    old_edits=Rate(3, 6),
    refusals=Rate(10_000, 600),
    overwrites_in_a_request=100,
    grants_history_by_channel=True,
    has_activity=True,
    blanks_hidden_channels=True,
)
