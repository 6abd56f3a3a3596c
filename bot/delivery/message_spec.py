"""The desired state of one Discord message: where it goes, what it shows and how it is sent."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import TypedDict

import discord

from bot.delivery.rate_limiter import Priority
from bot.screens.layout import Screen
from bot.services.scheduler import Job
from bot.subject import Subject
from bot.tables.seat import Player


class SpecOptions(TypedDict, total=False):
    """Those of `MessageSpec`'s fields that differ between the messages of one table or league."""

    priority: Priority
    resend_key: int
    notifies: bool
    send_once: bool
    send_by: float
    is_live: bool
    is_busy: bool
    when_shown: Job | None
    when_sent: Job


@dataclass(frozen=True, kw_only=True, slots=True)
class MessageSpec:
    subject: Subject
    """The table or league that it is about."""
    revision: int
    slot: str
    """Which of the subject's messages this is."""
    to: int | Player | None
    """A channel, a player's DMs, or None for an ephemeral message, which only a click can open."""
    screen: Callable[[], Screen] | None
    """Builds the content, at the moment of sending. None deletes the message."""
    priority: Priority = Priority.WAITING
    resend_key: int = 0
    """When this changes, a new message is sent in place of the old."""
    notifies: bool = False
    """Whether people are notified of it, once for each resend key."""
    send_once: bool = False
    """It is sent once for each resend key, and neither edited nor deleted afterwards."""
    send_by: float = inf
    """After this moment it would mislead, so it is not sent."""
    is_live: bool = True
    """Whether to send it again if someone deletes it."""
    is_busy: bool = False
    """Whether it changes every few seconds.

    If so, its content's hash is not stored, and it is replaced before it is an hour old, when
    Discord would begin to throttle its edits.
    """
    is_last: bool = False
    """Nothing more will be written to this slot."""
    when_shown: Job | None = None
    """Called whenever the message is found to be up to date."""
    when_sent: Job | None = None
    """Called when it has gone out as a new message."""
    when_reach_changes: Job | None = None
    """Called when writing it begins to fail, or fails in another way, or works again."""
    when_refused: Callable[[int, discord.HTTPException], None] | None = None
    """Called with the channel, if Discord will not take the message or its files there."""
