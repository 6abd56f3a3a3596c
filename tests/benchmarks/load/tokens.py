"""How many more tables hold when prompts may go by token, and what happens if Discord objects."""

import asyncio
import time
from dataclasses import replace

from bot.settings import Settings
from tests.benchmarks.load import notified
from tests.benchmarks.load.hall import Hall
from tests.benchmarks.load.holding import describe, most_that_hold, promptness
from tests.loopback.limits import USUAL, Rate

_DEFAULT = Settings.model_fields["token_edits_per_second"].default
_STATED = USUAL.with_token_limits()
_TINY = replace(_STATED, all_token_edits=Rate(2, 1))
_REST_SECONDS = 60
"""How long the bot leaves tokens alone after one is refused."""
_MOST_STEPS = 4


async def measure(run):
    await _released(run)
    without = await notified.most_without_tokens(run)
    first = without or run.size.notified[0]
    hall = await _filled(run, notified.NotifiedHall, first, _DEFAULT)
    steps = [first, *_steps_after(run, first)]
    held = await most_that_hold(run, hall, steps, "Notified, with tokens")
    _compare(run.report, "with a tenth of the players notified", without, held)


async def _released(run):
    steps, name = run.size.without_tokens, "Released, with tokens"
    hall = await _filled(run, Hall, steps[0], 0)
    without = await most_that_hold(run, hall, steps, "Released, without tokens")
    first = without or steps[0]
    hall = await _filled(run, Hall, first - first // 5, _DEFAULT)
    await _falls_back(run, hall, first)
    held = await most_that_hold(run, hall, [first], name)
    if held and (found := run.held.get("released, with tokens")):
        held = max(held, found)
    elif held:
        held = await most_that_hold(run, hall, _steps_after(run, first), name) or held
    _compare(run.report, "on the released workload", without, held)


async def _falls_back(run, hall, tables):
    """A steady load that holds seldom backs the queue up, but tables that open together do."""
    hall.discord.limits = _TINY
    spell = await hall.measure(run.size.step_seconds, hall.fill_to(tables))
    hall.discord.limits = _STATED
    title = f"Edits by token cut to 2 a second, as the last fifth of {tables} tables open"
    describe(run.report, title, spell)
    run.report.target("edits by token that were refused", len(spell.token_refusals), ">=", 1)
    for name, *criterion in promptness(spell):
        run.report.target(f"falling back: {name}", *criterion)
    if spell.token_refusals:
        await asyncio.sleep(spell.token_refusals[-1].at + _REST_SECONDS - time.time())


async def _filled(run, kind, tables, per_second):
    rate = run.size.requests_per_second
    hall = await run.filled(
        kind, tables, token_edits_per_second=per_second, requests_per_second=rate
    )
    # As where `notified` is measured, the rig limits tokens only if prompts may go by them.
    hall.discord.limits = _STATED if per_second else USUAL
    return hall


def _steps_after(run, tables):
    return [tables + n * run.size.token_step for n in range(1, _MOST_STEPS + 1)]


def _compare(report, workload, without, held):
    report.heading(f"The most tables that held, {workload}")
    # If even the first step failed, there is no figure for tokens to match.
    report.target(f"without tokens, {workload}", without, ">=", 1)
    report.target(f"with tokens, {workload}", held, ">=", without)
    if without:
        report.figure("with tokens over without", held / without, "times")
