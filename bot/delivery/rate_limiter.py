"""The one rate limiter: which request goes to Discord next, and when.

Every wait that Discord asks for is stored as an expiry time, not as a lock that must be released,
so no failure or cancellation can block the limiter for good.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Hashable, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

import discord
from discord.http import Route

from bot.delivery.buckets import Buckets
from bot.services.scheduler import Alarm, Job, Scheduler

_STRAINED_SECONDS = 0.015
"""When the event loop lags by more than this, CPU is short, and WAITING and SLOW jobs pause."""
_JOBS_AHEAD, _PROMPTS_AHEAD = 3, 6
"""How many jobs may be running that have not yet sent their request."""
_PROMPT_LEAD = 4
"""How many of the evenly spaced send times a prompt may skip ahead by."""
_LATEST_ARRIVAL_SECONDS = 3
_TRIPS_KEPT = 200
"""Far more than one stall can delay, so that the quickest of them was not delayed."""
_BUNCHING = 1.08
"""How far above the even rate any one second may go: 49 requests, at 45 a second."""
_SHORTEST_SLEEP_SECONDS = 0.002


class Priority(IntEnum):
    PROMPT = 0
    BACKGROUND = 1
    """Opening tables, posting results and slow tables' prompts, which take turns with the rooms."""
    ROOM = 2
    WAITING = 3
    """The screens of players whose turn it is not."""
    SLOW = 4
    """The other screens of tables whose turns take hours."""


_RESERVED_TURNS = {Priority.BACKGROUND: 10, Priority.SLOW: 45}
"""One turn in so many goes to this priority, whatever else is waiting."""


@dataclass(eq=False)
class _Ticket:
    """A token that reserves one request for a job. It is spent on sending, or when the job ends."""

    is_prompt: bool
    is_spent: bool = False


_ticket: ContextVar[_Ticket | None] = ContextVar("ticket", default=None)


@dataclass
class _Flight:
    left_at: float
    answered_at: float | None = None

    def arrival(self, quickest_trip: float, now: float) -> float:
        """Estimate when the request reached Discord.

        A slow response may mean that it arrived late, so it is counted in a later second.
        """
        trip = (self.answered_at or now) - self.left_at
        return self.left_at + min(max(trip - quickest_trip, 0), _LATEST_ARRIVAL_SECONDS)


def is_exempt(route: Route) -> bool:
    """Requests made with an interaction's token do not count towards the global limit."""
    return route.webhook_token is not None


