"""Tracks outages: periods when players could not be reached, which must not cost them time.

While an outage lasts, no deadline that it touches is enforced. Afterwards it stays in a log, and
each table and fixture is given back the part that fell since its own wait began. So nothing need be
written to a table when an outage ends, and a crash while resuming loses no time.
"""

import logging
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from bot.downtime import Downtime, Span
from bot.services.scheduler import Job, Scheduler
from bot.store import Store
from bot.subject import EVERYWHERE, Subject

log = logging.getLogger(__name__)


_PROBE_SECONDS = 5
_UNNOTICED_SECONDS = 5
"""How long a write or a request is assumed to have been failing before its error arrives."""
_KEPT_SECONDS = 60 * 24 * 3600
"""How long outages stay in the log: longer than any turn or fixture can wait."""


class Cause(StrEnum):
    STARTING = "the bot is starting"
    STOPPED = "the bot has been stopped"
    API = "requests to Discord are failing"
    DISCONNECTED = "Discord's gateway is disconnected"
    SILENT = "Discord's gateway has stopped answering"
    DATABASE = "the database cannot be written to"
    UNAVAILABLE = "Discord says that the server is unavailable"
    CANNOT_CALL = "its players cannot be called in its channel"


@dataclass
class _Ongoing:
    began: float
    noticed: float
    causes: set[Cause] = field(default_factory=set)


class Outages:
    def __init__(self, store: Store, scheduler: Scheduler) -> None:
        self._store = store
        self._scheduler = scheduler
        self._ongoing = {EVERYWHERE: _Ongoing(inf, inf, {Cause.STARTING})}
        self._past: defaultdict[Subject, list[Span]] = defaultdict(list)
        self._unsaved: list[tuple[Subject, Span]] = []
        self._probing: set[Cause] = set()
        self._is_loaded = False
        self.listeners: list[Callable[[Subject, float], None]] = []
        """Called when an outage ends, with its scope and the seconds since it was detected."""

    async def load(self) -> None:
        """Load the log, and count the time since the last heartbeat as an outage."""
        now = self._scheduler.now()
        for scope, span in await self._store.outages.since(now - _KEPT_SECONDS):
            self._past[scope].append(span)
        self._forget_after(now)
        starting = self._ongoing[EVERYWHERE]
        well_at = await self._store.outages.last_heartbeat()
        # If the clock has been set back meanwhile, there is no telling how long that is.
        starting.began = starting.noticed = well_at if well_at <= now else now - _KEPT_SECONDS
        self._is_loaded = True

    def is_down(self, *scopes: Subject) -> bool:
        return any(scope in self._ongoing for scope in (EVERYWHERE, *scopes))

    def has(self, cause: Cause, scope: Subject = EVERYWHERE) -> bool:
        return scope in self._ongoing and cause in self._ongoing[scope].causes

    def downtime(self, *scopes: Subject) -> Downtime:
        """The downtime of the whole bot and of these scopes, up to now."""
        now, touching = self._scheduler.now(), (EVERYWHERE, *scopes)
        ongoing = [(self._ongoing[each].began, now) for each in touching if each in self._ongoing]
        return Downtime((ongoing, *(self._past.get(each, ()) for each in touching)))

    def begin(
        self, cause: Cause, scope: Subject = EVERYWHERE, *, since: float | None = None
    ) -> None:
        if self.has(cause, scope):
            return
        now = self._scheduler.now()
        ongoing = self._ongoing.setdefault(scope, _Ongoing(now, now))
        ongoing.began = min(ongoing.began, now if since is None else since)
        ongoing.causes.add(cause)
        if cause is not Cause.STOPPED:
            log.warning("%s is on hold: %s", scope or "Play", cause)
            self._save_soon()

    def end(self, cause: Cause, scope: Subject = EVERYWHERE) -> None:
        if not self.has(cause, scope):
            return
        now, ongoing = self._scheduler.now(), self._ongoing[scope]
        ongoing.causes.remove(cause)
        if not ongoing.causes:
            del self._ongoing[scope]
            log.info("%s is no longer on hold", scope or "Play")
            self._ended(scope, (ongoing.began, now), now - ongoing.noticed)

    def probe(self, cause: Cause, attempt: Job) -> None:
        """Repeat `attempt`, which ends the outage if it succeeds, for as long as that lasts."""

        async def again() -> None:
            try:
                if self.has(cause):
                    await attempt()
            finally:
                self._probing.discard(cause)
                self.probe(cause, attempt)

        if self.has(cause) and cause not in self._probing:
            self._probing.add(cause)
            self._scheduler.later(_PROBE_SECONDS, again)

    def faltered(self, scope: Subject) -> None:
        """Log a few seconds of downtime for a one-off failure that may have delayed a player."""
        now = self._scheduler.now()
        self._log(scope, (now - _UNNOTICED_SECONDS, now))

    def database_failed(self) -> None:
        async def write() -> None:
            with suppress(sqlite3.Error):
                await self.save()
                self.end(Cause.DATABASE)

        self.begin(Cause.DATABASE, since=self._scheduler.now() - _UNNOTICED_SECONDS)
        self.probe(Cause.DATABASE, write)

    def clock_jumped(self, before: float, after: float) -> None:
        """Log a forward jump of the clock as downtime. A backward jump resets every wait."""
        log.warning("The clock has jumped, or the process has stalled, by %+.0f s", after - before)
        self._forget_after(after)
        self._ended(EVERYWHERE, (min(before, after), after), inf)

    async def save(self) -> None:
        """Store the log, and the last moment at which all was well. Raises sqlite3.Error."""
        now, unsaved = self._scheduler.now(), list(self._unsaved)
        ongoing = [(scope, (each.began, now)) for scope, each in self._ongoing.items() if scope]
        down = self._ongoing.get(EVERYWHERE) or _Ongoing(now, now)
        await self._store.outages.save(
            [*unsaved, *ongoing],
            keep=(now - _KEPT_SECONDS, now),
            well_at=down.began,
            trouble=min(down.causes, default=None),
        )
        self._unsaved = [each for each in self._unsaved if each not in unsaved]

    def _ended(self, scope: Subject, span: Span, seconds: float) -> None:
        self._log(scope, span)
        for listener in self.listeners:
            listener(scope, seconds)

    def _log(self, scope: Subject, span: Span) -> None:
        recent = [each for each in self._past[scope] if each[1] > span[1] - _KEPT_SECONDS]
        self._past[scope] = [*recent, span]
        self._unsaved.append((scope, span))
        self._save_soon()

    def _forget_after(self, now: float) -> None:
        """Clip logged outages to `now`, since a clock set back can leave some in the future."""

        def clipped(span: Span) -> Span:
            return min(span[0], now), min(span[1], now)

        for scope, spans in self._past.items():
            self._past[scope] = list(map(clipped, spans))
        self._unsaved = [(scope, clipped(span)) for scope, span in self._unsaved]
        for ongoing in self._ongoing.values():
            ongoing.began = min(ongoing.began, now)

    def _save_soon(self) -> None:
        if self._is_loaded:
            self._scheduler.spawn(self._save_quietly)

    async def _save_quietly(self) -> None:
        with suppress(sqlite3.Error):  # That is itself an outage, whose probe saves again.
            await self.save()
