"""What it means for a number of tables to hold, and finding the most that do."""

from bot.demo.loopback.discord import ANSWER_SECONDS
from tests.benchmarks.report import Report

TRICK = 4


def promptness(spell):
    return [
        ("clicks that missed their 3 s", spell.missed, "==", 0),
        ("next prompt at p99, in seconds", spell.prompt_at(0.99), "<=", ANSWER_SECONDS / 2),
    ]


def criteria(spell):
    return [
        *promptness(spell),
        ("cards that a room was behind, at most", max(spell.rooms_behind), "<=", TRICK),
        ("global 429s", spell.counts["global 429"], "==", 0),
        *spell.own_criteria,
    ]


def describe(report, title, spell):
    report.heading(f"{title}, for {spell.seconds:.0f} s")
    counted = spell.moves, spell.counts["limited"], spell.counts["by token"]
    moves, requests, by_token = (n / spell.seconds for n in counted)
    print(
        f"  a second: {moves:.1f} moves, {requests:.1f} requests, {by_token:.1f} edits by token\n"
        f"  in all: {len(spell.notifications)} notifications, of which "
        f"{len(spell.reminders)} reminders, and {spell.counts[429]} 429s\n"
        f"  next prompt at the median: {spell.prompt_at(0.5):.2f} s\n"
        f"  CPU: the bot {spell.bot_cpu:.0%} of a core, the rig {spell.rig_cpu:.0%}; "
        f"memory {spell.megabytes:.0f} MB"
    )


def tell(report, title, spell, *, must_hold):
    """Whether it held."""
    describe(report, title, spell)
    own = report if must_hold else Report()
    missed = len(own.missed)
    for criterion in criteria(spell):
        own.target(*criterion)
    return len(own.missed) == missed


async def most_that_hold(run, hall, steps, name):
    """The last step before one that did not hold, or 0 if that was the first."""
    held = 0
    for tables in steps:
        await hall.fill_to(tables)
        spell = await hall.measure(run.size.step_seconds)
        if not tell(run.report, f"{name}: {tables} tables", spell, must_hold=False):
            return held
        held = tables
    if len(steps) > 1:
        print("  That was the last step, so more may hold.")
    return held