class RateLimiter:
    """A priority queue of jobs, whose requests are spaced to fit Discord's rate limits.

    Only a few jobs are started ahead of their turn to send. So a screen is drawn just before it is
    sent, and a prompt never queues behind many pictures drawn for less urgent messages.

    Work costs much less CPU in batches, while the processor's caches are warm. So a prompt is drawn
    and sent along with the answer to the click that led to it, and other jobs start a few at a
    time.
    """

    def __init__(self, scheduler: Scheduler, per_second: float) -> None:
        self._scheduler = scheduler
        self._per_second = per_second
        self._buckets = Buckets()
        self._queues: dict[Priority, dict[Hashable, tuple[Job, float]]] = {p: {} for p in Priority}
        self._tickets_out = 0
        self._turns, self._last = 0, Priority.ROOM
        self._alarm: Alarm | None = None
        self._in_line = asyncio.Lock()
        self._flights: deque[_Flight] = deque()
        self._trips: deque[float] = deque(maxlen=_TRIPS_KEPT)
        self._last_turn = self._lag = 0.0
        self._held_until = self._banned_until = 0.0

    def submit(self, key: Hashable, priority: Priority, job: Job) -> None:
        """Queue a job.

        It replaces any with the same key, keeping its place if the priority is the same.
        """
        since = time.monotonic()
        for level, queue in self._queues.items():
            if key in queue:
                since = queue[key][1] if level is priority else since
                if level is not priority:
                    del queue[key]
        self._queues[priority][key] = job, since
        self._start_jobs_soon()

    def backlog(self, priority: Priority) -> float:
        """For how many seconds the first job of this priority has been waiting."""
        first = next(iter(self._queues[priority].values()), None)
        return time.monotonic() - first[1] if first else 0

    def check(self, route: Route, *, spare: int = 0) -> None:
        """Raises RateLimited unless the request may go now, and leave `spare` of its allowance."""
        until = max(self._banned_until, 0 if is_exempt(route) else self._held_until)
        if (wait := max(until - time.monotonic(), self._buckets.wait(route, spare))) > 0:
            raise discord.RateLimited(wait)

    @asynccontextmanager
    async def sending(self, route: Route) -> AsyncIterator[None]:
        """Wait for this request's turn, and make it in the body. Raises RateLimited."""
        self.check(route)
        flight = None if is_exempt(route) else await self._turn()
        self.check(route)
        try:
            with self._buckets.in_flight(route):
                yield
        finally:
            if flight:
                flight.answered_at = time.monotonic()
                self._trips.append(flight.answered_at - flight.left_at)

    def observe(self, route: Route, headers: Mapping[str, str]) -> None:
        self._buckets.observe(route, headers)

    def hold_route(self, route: Route, seconds: float) -> None:
        self._buckets.hold(route, seconds)

    def hold_all(self, seconds: float, *, is_ban: bool) -> None:
        """Block requests after a global 429. An IP ban also blocks those by interaction token."""
        self._held_until = max(self._held_until, until := time.monotonic() + seconds)
        self._banned_until = max(self._banned_until, until if is_ban else 0)

    @property
    def held_for(self) -> float:
        return max(0, self._held_until - time.monotonic())

    async def _turn(self) -> _Flight:
        """Wait for a turn to send. A request with no unspent ticket queues as a background job."""
        if (ticket := _ticket.get()) and not ticket.is_spent:
            return await self._leave(ticket)
        left: asyncio.Future[_Flight] = asyncio.get_running_loop().create_future()

        async def leave() -> None:
            flight = await self._turn()
            if not left.done():
                left.set_result(flight)

        self.submit(left, Priority.BACKGROUND, leave)
        return await left

    async def _leave(self, ticket: _Ticket) -> _Flight:
        """Take the next of the evenly spaced turns, and wait for it."""
        now = time.monotonic()
        self._last_turn = max(self._last_turn + 1 / self._per_second, now)
        due = self._last_turn - ticket.is_prompt * _PROMPT_LEAD / self._per_second
        if due - now > _SHORTEST_SLEEP_SECONDS:
            await asyncio.sleep(due - now)
            self._note_lag(due)
        async with self._in_line:
            while wait := self._wait_for_room(now := time.monotonic()):  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._flights.append(flight := _Flight(now))
        self._spend(ticket)
        return flight

    def _wait_for_room(self, now: float) -> float:
        """Seconds until the sliding one-second window has room for another request."""
        flights, most = self._flights, self._per_second * _BUNCHING
        while flights and flights[0].arrival(0, now) < now - 1:
            flights.popleft()
        if len(flights) < most:
            return 0
        quickest = min(self._trips, default=0)
        arrivals = [at for each in flights if (at := each.arrival(quickest, now)) > now - 1]
        return min(arrivals) + 1 + _SHORTEST_SLEEP_SECONDS - now if len(arrivals) >= most else 0

    def _note_lag(self, due: float) -> None:
        self._lag += (min(time.monotonic() - due, 0.1) - self._lag) / 10

    def _spend(self, ticket: _Ticket) -> None:
        if not ticket.is_spent:
            ticket.is_spent = True
            self._tickets_out -= 1
            self._start_jobs_soon()

    def _start_jobs_soon(self) -> None:
        """Start jobs on the loop's next pass, so that one change queues all its jobs first."""
        if self._alarm is None and self._may_start():
            self._alarm = asyncio.get_running_loop().call_soon(self._start_jobs)

    def _may_start(self) -> bool:
        if self._queues[Priority.PROMPT]:
            return self._tickets_out < _PROMPTS_AHEAD
        return self._tickets_out == 0 and any(self._queues.values())

    def _start_jobs(self) -> None:
        self._alarm = None
        most = 0 if self._tickets_out else _JOBS_AHEAD
        while self._tickets_out < (_PROMPTS_AHEAD if self._queues[Priority.PROMPT] else most):
            if (level := self._next()) is None:
                break
            job, _ = self._queues[level].pop(next(iter(self._queues[level])))
            self._tickets_out += 1
            self._scheduler.spawn(partial(self._run, job, _Ticket(level is Priority.PROMPT)))
        if self._may_start():  # They were held back by event loop lag.
            due = time.monotonic() + _STRAINED_SECONDS
            self._alarm = self._scheduler.later(_STRAINED_SECONDS, partial(self._after_strain, due))

    async def _after_strain(self, due: float) -> None:
        self._note_lag(due)
        self._start_jobs()

    def _next(self) -> Priority | None:
        lowest = Priority.ROOM if self._lag > _STRAINED_SECONDS else Priority.SLOW
        ready = [level for level, queue in self._queues.items() if queue and level <= lowest]
        if not ready:
            return None
        self._turns += 1
        level = ready[0]
        if level is self._last is Priority.BACKGROUND and Priority.ROOM in ready:
            level = Priority.ROOM
        for reserved, one_in in _RESERVED_TURNS.items():
            if self._turns % one_in == 0 and self._queues[reserved]:
                level = reserved
        self._last = self._last if level is Priority.PROMPT else level
        return level

    async def _run(self, job: Job, ticket: _Ticket) -> None:
        _ticket.set(ticket)
        try:
            await job()
        finally:
            self._spend(ticket)
