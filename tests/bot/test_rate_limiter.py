"""Which request goes next, and the waits that Discord asks for."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from random import Random

import discord
import pytest
from discord.http import Route

from bot.delivery import retry
from bot.delivery.discord_scheduler import DiscordScheduler
from bot.delivery.rate_limiter import Priority, RateLimiter
from bot.delivery.token_edits import TokenEdits

DAY = 24 * 3600


def room(guild_id=1):
    return Route("POST", "/guilds/{guild_id}/channels", guild_id=guild_id)


def answer():
    return Route("POST", "/webhooks/{webhook_id}/{webhook_token}", webhook_id=1, webhook_token="t")


def headers(remaining, seconds, limit=2000):
    said = {"Bucket": "b", "Limit": limit, "Remaining": remaining, "Reset-After": seconds}
    return {f"X-RateLimit-{name}": str(value) for name, value in said.items()}


def wait_for(limiter, route, spare=0):
    try:
        limiter.check(route, spare=spare)
    except discord.RateLimited as limited:
        return limited.retry_after
    return 0


@pytest.fixture
def limiter():
    return RateLimiter(DiscordScheduler(), per_second=1e6)


@pytest.fixture
def clock(monkeypatch):
    class Time:
        now = 1000.0

        def monotonic(self):
            return self.now

    for module in ("rate_limiter", "buckets", "token_edits"):
        monkeypatch.setattr(f"bot.delivery.{module}.time", Time())
    return Time


@pytest.mark.parametrize(("remaining", "wait"), [(1990, 0), (1, 0), (0, DAY)])
def test_a_day_long_window_holds_a_request_only_when_none_remain(limiter, clock, remaining, wait):
    limiter.observe(room(), headers(remaining, DAY))
    assert (wait_for(limiter, room()), wait_for(limiter, room(guild_id=2))) == (wait, 0)


def test_the_end_of_an_allowance_can_be_left_for_others(limiter, clock):
    limiter.observe(room(), headers(2, 4, limit=5))
    assert [wait_for(limiter, room(), spare) for spare in (0, 1, 2)] == [0, 0, 4]


async def test_a_request_in_flight_counts_and_one_that_failed_does_not(limiter, clock):
    limiter.observe(room(), headers(1, DAY))
    async with limiter.sending(room()):
        assert wait_for(limiter, room()) == DAY
    assert wait_for(limiter, room()) == 0


@pytest.mark.parametrize(("is_ban", "answer_waits"), [(False, 0), (True, 3600)])
def test_a_global_wait_is_kept_in_full_and_only_a_ban_holds_answers(
    limiter, clock, is_ban, answer_waits
):
    limiter.hold_all(3600, is_ban=is_ban)
    limiter.hold_all(25, is_ban=is_ban)
    assert (wait_for(limiter, room()), wait_for(limiter, answer())) == (3600, answer_waits)
    clock.now += 3600
    assert (wait_for(limiter, room()), wait_for(limiter, answer())) == (0, 0)


@pytest.mark.parametrize(
    ("stall", "every", "least_rate"), [(0.15, 3, 43), (0.6, 12, 41), (1.2, 12, 38), (2.5, 12, 33)]
)
async def test_requests_that_are_delayed_on_the_way_never_arrive_over_fifty_in_a_second(
    clock, monkeypatch, stall, every, least_rate
):
    """Each takes 25 to 60 ms either way, and every few seconds the way there stalls."""
    limiter, rng, arrivals, on_their_way = RateLimiter(DiscordScheduler(), 45), Random(1), [], []

    async def sleep(seconds):
        until = clock.now + seconds
        for each in sorted((e for e in on_their_way if e[0] <= until), key=lambda e: e[0]):
            on_their_way.remove(each)
            clock.now = max(clock.now, each[0])
            await each[1].aclose()
        clock.now = until

    monkeypatch.setattr("bot.delivery.rate_limiter.asyncio.sleep", sleep)
    while clock.now < 1060:
        await (request := AsyncExitStack()).enter_async_context(limiter.sending(room()))
        arrival = clock.now + rng.uniform(0.025, 0.06)
        arrivals.append(max(arrival, arrival // every * every + stall))
        on_their_way.append((arrivals[-1] + rng.uniform(0.025, 0.06), request))
    for _, request in on_their_way:
        await request.aclose()
    arrivals.sort()
    assert min(late - early for early, late in zip(arrivals, arrivals[50:], strict=False)) > 1
    assert len(arrivals) / 60 > least_rate


async def test_requests_that_are_cancelled_while_they_wait_do_not_shut_the_limiter():
    limiter = RateLimiter(DiscordScheduler(), per_second=200)

    async def send():
        async with limiter.sending(room()):
            return "sent"

    waiting = [asyncio.create_task(send()) for _ in range(40)]
    await waiting[5]
    for task in waiting:
        task.cancel()
    assert await asyncio.wait_for(send(), 30) == "sent"


@pytest.mark.parametrize(
    ("backlog", "background_at", "prompt_at"),
    [
        (Priority.WAITING, [1, 2, 3], 0),
        (Priority.ROOM, [1, 3, 5], 0),
        (Priority.PROMPT, [9, 19, 29], 43),
    ],
)
async def test_prompts_go_first_and_background_work_has_a_share(
    limiter, backlog, background_at, prompt_at
):
    done = asyncio.Queue()
    work = [("backlog", backlog)] * 40 + [("prompt", Priority.PROMPT)]
    for key, (name, priority) in enumerate(work + [("background", Priority.BACKGROUND)] * 3):
        limiter.submit(key, priority, partial(done.put, name))
    order = [await done.get() for _ in range(44)]
    assert [at for at, name in enumerate(order) if name == "background"] == background_at
    assert order.index("prompt") == prompt_at


async def test_slow_tables_go_last_but_are_not_starved(limiter):
    done = asyncio.Queue()
    for key, priority in enumerate([Priority.SLOW] * 2 + [Priority.WAITING] * 60):
        limiter.submit(key, priority, partial(done.put, priority))
    order = [await done.get() for _ in range(62)]
    assert [at for at, priority in enumerate(order) if priority is Priority.SLOW] == [44, 61]


async def test_tokens_are_used_only_while_rooms_wait_and_not_after_discord_objects(limiter, clock):
    tokens = TokenEdits(limiter, per_second=2)
    limiter.submit("room", Priority.ROOM, partial(asyncio.sleep, 0))
    assert not tokens.take()
    clock.now += 10
    assert [tokens.take() for _ in range(3)] == [True, True, False]
    tokens.failed(discord.RateLimited(0.1))
    clock.now += 59
    assert not tokens.take()
    clock.now += 2
    assert tokens.take()


def refusal(status, code=0):
    response = type("Response", (), {"status": status, "reason": ""})
    return discord.HTTPException(response, {"code": code})


@pytest.mark.parametrize(
    ("error", "waits"),
    [
        (refusal(503), [1, 2, 4, 300]),
        (TimeoutError(), [1, 2, 4, 300]),
        (refusal(403, 40003), [1, 2, 4, 300]),
        (refusal(400, 50007), [60, 120, 240, 300]),
        (discord.RateLimited(11 * 3600), [11 * 3600] * 4),
    ],
)
def test_the_wait_after_a_failure(error, waits):
    assert [retry.wait_after(error, failures) for failures in (1, 2, 3, 5000)] == waits
