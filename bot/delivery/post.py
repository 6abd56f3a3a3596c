"""A message as it ought to be."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.clock import Job
from bot.delivery.pacer import Priority
from bot.screens.layout import Screen
from bot.tables.table import Player


@dataclass(frozen=True, kw_only=True)
class Post:
    subject: str
    """The table or league that it is about."""
    revision: int
    slot: str
    """Which of the subject's messages this is."""
    to: int | Player | None
    """A channel, a player's DMs, or None for an ephemeral message, which only a click can open."""
    screen: Callable[[], Screen] | None
    """Called at the moment of sending. None takes the message away."""
    priority: Priority = Priority.WAITING
    edition: int = 0
    """A new edition is sent as a new message, in place of the old."""
    is_keepsake: bool = False
    """Each edition is sent once and left alone."""
    is_last: bool = False
    """Nothing more will be written to this slot."""
    is_silent: bool = False
    when_shown: Job | None = None
    """Called whenever the message is found to be up to date."""
    when_sent: Job | None = None
    """Called when it has gone out as a new message."""
    when_shut: Job | None = None
    """Called if Discord will not let us write there."""
